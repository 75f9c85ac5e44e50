from collections.abc import Collection
from functools import cache
from json import JSONEncoder
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar

from django.db import models
from pydantic_core import to_jsonable_python

from rules import gate

if TYPE_CHECKING:
    from rules.system import System

Row = TypeVar("Row", bound=models.Model)


class TypedEncoder(JSONEncoder):
    """Lets a JSON column hold pydantic models and dataclasses."""

    def default(self, o: object) -> Any:
        return to_jsonable_python(o)


class GuardedQuerySet(models.QuerySet[Row]):
    def update(self, **values: Any) -> int:
        gate.check(self.model)
        return super().update(**values)

    def delete(self) -> tuple[int, dict[str, int]]:
        gate.check(self.model)
        return super().delete()

    def bulk_create(self, *args: Any, **kwargs: Any) -> list[Row]:
        gate.check(self.model)
        return super().bulk_create(*args, **kwargs)


class Guarded(models.Model):
    """A row that only the `rules` app may write."""

    objects: ClassVar[models.Manager[Self]] = GuardedQuerySet.as_manager()

    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        gate.check(type(self))
        super().save(*args, **kwargs)

    def delete(self, *args: Any, **kwargs: Any) -> tuple[int, dict[str, int]]:
        gate.check(type(self))
        return super().delete(*args, **kwargs)


class Tracked(Guarded):
    """A row whose changes the log records, and undo puts back."""

    untracked: ClassVar[Collection[str]] = ("id", "campaign_id")

    class Meta:
        abstract = True

    @classmethod
    @cache
    def columns(cls) -> tuple[str, ...]:
        names = (field.attname for field in cls._meta.concrete_fields)
        return tuple(name for name in names if name not in cls.untracked)

    @property
    def in_play(self) -> bool:
        """False for a row that is only kept as history."""
        return True

    def hydrate(self, system: "System") -> None:
        """Turn the JSON columns into their typed values."""

    def subject(self, column: str) -> str:
        """What a change to this column is a change to, for T25: "character:7", "clock"."""
        return ""

    def dependencies(self, changed: Collection[str]) -> set[str]:
        """Further subjects of a change; `rules.history` explains them."""
        return set()


class Record(Tracked):
    """A row of one campaign. The table hands out its id, so that a rule never has to save."""

    id = models.BigIntegerField(primary_key=True)
    campaign = models.ForeignKey("rules.Campaign", models.CASCADE, related_name="+")

    class Meta:
        abstract = True
