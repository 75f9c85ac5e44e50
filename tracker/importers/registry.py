"""Everything that `woundtrack import` can read."""

from typing import Any

from tracker.importers.creatures.importer import Creatures
from tracker.importers.decks.importer import Cards
from tracker.importers.importer import Importer

IMPORTERS: list[Importer[Any]] = [Creatures(), Cards()]
