"""For each shared action, a function from a `Pick` to its fields. Each system adds its own."""

from rules import actions
from rules.models.decks import ATTACK_TYPES
from tests.rules.contract.secrets import MARK

DURATIONS = ("1 round", "3r", "1d4 rounds", "5 minutes", "2h", "combat", "rest", "roll", "removed")
LINES = ("next", "undo", "redo", "+10m", "roll 2d6", "rest", "bram 9", "rat hide", "bram what")


def add_character(pick):
    hero = {"kind": "pc", "name": pick.one("Cora", "Dunn", ""), "sheet": pick.kit.HERO}
    if not pick.actor.is_gm:
        return hero | pick.maybe(replaces=pick.hero())
    secret = {"kind": pick.one("foe", "npc"), "sheet": pick.kit.SECRET_FOE, "gm_notes": MARK}
    return pick.one(
        hero | pick.maybe(0.5, player=pick.player()),
        {"kind": "foe", "name": "Rat", "sheet": pick.kit.MOOK, "count": pick.number(1, 2)},
        secret | {"name": f"{MARK} lurker", "hidden": True},
        secret | {"name": f"{MARK} double", "public_name": "Beggar"},
    ) | pick.maybe(initiative=pick.number(1, 20))


def edit_character(pick):
    if pick.chance(0.5):
        return {"target": pick.hero(), "sheet": pick.kit.correction(pick), "notes": "A scar"}
    return {"target": pick.ordinary()} | pick.maybe(
        name=pick.one("Rat", "Edda", ""),
        kind=pick.one("pc", "npc", "foe"),
        player=pick.one("", pick.player()),
        public_name=pick.one("", "Stranger"),
        gm_notes=f"{MARK} plans",
    )


def import_characters(pick):
    newcomer = {"name": pick.one("Cora", "Finn"), "sheet": pick.kit.HERO}
    return {"characters": [newcomer, {"name": "Bram", "notes": pick.one("Tall", "Short")}]}


def add_effect(pick):
    target = pick.own()
    name = pick.word_for(
        target, pick.one("bless", "bleed", *list(pick.table.system.conditions)[:3])
    )
    fields = {"targets": [target], "name": name, "duration": pick.one(*DURATIONS)}
    return fields | pick.maybe(modifiers=pick.table.system.stats.example)


def set_counter(pick):
    target = pick.own()
    fields = {"target": target, "name": pick.word_for(target, "ki"), "maximum": pick.number(0, 3)}
    return fields | {"refill": pick.one("", *pick.table.system.rests)}


def a_counter(pick):
    return {"target": pick.own(lambda one: one.sheet.counter("ki")), "name": "ki"}


def set_chips(pick):
    chip, kind = pick.one(*pick.table.system.chips.items() or [("none", None)])
    owner = pick.player() if kind and kind.held_by_players else pick.hero()
    return {"owner": owner, "chip": chip, "count": pick.number(0, 3)}


def rest(pick):
    kinds, targets = list(pick.table.system.rests), pick.several()
    return {"targets": targets, "kind": pick.one(*kinds)} | pick.maybe(
        days=pick.number(2, 8), disturbed=True, ways={str(targets[0]): pick.one(*kinds)}
    )


def start_combat(pick):
    typed = {str(pick.character()): pick.number(8, 12) for _ in range(5)}
    return pick.maybe(0.5, initiative=typed, share_rolls=False)


def roll(pick):
    secret = {"secret": True, "reason": MARK} if pick.actor.is_gm and pick.chance(0.5) else {}
    return {"dice": "2d6+1"} | secret | pick.maybe(total=pick.number(2, 13), target=pick.own())


def draw_card(pick):
    deck = pick.one(*ATTACK_TYPES)
    fields = {"deck": deck, "attack_type": pick.one(*ATTACK_TYPES[deck])}
    return fields | pick.maybe(0.8, target=pick.character())


def choose_deck(pick):
    deck = pick.one(*ATTACK_TYPES)
    source = pick.one(deck, "table") if deck == "fumble" else deck
    return {"deck": deck} | pick.maybe(0.8, source=pick.shelf[source])


def amend(pick):
    """Borrows the new values from a fresh request of the same kind."""
    system = pick.table.system
    chosen = pick.entry(lambda one: one.rolls or actions.amendable(system, one.request))
    entry = next((one for one in pick.log if one.id == chosen), None)
    if entry is None:
        return {"entry": chosen, "dice": {"no such roll": 1}}
    if entry.rolled and pick.chance(0.5):
        return {"entry": chosen, "dice": {pick.one(*entry.rolled).key: pick.number(1, 20)}}
    fresh = (COMMON | pick.kit.GENERATORS)[entry.action](pick)
    names = actions.amendable(system, entry.request).keys() & fresh.keys()
    fields = {name: fresh[name] for name in sorted(names) if MARK not in str(fresh[name])}
    return {"entry": chosen, "fields": fields}


def undo(pick):
    return pick.maybe(0.7, entry=pick.entry(lambda one: not one.undone)) | pick.maybe(cascade=True)


def _acting(pick):
    return pick.maybe(acting=pick.table.combat.acting) if pick.table.combat else {}


COMMON = {
    "start_session": lambda pick: {},
    "end_session": lambda pick: pick.maybe(winners=[pick.player()]),
    "rename_campaign": lambda pick: {"name": pick.one("Ashes", "Embers")},
    "set_options": lambda pick: pick.kit.options(pick) | {"players_only_look": pick.chance(0.1)},
    "roll": roll,
    "add_player": lambda pick: {"name": pick.one("Sam", "Kit", "Lee", "Max")},
    "rename_player": lambda pick: {"player": pick.player(), "name": pick.one("Lee", "Noor", "Ola")},
    "remove_player": lambda pick: {"player": pick.player()},
    "set_absent": lambda pick: {"player": pick.player(), "absent": pick.chance(0.5)},
    "restore_character": lambda pick: {"target": pick.departed()},
    "claim_character": lambda pick: {
        "target": pick.character(lambda one: one.is_pc and not one.player_id)
    },
    "add_character": add_character,
    "edit_character": edit_character,
    "import_characters": import_characters,
    "set_hidden": lambda pick: {"targets": [pick.ordinary()], "hidden": pick.chance(0.5)},
    "remove_characters": lambda pick: {
        "targets": [pick.character(lambda one: one.is_foe or not one.player_id)]
    },
    "advance_time": lambda pick: {"minutes": pick.one(1, 5, 60, 1440, 3000)},
    "pass_round": lambda pick: {},
    "set_clock": lambda pick: {"day": pick.number(1, 3), "time": pick.one("00:00", "21:30")},
    "rest": rest,
    "call_initiative": lambda pick: pick.maybe(targets=pick.several()),
    "start_combat": start_combat,
    "set_initiative": lambda pick: {"target": pick.own()} | pick.maybe(total=10, roll=12),
    "reorder": lambda pick: {"target": pick.fighter(), "direction": pick.one("earlier", "later")},
    "next_turn": _acting,
    "delay": lambda pick: {"target": pick.fighter()},
    "ready": lambda pick: {"target": pick.fighter(), "trigger": "if it moves"},
    "step_in": lambda pick: {"target": pick.fighter(lambda slot: slot.stance)},
    "leave_combat": lambda pick: {"target": pick.fighter()},
    "end_combat": lambda pick: _acting(pick) | {"clear": pick.one("down", "down", "all", "none")},
    "add_beast": lambda pick: {"beast": pick.shelf["beast"], "public_name": "Shape"},
    "start_encounter": lambda pick: {"encounter": pick.shelf["encounter"]},
    "add_effect": add_effect,
    "remove_effect": lambda pick: {"effect": pick.effect()},
    "set_counter": set_counter,
    "use_counter": lambda pick: a_counter(pick) | {"amount": pick.number(-1, 2)},
    "remove_counter": a_counter,
    "set_chips": set_chips,
    "draw_card": draw_card,
    "reshuffle": lambda pick: {"deck": pick.one(*ATTACK_TYPES)},
    "choose_deck": choose_deck,
    "undo": undo,
    "redo": lambda pick: pick.maybe(0.6, entry=pick.id_of(pick.log, lambda one: one.undone)),
    "amend": amend,
    "command": lambda pick: {"text": pick.one(*LINES)},
}
# Tried this many times for each try of any other action.
WEIGHTS = {"next_turn": 6, "undo": 6, "redo": 4, "amend": 5, "add_effect": 3, "start_combat": 2}
