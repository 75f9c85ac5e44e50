"""What every system's house rules have in common: groups, presets, and changing them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from pydantic import Field

from rules.fields import Typed, merged, validate
from rules.refusals import Malformed
from rules.wording import listed

AS_WRITTEN = "as_written"


@dataclass(frozen=True)
class Preset:
    """Several settings at once. Those that it does not name stay as they are."""

    name: str
    text: str
    values: Mapping[str, bool | int]


class Options(Typed):
    """A campaign's house rules. A field's title names it in the log and on the screens."""

    # The system's switches and numbers, under the headings of the House rules page.
    groups: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    variants: ClassVar[Mapping[str, Preset]] = {}

    players_only_look: bool = Field(
        False,
        title="Players may only look",
        description="Phones show the sheet, the table and the log, and you enter everything.",
    )

    @classmethod
    def sections(cls) -> dict[str, tuple[str, ...]]:
        return {**cls.groups, "At the table": ("players_only_look",)}

    @classmethod
    def presets(cls) -> dict[str, Preset]:
        names = (name for group in cls.groups.values() for name in group)
        usual = {name: cls.model_fields[name].default for name in names}
        text = "Every rule’s switch and number as the rulebook has it."
        return {AS_WRITTEN: Preset("As written", text, usual), **cls.variants}

    @classmethod
    def preset(cls, key: str) -> Preset:
        presets = cls.presets()
        if key not in presets:
            raise Malformed(f"A preset is {listed(presets, 'or')}.", "preset")
        return presets[key]

    def follows(self, preset: Preset) -> bool:
        return all(getattr(self, name) == value for name, value in preset.values.items())

    def changed(self, changes: Mapping[str, Any]) -> Self:
        return validate(type(self), merged(self.model_dump(), changes))

    def differences(self, other: Self) -> list[tuple[str, str]]:
        """The title of each setting that is not as in `other`, and what it is here."""
        return [
            (field.title or name, _in_words(getattr(self, name)))
            for name, field in type(self).model_fields.items()
            if getattr(self, name) != getattr(other, name)
        ]


def _in_words(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return "edited" if isinstance(value, dict | list) else str(value)
