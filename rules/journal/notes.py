"""Notes on a session: the GMs' own, and those that the table shares. They are never logged."""

from typing import Annotated, NamedTuple

from django.db.models import QuerySet
from pydantic import Field

from rules import gate, store, visibility
from rules.fields import Id, Notes, Typed, validate
from rules.journal.reader import LAST, Chapter, Reader
from rules.models import Note
from rules.permissions import Permissions
from rules.refusals import Forbidden, Impossible, Unseen

MAX_BY_AN_AUTHOR = 50


class _Writing(Typed):
    """With `id`, a new text for one's own note, which read `base` when the editing began."""

    session: Id
    text: Annotated[Notes, Field(min_length=1)]
    secret: bool = False
    id: Id | None = None
    base: Notes = ""


class ShownNote(NamedTuple):
    id: int
    author: str
    is_own: bool
    secret: bool
    text: str


def on(reader: Reader, chapter: Chapter) -> list[ShownNote]:
    # A session whose start was undone leaves its notes to the one before.
    last = LAST if chapter.last == LAST else chapter.number
    return [
        ShownNote(
            id=note.id,
            author=visibility.author(note, reader.viewer),
            is_own=note.author == reader.viewer.key,
            secret=note.secret,
            text=note.text,
        )
        for note in _readable(reader).filter(session__range=(chapter.number, last)).order_by("id")
    ]


def own(reader: Reader, note_id: int) -> Note:
    note = _one(reader, note_id)
    if note.author != reader.viewer.key:
        raise Forbidden("That note is someone else's. Add one of your own.")
    return note


def write(reader: Reader, request: object) -> None:
    """No text is ever lost: an edit that another has overtaken is kept as a note of its own."""
    writing, viewer = validate(_Writing, request), reader.viewer
    may = Permissions(reader.table, viewer)
    may.play()
    if writing.secret:
        may.gm()
    session = min(writing.session, reader.chapters[-1].number)
    with gate.writing():
        store.find(reader.campaign.id, lock=True)
        mine = _readable(reader).filter(author=viewer.key, secret=writing.secret)
        if mine.filter(id=writing.id or 0, text=writing.base).update(text=writing.text):
            return
        mine = mine.filter(session=session)
        # Sent twice, it is one note.
        if mine.filter(text=writing.text).exists():
            return
        if mine.count() >= MAX_BY_AN_AUTHOR:
            raise Impossible(f"You have {MAX_BY_AN_AUTHOR} notes here. Add this to one of them.")
        Note.objects.create(
            campaign_id=reader.campaign.id,
            session=session,
            author=viewer.key,
            author_name=viewer.name,
            secret=writing.secret,
            text=writing.text,
        )


def delete(reader: Reader, note_id: int) -> None:
    """One's own note, or for a GM anyone's."""
    Permissions(reader.table, reader.viewer).play()
    with gate.writing():
        (_one if reader.viewer.is_gm else own)(reader, note_id).delete()


def _one(reader: Reader, note_id: int) -> Note:
    note = _readable(reader).filter(id=note_id).first()
    if note is None:
        raise Unseen("There is no such note. It may have been deleted.")
    return note


def _readable(reader: Reader) -> QuerySet[Note]:
    notes = Note.objects.filter(campaign_id=reader.campaign.id)
    return notes if reader.viewer.is_gm else notes.filter(secret=False)
