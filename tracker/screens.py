"""What each kind of viewer has on screen, as fragments that a page and a stream both render."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from markupsafe import Markup

from rules.scene import Scene
from rules.scene.values import CharacterView, PlayerView
from rules.story import DealtCard
from tracker.doors import Waiting
from tracker.templating import macros, system_macros

# A macro and all that it renders from: equal fragments render alike.
Fragment = tuple[Callable[..., str], tuple[Any, ...]]


class Standing(NamedTuple):
    """What a character's panels need to know beyond the character."""

    player: PlayerView | None
    # "", "gathering" or "fighting".
    phase: str
    may_act: bool
    is_gm: bool
    decks: tuple[str, ...]


@dataclass(frozen=True)
class Lobby:
    """Who is connected, and who is knocking. No revision covers these."""

    present: frozenset[int] = frozenset()
    waiting: tuple[Waiting, ...] = ()


class Screen:
    """A list is an element whose children are fragments; the others have a place in the page."""

    template: str
    # The fragments that are drawn from the lobby.
    unrevised: tuple[str, ...] = ()

    def __init__(self, scene: Scene, lobby: Lobby, *, whole: bool) -> None:
        """Unless `whole`, the parts that are seldom looked at are left out."""
        self.whole = whole
        self.scene = scene
        self.lobby = lobby
        self.fragments: dict[str, Fragment] = {}
        self.lists: dict[str, list[str]] = {}
        self.shared = macros(f"{self.template}/fragments.html")
        self.system = system_macros(scene.system.key, self.template)
        combat = scene.combat
        self.phase = "" if combat is None else "fighting" if combat.round else "gathering"
        self.compose()

    def compose(self) -> None:
        raise NotImplementedError

    def render(self, name: str) -> Markup:
        macro, values = self.fragments[name]
        return Markup(macro(name, *values).strip())

    def render_list(self, name: str) -> Markup:
        return Markup().join(map(self.render, self.lists[name]))

    def put(self, name: str, macro: Callable[..., str], *values: Any, into: str = "") -> None:
        self.fragments[name] = macro, values
        if into:
            self.lists[into].append(name)

    def standing(self, character: CharacterView) -> Standing:
        scene = self.scene
        player = scene.player(character.player)
        return Standing(player, self.phase, scene.may_act, scene.viewer.is_gm, scene.decks)

    def put_log(self) -> None:
        macro, after_roll = macros("parts/log.html").entry, self.system.after_roll
        log = {f"e{entry.id}": (macro, (entry, after_roll)) for entry in self.scene.log}
        self.fragments |= log
        self.lists["log"] = list(log)

    def put_table(self) -> None:
        """The turn order and the party, as a player or the table screen sees them."""
        self.lists["table"] = []
        for character in self.scene.characters:
            values = character, self.standing(character), self.system.glance
            self.put(f"t{character.id}", macros("parts/table.html").row, *values, into="table")

    def latest_card(self, wanted: Callable[[DealtCard], object]) -> tuple[int, DealtCard] | None:
        for entry in self.scene.log:
            standing = entry.cards and not (entry.undone or entry.amended)
            if standing and (cards := list(filter(wanted, entry.cards))):
                return entry.id, cards[-1]
        return None

    @property
    def acting(self) -> CharacterView | None:
        return self.scene.character(self.scene.combat.acting) if self.scene.combat else None


class Dashboard(Screen):
    template = "dashboard"
    unrevised = ("people", "knocks")

    def compose(self) -> None:
        scene, shared, campaign = self.scene, self.shared, self.scene.campaign
        self.put("title", shared.title, campaign.name, campaign.session, campaign.in_session)
        self.put("archived", shared.archived, campaign.archived)
        self.put("clock", shared.clock, campaign.clock, self.phase, scene.quiet_for_an_hour)
        awaited = [
            one.name for one in scene.characters if one.place and one.place.initiative is None
        ]
        acting = self.acting
        self.put(
            "turn",
            shared.turn,
            scene.combat,
            acting and acting.name,
            awaited,
            bool(scene.characters),
        )
        self.put("due", self.system.due, scene.characters, self.phase)
        fights = campaign.fights_since_level
        self.put("advancement", self.system.advancement, fights, scene.characters)
        self.put("people", shared.people, scene.players, self.lobby.present)
        self.put("knocks", shared.knocks, self.lobby.waiting)
        self.lists |= {"roster": [], "panels": []}
        for character in scene.characters:
            values = self.standing(character), self.system
            self.put(f"r{character.id}", shared.row, character, *values, into="roster")
            self.put(f"p{character.id}", shared.panel, character.off_turn, *values, into="panels")
        self.put_log()


class Phone(Screen):
    template = "phone"

    def compose(self) -> None:
        scene, shared, own = self.scene, self.shared, self.scene.own
        calls = [(one.id, one.name, one.place, one.health) for one in own if one.place]
        acting, me = self.acting, scene.player(scene.viewer.id)
        self.put("notice", shared.notice, scene.campaign.archived, bool(me and me.absent))
        self.put("turn", shared.turn, scene.combat, calls, scene.may_act)
        self.put(
            "who",
            shared.who,
            [(one.id, one.name, one.subtitle) for one in own],
            me.name if me else "",
        )
        self.put(
            "now",
            shared.now,
            scene.campaign.name,
            scene.campaign.clock,
            scene.combat,
            acting and acting.name,
        )
        ids = {one.id for one in own}
        self.put("card", shared.card, self.latest_card(lambda card: ids & set(card.dealt_to)))
        free = [
            (one.id, one.name) for one in scene.characters if one.kind == "pc" and not one.player
        ]
        self.put("claim", shared.claim, free, bool(own), scene.may_act, self.system.ways_in)
        self.put("asks", self.system.asks, own, self.phase, scene.may_act)
        # Every wound moves most of the sheet's numbers, and a hit should not have to carry them.
        tabs = ("status", "sheet") if self.whole else ("status",)
        self.lists |= {tab: [] for tab in tabs}
        for character in own:
            values = character.off_turn, self.standing(character)
            for tab in tabs:
                for macro in getattr(self.system, tab):
                    self.put(f"{macro.name}{character.id}", macro, *values, into=tab)
        self.put_table()
        self.put_log()


class TableScreen(Screen):
    template = "screen"

    def compose(self) -> None:
        scene, acting = self.scene, self.acting
        self.put(
            "now",
            self.shared.now,
            scene.campaign.name,
            scene.campaign.clock,
            scene.combat,
            acting and acting.name,
        )
        self.put("card", self.shared.card, self.latest_card(lambda card: True))
        self.put(
            "latest",
            self.shared.latest,
            [one for one in scene.log if not (one.undone or one.amended)][:3],
        )
        self.put_table()


SCREENS: dict[str, type[Screen]] = {"gm": Dashboard, "player": Phone, "screen": TableScreen}


def screen_for(scene: Scene, lobby: Lobby, *, whole: bool) -> Screen:
    return SCREENS[scene.viewer.role](scene, lobby, whole=whole)
