"""The registry. A system is one folder here, its templates, and one line below."""

from rules.system import System
from rules.systems.cinematic.system import Cinematic

SYSTEMS: dict[str, System] = {system.key: system for system in (Cinematic(),)}
DEFAULT = next(iter(SYSTEMS))


def get(key: str) -> System:
    return SYSTEMS[key]
