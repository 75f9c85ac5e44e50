"""The command bar: a typed line becomes the same request that a form would send."""

from typing import Annotated, Any

from pydantic import Field

from rules.commands import common, names
from rules.commands.words import Phrase
from rules.fields import Ids, Typed
from rules.refusals import Malformed
from rules.table import Table

VERB = "command"


class Command(Typed):
    """With `targets`, the text is only what would follow their names."""

    text: Annotated[str, Field(min_length=1, max_length=300)]
    targets: Ids | None = None
    halved: list[int] = Field(default_factory=list, max_length=500)
    override: bool = False


def read(table: Table, command: Command) -> dict[str, Any]:
    words = command.text.replace("−", "-").replace(",", " , ").split()
    if not words:
        raise Malformed("Type a command, such as: bram 9")
    if command.targets:
        phrase = Phrase(table, table.each(command.targets), words, command.halved)
    elif request := common.without_names(table, words):
        return request
    else:
        targets, rest = names.take(table, words)
        phrase = Phrase(table, targets, rest)
    if not phrase.words:
        raise Malformed("Now say what happens: 9, 2d6, heal 8, shaken 3r.")
    request = table.system.read_command(phrase) or common.after_names(phrase)
    if request is None:
        raise Malformed(
            f"“{phrase.text}” is not a command. Try 9, heal 8, or shaken 3r; ? lists all."
        )
    return request
