from dataclasses import dataclass, field

from rules import notation
from rules.models import Character
from rules.refusals import Malformed
from rules.table import Table


@dataclass
class Phrase:
    """The characters that a command names, and the words after them."""

    table: Table
    characters: list[Character]
    words: list[str]
    halved: list[int] = field(default_factory=list)

    @property
    def verb(self) -> str:
        return self.words[0].lower()

    @property
    def text(self) -> str:
        return spaced(self.words)

    @property
    def after_verb(self) -> str:
        return spaced(self.words[1:])

    @property
    def targets(self) -> list[int]:
        return [character.id for character in self.characters]

    @property
    def target(self) -> int:
        if len(self.characters) > 1:
            raise Malformed(f"“{self.verb}” is for one creature at a time.")
        return self.characters[0].id


def spaced(words: list[str]) -> str:
    """The words as they were typed. A comma is a word of its own."""
    return " ".join(words).replace(" ,", ",")


def leading_amount(words: list[str]) -> tuple[str, list[str]]:
    """Split "2d6 + 4 fire" into its sum, or "" if it has none, and the words after it."""
    length = 0
    while length < len(words) and looks_like_a_sum(words[length]):
        length += 1
    amount = " ".join(words[:length])
    if amount:
        try:
            notation.parse(amount)
        except ValueError as error:
            raise Malformed(str(error)) from None
    return amount, words[length:]


def looks_like_a_sum(word: str) -> bool:
    letters = word.lower()
    return set(letters) <= set("0123456789+-d%khl") and not letters.isalpha()
