from rules.systems.freehold.actions import (
    attacks,
    checks,
    glory,
    hit_points,
    minions,
    rests,
    wounds,
)

ACTIONS = (
    *hit_points.ACTIONS,
    *wounds.ACTIONS,
    *attacks.ACTIONS,
    *checks.ACTIONS,
    *rests.ACTIONS,
    *glory.ACTIONS,
    *minions.ACTIONS,
)
