"""A recap for the group's chat. It holds only what the table screen may show, whoever asks."""

import re
from collections.abc import Iterable, Iterator

from rules.journal import notes
from rules.journal.reader import Reader
from rules.journal.recap import Passage, Recap
from rules.viewer import SCREEN
from rules.visibility import Line
from rules.wording import change, count, moment, number

# What Markdown reads anywhere, the colon of an address, and what opens a list or marks a heading.
_MARKUP = re.compile(r"[\\`*_\[\]<>~|#&]|:(?=/)|^[-+=]")
_NUMBERED = re.compile(r"^(\d+)([.)])")


def of(campaign_id: int, session: int | None, until: int | None = None) -> str:
    reader = Reader(campaign_id, SCREEN)
    recap = Recap(reader, reader.chapter(session), until)
    return "\n\n".join(filter(None, _blocks(reader, recap))) + "\n"


def escaped(text: str) -> str:
    """One line that stays text. A chat calls on "@everyone" even after a backslash."""
    marked = _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
    return _NUMBERED.sub(r"\1\\\2", marked).replace("@", "@\N{ZERO WIDTH SPACE}")


def _blocks(reader: Reader, recap: Recap) -> Iterator[str]:
    yield f"# {escaped(reader.campaign.name)}: {recap.chapter.title}"
    yield " · ".join(recap.tally)
    if recap.earlier:
        yield "The start of this session is in the journal."
    for passage in recap.passages:
        yield f"## {escaped(passage.title)} ({passage.when})"
        if toll := recap.chart.tolls.get(passage.fight):
            yield f"At their lowest: {escaped(toll)}."
        yield _list(_dated(passage))
    if stop := recap.stop:
        yield f"## Where play {'stands' if stop.still_running else 'stopped'}"
        yield moment(stop.clock) + (f", in round {stop.round} of a fight." if stop.round else ".")
        yield _list(map(_sentences, stop.last_words))
    if recap.chart.strips:
        yield f"## The party’s {reader.system.track_name}"
        yield _list(
            escaped(f"{one.name}: {change(one.start, one.stop)} of {one.maximum}")
            + f", {number(one.lowest)} at the lowest" * (one.lowest < min(one.start, one.stop))
            + f", {count(one.wounds, 'wound')}" * bool(one.wounds)
            for one in recap.chart.strips
        )
    for index, note in enumerate(notes.on(reader, recap.chapter)):
        yield "## Notes" * (index == 0)
        yield f"**{escaped(note.author)}**"
        yield "\n".join(f"> {escaped(line)}  " for line in note.text.splitlines())


def _dated(passage: Passage) -> Iterator[str]:
    """Each moment, with its time if that has moved on."""
    latest = "Round 1" if passage.fight else moment(passage.clock)
    for one in passage.moments:
        yield f"*{one.when}:* " * (one.when != latest) + _sentences(one.lines)
        latest = one.when


def _sentences(lines: list[Line]) -> str:
    return escaped(" ".join(line.text for line in lines))


def _list(items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items)
