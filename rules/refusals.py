"""The ways an action is turned down. Each carries a sentence for the person who asked."""


class Refusal(Exception):
    def __init__(self, sentence: str, field: str = "") -> None:
        super().__init__(sentence)
        self.sentence = sentence
        self.field = field


class Malformed(Refusal):
    """The request makes no sense as written."""


class Forbidden(Refusal):
    """It is not this person's to do."""


class Unseen(Refusal):
    """It does not exist, or is not this person's to see. The two must read alike."""


class Impossible(Refusal):
    """The table is in no state for it, and no ruling could change that."""


class AgainstTheRules(Impossible):
    """A game rule says no. The GM may ask again with `override` (T5)."""


class Misfit(Impossible):
    """What an entry recorded cannot be put on the table. An imported log may have been edited."""

    def __init__(self) -> None:
        super().__init__(
            "That entry does not fit this table, so nothing has changed. If the campaign came "
            "from a file, the file may have been edited. Put the numbers right by hand instead."
        )


class Depended(Impossible):
    """A later log entry stands on the one to be undone (T25)."""

    def __init__(self, sentence: str, entry: int, count: int) -> None:
        super().__init__(sentence)
        self.entry = entry
        self.count = count
