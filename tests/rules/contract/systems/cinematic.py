"""What random play needs to know of Cinematic. Every system has a module like this one."""

from rules.systems.cinematic import wounds
from rules.systems.cinematic.locations import PLACES
from tests.rules.contract.secrets import LARGE, MARK, SMALL

SWORD = {"name": "Sword", "bonus": "+8/+3", "damage": "1d8+4", "threat": 15}
HERO = {"max_hp": 20, "ac": 15, "abilities": {"con": 12}, "weapons": [SWORD]}
MOOK = {"max_hp": 6, "ac": 12}
SECRET_FOE = {
    "class_name": MARK,
    "max_hp": LARGE,
    "ac": SMALL,
    "saves": {"fortitude": SMALL, "reflex": SMALL, "will": SMALL},
    "dr": 2,
    "dr_bypass": f"{MARK} iron",
    "weapons": [{"name": f"{MARK} fang", "bonus": SMALL, "damage": "2d6"}],
}
USES = ("before", "extra_action", "ignore_wound", "cheat_death")


def correction(pick):
    return pick.maybe(0.5, hp=pick.number(-12, 20), max_hp=pick.number(10, 30), evasion=True)


def options(pick):
    others = pick.maybe(fester_hours=pick.one(1, 24), foes_take_wounds=True, one_wound_per_hit=True)
    return others | {"preset": pick.one("gentler_wounds", "gentler_wounds", "as_written")}


def damage(pick):
    fields = {"targets": pick.one(pick.several(), [pick.hero()]), "amount": pick.amount()}
    return fields | pick.maybe(0.2, critical=True, nonlethal=True, location=pick.one(*PLACES))


def attack(pick):
    attacker = pick.own(lambda one: not pick.table.system.is_down(one))
    how = pick.one(
        {"weapon": pick.word_for(attacker, "fang" if pick.is_secret(attacker) else "Sword")},
        {"weapon": "Sword", "full": True},
        {"bonus": 5, "damage": "2d6", "attack_type": "piercing"},
        {"dc": 15, "damage": "3d6"},
    )
    aim = pick.one({"target": pick.character()}, {"targets": [pick.character(), pick.character()]})
    dice = pick.maybe(0.5, roll=pick.one(1, 10, 20), confirm_roll=pick.one(1, 20))
    return {"attacker": attacker} | how | aim | dice


def spend_hero_point(pick):
    checks = [(one.id, roll.who) for one in pick.log[:5] for roll in one.rolled if roll.is_check]
    if checks and pick.chance(0.7):
        entry, roller = pick.one(*checks)
        whose = pick.one({"target": roller}, {"target": pick.hero(), "ally": roller})
        return whose | {"use": pick.one("after", "reroll"), "entry": entry}
    return {"target": pick.hero(), "use": pick.one(*USES)}


def take_card(pick):
    carried = (one for hero in pick.table.characters for one in pick.table.wounds_of(hero))
    offered = [one.id for one in carried if wounds.may_trade(pick.table, one)]
    return {"wound": pick.one(*offered) if offered else pick.wound()}


def build_character(pick):
    plan = {"scores": {"con": pick.number(7, 18)}, "human_bonus": "str", "weapons": ["Longsword"]}
    return plan | pick.maybe(class_name="Monk", level=3, shield="Buckler")


def choose_level(pick):
    target = pick.own(lambda one: one.sheet.pending)
    return {"target": target} | pick.maybe(0.3, class_name="Rogue", roll=2, boost="con")


def _amount(pick):
    return {"targets": pick.several(), "amount": pick.amount()}


def _fallen(pick):
    return {"target": pick.own(lambda one: one.sheet.mortal)}


def _in_state(pick, state):
    return pick.character(lambda one: state in pick.table.system.states(one))


GENERATORS = {
    "damage": damage,
    "heal": _amount,
    "grant_temp_hp": _amount,
    "attack": attack,
    "check": lambda pick: {"target": pick.own(), "what": "will", "dc": 15} | pick.maybe(total=14),
    "treat_wound": lambda pick: {"wound": pick.wound()} | pick.maybe(total=25),
    "bind_wounds": lambda pick: {"target": pick.character(pick.table.wounds_of), "total": 22},
    "stabilize": lambda pick: {"target": _in_state(pick, "dying")} | pick.maybe(total=15),
    "cure_wound": lambda pick: {"wound": pick.wound(), "source": "ki", "healer": pick.own()},
    "take_card": take_card,
    "choose_wound": lambda pick: {"wound": pick.wound()},
    "add_wound": lambda pick: {"target": pick.hero()} | pick.maybe(location=pick.one(*PLACES)),
    "correct_wound": lambda pick: {"wound": pick.wound()} | pick.maybe(hours_left=0, remove=True),
    "give_blue_chip": lambda pick: {"to": pick.player()} | pick.maybe(amount=2),
    "award_hero_point": lambda pick: {"target": pick.hero()},
    "spend_hero_point": spend_hero_point,
    "reward": lambda pick: {"target": pick.hero(), "prize": pick.one("modifier", "extra_move")},
    "declare_death": _fallen,
    "choose_bed_rest": _fallen,
    "leave_scar": lambda pick: _fallen(pick) | {"location": pick.one(*PLACES)},
    "revive": lambda pick: {"target": pick.own(lambda one: one.sheet.dead or one.sheet.mortal)},
    "set_weapon": lambda pick: {"target": pick.own(), "weapon": SWORD},
    "remove_weapon": lambda pick: {"target": pick.hero(), "name": "Sword"},
    "take_weapon": lambda pick: {"target": pick.own(), "name": pick.one("Rapier", "Longbow")},
    "wear": lambda pick: {"target": pick.own(), "armor": pick.one("", "Full plate", "Chain shirt")},
    "set_skills": lambda pick: {"target": pick.own(), "ranks": {"heal": pick.number(0, 1)}},
    "build_character": build_character,
    "level_party": lambda pick: {},
    "choose_level": choose_level,
}
WEIGHTS = {"damage": 5, "attack": 5, "spend_hero_point": 3, "undo": 9}
