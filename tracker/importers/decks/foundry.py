"""Foundry VTT's RollTable JSON: `text` up to version 12, and `name` and `description` from 13."""

import re
from html.parser import HTMLParser
from typing import Any

from rules import notation
from rules.models.decks import ANY_ATTACK
from rules.refusals import Malformed
from tracker.importers import limits, text
from tracker.importers.decks import effects, found, ranges
from tracker.importers.decks.found import Line, Table
from tracker.importers.reading import Reading
from tracker.importers.source import Source

_MOST_HTML = 20_000
_BLOCKS = {"p", "div", "br", "li", "tr", "h1", "h2", "h3", "h4", "h5", "h6"}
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
    for number, result in enumerate(document["results"], 1):
        place = f"{text.quoted(table.name)}, result {number}"
        with reading.at(place):
            if not isinstance(result, dict):
                raise Malformed("It is not an object.")
            span, title = _span(result.get("range")), _plain(result.get("name"))
            words = _plain(result.get("description")) or _plain(result.get("text"))
            if title or words:
                face = effects.face(ANY_ATTACK, span, {"title": title, "text": words})
                table.lines.append(Line(place, number, face))
            else:
                reading.notice(place, "It has no effect, and is left out.")
    table.lines.sort(key=lambda line: line.face.rolls.start)
    table.die = _die(document.get("formula"), table)
    return table


def _span(ends: object) -> ranges.Span:
    """Its `weight` is often 1 whatever the odds, so only this is believed."""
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


class _Words(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        self.pieces.append("\n" if tag in _BLOCKS else " " * (tag == "td"))

    def handle_data(self, data: str) -> None:
        self.pieces.append(data)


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
    if "<" in words or "&" in words:
        parser = _Words()
        # Python's parser fails an assertion on "<![", and crawls over tags that never close.
        tags, end, tail = _BOLD_LEAD.sub(r"\2<br>", words).replace("<![", "<!").rpartition(">")
        parser.feed(tags + end + tail.replace("<", "&lt;"))
        parser.close()
        words = "".join(parser.pieces)
    words = _ROLL.sub(lambda roll: roll[2] or roll[1].strip(), words)
    words = _LINK.sub(_link_words, words)
    lines = (" ".join(line.split()) for line in text.tidy(words).split("\n"))
    return "\n".join(filter(None, lines))
