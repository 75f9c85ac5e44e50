"""Drawing from a campaign's piles, and what a dealt card does (T20 to T23)."""

from hashlib import blake2b

from rules import durations, modifiers
from rules.common import effects
from rules.decks import tables
from rules.decks.faces import CardFace, for_attack
from rules.models import Character, Pile
from rules.play import Play
from rules.refusals import Impossible, Malformed, Unseen
from rules.story import Span, working
from rules.table import Table


def faces(table: Table, deck: str, attack_type: str) -> dict[int, CardFace]:
    """The deck's effects for one kind of attack, by card."""
    rolled = table.pile(deck).die
    live = (face for face in table.cards[deck] if not rolled or face.rolls)
    return for_attack(live, deck, attack_type)


def draw(
    play: Play,
    deck: str,
    attack_type: str,
    named: int | None = None,
    table_roll: int | None = None,
    nth: int = 1,
) -> CardFace:
    """The top card that has an effect for this attack, or the one `named` from a real deck.

    A table is rolled, or read at a real `table_roll`. `nth` tells one action's rolls apart.
    """
    pile, live = play.table.pile(deck), faces(play.table, deck, attack_type)
    if not play.table.cards[deck]:
        raise Impossible(f"There are no {deck} cards. Choose a deck in the menu, under Decks.")
    if not live:
        raise Impossible(f"The {deck} deck has no card for {attack_type} attacks.")
    if named is not None and named not in live:
        raise Unseen(f"The {deck} deck has no such card for {attack_type} attacks.", "card")
    if pile.die and named is None:
        face = tables.roll(play, deck, attack_type, live.values(), table_roll, nth)
    elif table_roll is not None and named is None:
        raise Malformed(f"The {deck} deck is dealt, not rolled.", "table_roll")
    else:
        face = live[_take(play, pile, live, named)]
    return face._replace(attack_type=face.attack_type or attack_type)


def _take(play: Play, pile: Pile, live: dict[int, CardFace], named: int | None) -> int:
    play.dice.draw(f"a {pile.kind} card")
    if named is None:
        if live.keys() <= set(pile.discards):
            # Not a fresh seed: after an undo, the same draw must find the same card.
            _shuffle(pile, _position(pile.seed, 0))
            play.tell(Span(f"The {pile.kind} discards are shuffled back in.", style="quiet"))
        left = live.keys() - set(pile.discards)
        named = min(left, key=lambda card: _position(pile.seed, live[card].lot or card))
    if named not in pile.discards and not pile.die:
        pile.discards.append(named)
    return named


def reshuffle(play: Play, deck: str) -> None:
    _shuffle(play.table.pile(deck), play.dice.shuffle_seed())


def show(
    play: Play, deck: str, face: CardFace, victim: Character | None, drawer: Character | None = None
) -> None:
    dealt_to = tuple({one.id: None for one in (victim, drawer) if one and one.player_id})
    card = face.dealt(deck, dealt_to)
    whose = (" for ", victim) if victim else ()
    title = Span(face.title, style="card")
    play.tell(f"{deck.title()} card", *whose, ": ", title, working(*face.notes), ".", card=card)
    reply = {name: getattr(card, name) for name in ("id", "title", "text", "damage_factor")}
    play.reply.setdefault("card", reply)


def apply(play: Play, face: CardFace, victim: Character) -> None:
    if face.condition:
        duration, numbers = durations.parse(face.duration), modifiers.parse(face.modifiers)
        effects.announce(
            play, victim, effects.begin(play, victim, face.condition, duration, numbers)
        )
    if face.bleed:
        bleed = effects.begin(
            play, victim, effects.BLEED, durations.UNTIL_REMOVED, bleed=face.bleed
        )
        effects.announce(play, victim, bleed)


def _shuffle(pile: Pile, seed: int) -> None:
    pile.seed, pile.discards = seed, []


def _position(seed: int, card_id: int) -> int:
    return int.from_bytes(blake2b(f"{seed}:{card_id}".encode(), digest_size=6).digest())
