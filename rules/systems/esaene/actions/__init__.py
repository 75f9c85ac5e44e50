from rules.systems.esaene.actions import attacks, care, conviction, damage, magic, sheets

ACTIONS = (
    *damage.ACTIONS,
    *attacks.ACTIONS,
    *care.ACTIONS,
    *conviction.ACTIONS,
    *magic.ACTIONS,
    *sheets.ACTIONS,
)
