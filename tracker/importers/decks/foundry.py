"""Foundry VTT's RollTable JSON: `text` up to version 12, and `name` and `description` from 13."""

import re
from typing import Any

from rules import notation
from rules.models.decks import ANY_ATTACK
from rules.refusals import Malformed
from tracker.importers import limits, markup, text
from tracker.importers.decks import effects, found, ranges, weights
from tracker.importers.decks.found import Line, Table
from tracker.importers.reading import Reading
from tracker.importers.source import Source

_MOST_HTML = 20_000
_BOLD_LEAD = re.compile(
    r"^\s*+(?:<p>)?\s*+<(strong|b)>([^<>]{1,100}?)[.:]?\s*</\1>(?=[.:\s-]+[A-Z])[.:\s-]+"
)
# Inline rolls and links, each with its optional label: [[/r 1d4]], @UUID[Item.x]{Prone}.
_LABEL = r"(?:\{([^{}]{0,200})\})?"
_ROLL = re.compile(r"\[\[(?:/\w{1,20} )?([^\[\]#]{0,200})(?:#[^\[\]]{0,200})?\]\]" + _LABEL)
_LINK = re.compile(r"([@&][A-Za-z]{1,20})\[((?:[^\[\]]|\[[^\[\]]{0,60}\]){1,200})\]" + _LABEL)
# These hold what they say. The others hold an id.
_SPOKEN = ("&", "@Damage", "@Check", "@Template")
_SETTING = re.compile(r" \w{1,20}=(?:true|false)")


def tables_in(document: Any) -> list[dict[str, Any]]:
    """One table, a list of them, or an object that holds such a list."""
    if isinstance(document, dict) and "results" not in document:
        document = next((one for one in document.values() if isinstance(one, list)), [])
    tables = document if isinstance(document, list) else [document]
    return [one for one in tables if isinstance(one, dict) and _has_results(one)]


def _has_results(table: dict[str, Any]) -> bool:
    results = table.get("results")
    if not isinstance(results, list):
        return False
    ranged = (one.keys() & {"range", "weight"} for one in results if isinstance(one, dict))
    return "formula" in table or any(ranged)


def read(source: Source, reading: Reading) -> list[Table]:
    documents = tables_in(source.json)
    if not documents:
        raise Malformed("That JSON is not a Foundry roll table: it has no results with ranges.")
    reading.format = "a Foundry roll table" if len(documents) == 1 else "Foundry roll tables"
    found.TABLES.check(len(documents))
    limits.ROWS.check(sum(len(one["results"]) for one in documents))
    return [_table(document, source, reading) for document in documents]


def _table(document: dict[str, Any], source: Source, reading: Reading) -> Table:
    name = document.get("name")
    name = " ".join(text.tidy(name).split()) if isinstance(name, str) else ""
    table = Table(name or found.file_name(source))
    results = document["results"]
    places = [f"{text.quoted(table.name)}, result {n}" for n in range(1, len(results) + 1)]
    weighed: list[ranges.Span | None] = []
    if results and all(_is_only_weighed(one) for one in results):
        cells = [(place, str(one["weight"])) for place, one in zip(places, results, strict=True)]
        weighed, table.die = weights.read(cells, reading)
        reading.notice(table.name, weights.NOTICE)
    for number, (place, result) in enumerate(zip(places, results, strict=True), 1):
        with reading.at(place):
            if not isinstance(result, dict):
                raise Malformed("It is not an object.")
            span = weighed[number - 1] if weighed else _span(result.get("range"))
            title = _plain(result.get("name"))
            words = _plain(result.get("description")) or _plain(result.get("text"))
            if span and (title or words):
                face = effects.face(ANY_ATTACK, span, {"title": title, "text": words})
                table.lines.append(Line(place, number, face))
            else:
                lacking = "effect" if span else "weight"
                reading.notice(place, f"It has no {lacking}, and is left out.")
    table.lines.sort(key=lambda line: line.face.rolls.start)
    table.die = table.die or _die(document.get("formula"), table)
    return table


def _is_only_weighed(result: object) -> bool:
    return isinstance(result, dict) and "weight" in result and not result.get("range")


def _span(ends: object) -> ranges.Span:
    """Its `weight` is often 1 whatever the odds, so a range is believed before it."""
    typed = [str(end) for end in ends] if isinstance(ends, list) else []
    numbers = [re.fullmatch(r"(-?\d{1,9})(?:\.0)?", end.strip()) for end in typed]
    if len(whole := [int(one[1]) for one in numbers if one]) != 2 or len(typed) != 2:
        raise Malformed(f"Its range must be two whole numbers, not {text.quoted(ends)}.")
    return ranges.checked(*whole)


def _die(formula: object, table: Table) -> str:
    """Only a formula that can roll every result."""
    try:
        dice = notation.parse(str(formula))
    except ValueError:
        return ""
    rolls = [line.face.rolls for line in table.lines]
    reached = all(one.start <= dice.highest and one.stop > dice.lowest for one in rolls)
    return dice.text if dice.handfuls and reached else ""


def _link_words(link: re.Match[str]) -> str:
    if link[3] or not link[1].startswith(_SPOKEN):
        return link[3] or "(a link)"
    return re.sub(r"type:|[\[\]|:]", " ", _SETTING.sub("", link[2])).strip()


def _plain(html: object) -> str:
    if html is None:
        return ""
    if not isinstance(html, str | int):
        raise Malformed("Its name and description must be text.")
    if len(words := str(html)) > _MOST_HTML:
        raise Malformed(f"Its description is over {_MOST_HTML:,} characters long.")
    words = markup.words(_BOLD_LEAD.sub(r"\2<br>", words))
    words = _ROLL.sub(lambda roll: roll[2] or roll[1].strip(), words)
    words = _LINK.sub(_link_words, words)
    lines = (" ".join(line.split()) for line in text.tidy(words).split("\n"))
    return "\n".join(filter(None, lines))
