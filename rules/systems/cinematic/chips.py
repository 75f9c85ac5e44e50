"""Hero points and blue chips (C5 to C7)."""

from rules.common import chips
from rules.models import Character, Player
from rules.play import Part, Play
from rules.story import Span
from rules.system import ChipKind
from rules.systems.cinematic.options import options_of
from rules.systems.cinematic.sheet import sheet_of
from rules.table import Table
from rules.wording import count, listed

HERO = "hero"
BLUE = "blue"
KINDS = {HERO: ChipKind("hero point"), BLUE: ChipKind("blue chip", held_by_players=True)}
HERO_POINT_CAP = 3


def start_session(play: Play) -> None:
    table = play.table
    for character in table.characters:
        chips.settle_at(play, HERO, character, 0, "lapsed")
    for player in table.players:
        if not options_of(table).blue_chips_carry_over:
            chips.settle_at(play, BLUE, player, 0, "lapsed")
    play.tell("Each hero starts with a hero point, and each player gets a blue chip.")
    if absent := [player.name for player in table.players if player.absent]:
        play.tell(f"Absent, and dealt nothing: {listed(absent)}.")
    heroes = [hero for hero in table.party if not table.is_absent(hero)]
    _deal(play, heroes, [player for player in table.players if not player.absent])


def join_session_late(play: Play, player: Player) -> None:
    play.tell(player, " gets this session’s chips.")
    _deal(play, [hero for hero in play.table.party if hero.player_id == player.id], [player])


def _deal(play: Play, heroes: list[Character], players: list[Player]) -> None:
    reason = f"session {play.table.campaign.session} begins"
    lucky = {player.id for player in players if player.won_last_session}
    for hero in heroes:
        if not sheet_of(hero).dead:
            chips.move(play, HERO, 2 if hero.player_id in lucky else 1, None, hero, reason)
    for player in players:
        chips.move(play, BLUE, 1, None, player, reason)
        player.won_last_session = False
        if player.id in lucky:
            play.tell(player, " won the blue chips last time, and starts with 2 hero points.")


def leaders(table: Table) -> list[Player]:
    """Those present who hold the most blue chips, if any of them holds any."""
    held = {one: chips.held(table, one, BLUE) for one in table.players if not one.absent}
    most = max(held.values(), default=0)
    return [player for player in held if most and held[player] == most]


def end_session(play: Play, winners: list[Player] | None) -> None:
    ahead = leaders(play.table)
    winners = list(dict.fromkeys(winners or (ahead if len(ahead) == 1 else [])))
    for player in winners:
        play.require(
            player in ahead, f"{player.name} does not hold the most blue chips.", "winners"
        )
    for player in play.table.players:
        # A winner who missed this session has yet to collect.
        player.won_last_session = player in winners or (player.absent and player.won_last_session)
    for player in winners:
        held = count(chips.held(play.table, player, BLUE), "blue chip")
        play.tell(player, f" wins with {held}, and starts the next session with 2 hero points.")
    if ahead and not winners:
        play.tell(f"{listed(player.name for player in ahead)} tie on blue chips. Nobody wins.")


def award(play: Play, character: Character, amount: int, reason: str) -> None:
    over = chips.held(play.table, character, HERO) + amount > HERO_POINT_CAP
    play.require(
        not (over and options_of(play.table).cap_hero_points),
        f"{play.name(character)} can hold at most {HERO_POINT_CAP} hero points.",
    )
    chips.move(play, HERO, amount, None, character, reason or "awarded by the GM")
    why = f": {reason}" if reason else ""
    play.tell_of(character, character, f" earns {count(amount, 'hero point')}{why}.")


def spend(play: Play, character: Character, use: str, *on: Part, cost: int = 1) -> None:
    """C6: one a round, except to cheat death, which cannot wait."""
    notes, fight = sheet_of(character).fight, play.table.fight
    if fight and cost == 1:
        spent = f"{play.name(character)} has already spent a hero point this round."
        play.require(notes.hero_point_round != fight.round, spent)
        notes.hero_point_round = max(notes.hero_point_round, fight.round)
    chips.move(play, HERO, cost, character, None, use)
    points = Span("a hero point" if cost == 1 else f"{cost} hero points", style="good")
    play.tell_of(character, character, " spends ", points, f": {use}", *on, ".")
