from dataclasses import replace
from functools import cached_property

from django.db import models
from pydantic import TypeAdapter

from rules.dice import Roll
from rules.models.base import Guarded, TypedEncoder
from rules.story import Fact, Mark, Span, gm_named

_FACTS = TypeAdapter(list[Fact])
_MARKS = TypeAdapter(list[Mark])
_ROLLS = TypeAdapter(list[Roll])


def _index_of(name: str, **condition: object) -> models.Index:
    """The few entries of one sort, so that finding them never reads the many."""
    return models.Index(fields=["campaign", "id"], condition=models.Q(**condition), name=name)


class Entry(Guarded):
    """One action in the log: what was asked, what it changed, and how the table heard it."""

    campaign = models.ForeignKey("rules.Campaign", models.CASCADE, related_name="+", db_index=False)
    author = models.CharField(max_length=30)
    author_name = models.CharField(max_length=150)
    action = models.CharField(max_length=40)
    request = models.JSONField()
    created_at = models.DateTimeField(auto_now_add=True)
    # The game as it stood just before the action.
    clock = models.BigIntegerField()
    session = models.PositiveIntegerField()
    turn = models.JSONField(null=True)

    facts = models.JSONField()
    rolls = models.JSONField(encoder=TypedEncoder)
    left_to_chance = models.BooleanField()
    changes = models.JSONField(encoder=TypedEncoder)
    subjects = models.JSONField()

    amends = models.ForeignKey("self", models.DO_NOTHING, null=True, related_name="+")
    amended = models.BooleanField(default=False)
    undone_at = models.PositiveBigIntegerField(null=True, help_text="The campaign's revision")
    undone_by = models.CharField(max_length=30, blank=True)
    # Of the entry's subjects, just after the undo. Redo needs them unchanged.
    fingerprint = models.CharField(max_length=64, blank=True)

    # What the journal finds it by. All of it follows from the rest: see rules.journal.indexing.
    words = models.TextField(default="", help_text="Empty until the entry is indexed")
    open_words = models.TextField(default="", help_text="Less those that only a GM can read")
    marks = models.JSONField(null=True)
    health = models.JSONField(null=True)
    harms = models.BooleanField(default=False, help_text="It left a wound, a scar or a fall")

    class Meta:
        verbose_name_plural = "entries"
        indexes = (
            models.Index(fields=["campaign", "id"], name="entry_by_campaign"),
            models.Index(fields=["campaign", "author", "id"], name="entry_by_author"),
            models.Index(
                fields=["campaign", "undone_by", "undone_at"],
                condition=models.Q(undone_at__isnull=False),
                name="entry_undone",
            ),
            _index_of("entry_unindexed", words=""),
            _index_of("entry_starts_session", action="start_session"),
            _index_of("entry_amending", amends__isnull=False),
            _index_of("entry_marked", marks__isnull=False),
            _index_of("entry_charted", health__isnull=False),
            _index_of("entry_harms", harms=True),
        )

    @property
    def undone(self) -> bool:
        return self.undone_at is not None

    @cached_property
    def told(self) -> list[Fact]:
        facts = _FACTS.validate_python(self.facts)
        if self.action == "roll" and self.author.startswith("gm:"):
            # In older logs, a GM's loose roll opens with their sign-in name for all to read.
            bare, covered = Span(self.author_name), gm_named(self.author_name)
            return [
                replace(fact, spans=tuple(covered if one == bare else one for one in fact.spans))
                for fact in facts
            ]
        return facts

    @cached_property
    def rolled(self) -> list[Roll]:
        return _ROLLS.validate_python(self.rolls)

    @cached_property
    def marked(self) -> list[Mark]:
        return _MARKS.validate_python(self.marks or [])

    @property
    def named(self) -> set[int]:
        """The characters of whom it speaks."""
        subjects = {fact.get("about") for fact in self.facts}
        return {*subjects, *(s.get("who") for fact in self.facts for s in fact["spans"])} - {None}

    def set_marks(self, marks: list[Mark]) -> None:
        self.marks = _MARKS.dump_python(marks, mode="json", exclude_defaults=True) or None

    def set_facts(self, facts: list[Fact]) -> None:
        self.facts = _FACTS.dump_python(facts, mode="json", exclude_defaults=True)


class Receipt(Guarded):
    """The reply to a request key, so that sending it again does nothing twice."""

    campaign = models.ForeignKey("rules.Campaign", models.CASCADE, related_name="+", db_index=False)
    author = models.CharField(max_length=30)
    key = models.CharField(max_length=200)
    reply = models.JSONField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["campaign", "author", "key"], name="one_reply_a_key"),
        )
