from rules.systems.cinematic.actions import attacks, care, chips, fate, hit_points, levels, sheets

ACTIONS = (
    *hit_points.ACTIONS,
    *attacks.ACTIONS,
    *care.ACTIONS,
    *chips.ACTIONS,
    *fate.ACTIONS,
    *sheets.ACTIONS,
    *levels.ACTIONS,
)
