"""An imported creature as a Careers sheet."""

from rules.creatures import Arrival, Conversion, Creature


def convert(creature: Creature, arrival: Arrival) -> Conversion:
    caveat = "Hit points become health. No other d20 number carries over: give the dots by hand."
    return Conversion({"max_hp": creature.max_hp}, [caveat])
