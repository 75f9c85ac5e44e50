"""The registry. A system is one folder here, its templates, and one line below."""

from rules.system import System
from rules.systems.careers.system import Careers
from rules.systems.cinematic.system import Cinematic
from rules.systems.esaene.system import Esaene
from rules.systems.freehold.system import Freehold

SYSTEMS: dict[str, System] = {
    system.key: system
    for system in (
        Cinematic(),
        Esaene(),
        Freehold(),
        Careers(),
    )
}
DEFAULT = next(iter(SYSTEMS))


def get(key: str) -> System:
    return SYSTEMS[key]
