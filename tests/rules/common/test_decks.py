"""Dealing cards, and editing them in mid-campaign."""

import pytest
from django.core.exceptions import ValidationError

from rules.actions.decks import DrawCard
from rules.decks import editing, faces
from rules.dice import Dice
from rules.models import CardEffect, Deck, Pile
from rules.play import Play
from rules.refusals import Impossible, Malformed, Unseen
from tests.factories import CardEffectFactory, deck_of
from tests.game import Game

COLUMNS = {
    "critical": {"slashing", "piercing", "bludgeoning", "magic"},
    "fumble": {"melee", "ranged", "natural", "magic"},
}


def play_with(game, *effects, kind="critical"):
    deck = deck_of(kind, *effects)
    game.do("choose_deck", deck=kind, source=deck.id)
    return deck


@pytest.fixture
def deck(game):
    return play_with(game, *({"title": title} for title in "ABCD"))


def draw(game, times=1, **fields):
    fields = {"deck": "critical", "attack_type": "slashing"} | fields
    return "".join(game.do("draw_card", **fields)["card"]["title"] for _ in range(times))


def card_titled(deck, title):
    return deck.cards.filter(effects__title=title).first()


@pytest.mark.rule("T20")
def test_a_card_shows_the_effect_for_that_attack(game):
    card = CardEffectFactory(attack_type="slashing", title="Gash").card
    CardEffectFactory(card=card, attack_type="magic", title="Scorch", damage_factor=3)
    game.do("choose_deck", deck="critical", source=card.deck_id)
    for attack_type, expected in {"slashing": ("Gash", 2), "magic": ("Scorch", 3)}.items():
        dealt = game.do("draw_card", deck="critical", attack_type=attack_type)["card"]
        assert (dealt["title"], dealt["damage_factor"]) == expected
    with pytest.raises(Malformed):
        draw(game, attack_type="melee")


@pytest.mark.rule("T20")
def test_a_dealt_card_applies_its_condition_and_its_bleed(game):
    bram = game.add("pc", "Bram", ac=15)
    play_with(game, {"condition": "Open", "modifiers": "ac -2", "duration": "2r", "bleed": "3"})
    draw(game, target=bram)
    game.do("pass_round")
    assert (game.details(bram).defenses["ac"], game.details(bram).hp) == (13, 7)
    game.do("pass_round")
    assert (game.details(bram).defenses["ac"], game.details(bram).hp) == (15, 4)


@pytest.mark.rule("T21")
def test_no_card_repeats_until_the_pile_is_empty(game, deck):
    for _ in range(3):
        assert sorted(draw(game, 4)) == list("ABCD")


@pytest.mark.rule("T21")
def test_each_campaign_has_its_own_piles(game, deck):
    other = Game()
    other.do("choose_deck", deck="critical", source=deck.id)
    first = draw(game, 2)
    assert sorted(draw(other, 4)) == sorted(first + draw(game, 2)) == list("ABCD")


@pytest.mark.rule("T21")
def test_the_gm_can_reshuffle(game, deck):
    draw(game, 3)
    game.do("reshuffle", deck="critical")
    assert sorted(draw(game, 4)) == list("ABCD")


@pytest.mark.rule("T21")
def test_a_card_named_from_a_real_deck_leaves_the_pile(game, deck):
    assert draw(game, card=card_titled(deck, "C").id) == "C"
    assert sorted(draw(game, 3)) == list("ABD")
    with pytest.raises(Unseen):
        draw(game, card=CardEffectFactory().card_id)


@pytest.mark.rule("T24")
def test_an_undone_card_goes_back_on_top_even_across_a_shuffle(game, deck):
    drawn = draw(game, 6)
    for _ in range(3):
        game.do("undo")
    assert draw(game, 3) == drawn[3:]


@pytest.mark.rule("T22")
def test_a_drawn_card_is_deleted_and_the_log_keeps_its_text(game, deck):
    title = draw(game)
    editing.archive([card_titled(deck, title)])
    game.do("reshuffle", deck="critical")
    assert game.scene().log[1].cards[0].title == title
    assert title not in draw(game, 6)


@pytest.mark.rule("T22")
def test_no_undo_brings_a_deleted_card_back(game, deck):
    title = draw(game)
    editing.archive([card_titled(deck, title)])
    game.do("undo")
    assert title not in draw(game, 6)


@pytest.mark.rule("T22")
def test_an_edited_card_stays_discarded_and_the_log_is_not_rewritten(game, deck):
    title = draw(game)
    effect = card_titled(deck, title).effects.get(attack_type="slashing")
    effect.title = "X"
    editing.save(effect)
    assert game.story() == f"Critical card: {title}."
    assert "X" not in draw(game, 3)
    assert "X" in draw(game, 4)


@pytest.mark.rule("T22")
def test_a_card_that_could_not_be_dealt_is_not_saved(db):
    with pytest.raises(ValidationError, match="how long"):
        CardEffectFactory(condition="dazed")


@pytest.mark.rule("T22")
def test_with_its_deck_deleted_a_pile_is_only_empty(game, deck):
    editing.archive([deck])
    with pytest.raises(Impossible, match="Choose a deck"):
        draw(game)


@pytest.mark.rule("T21", "T22")
def test_loading_the_starter_decks_again_deals_no_card_twice(game):
    def titles(times):
        return [draw(game) for _ in range(times)]

    drawn = titles(5)
    editing.add_starter_decks()
    assert len(set(drawn + titles(47))) == 52
    assert Deck.objects.count() == 2


@pytest.mark.rule("T20")
@pytest.mark.parametrize("kind", COLUMNS)
def test_a_starter_deck_has_52_sound_cards_of_four_effects(db, kind):
    cards = Deck.objects.get(kind=kind, starter=True).cards.prefetch_related("effects")
    assert len(cards) == 52
    for card in cards:
        assert {effect.attack_type for effect in card.effects.all()} == COLUMNS[kind]
        for effect in card.effects.all():
            effect.full_clean()
            assert effect.text


@pytest.mark.rule("T20")
@pytest.mark.parametrize("kind", COLUMNS)
def test_every_starter_effect_can_be_dealt(game, kind):
    bram = game.add("pc", "Bram")
    table = game.table
    table.cards = faces.load(table.all(Pile))
    for effect in CardEffect.objects.filter(card__deck__kind=kind):
        # The rule alone, in memory: 208 saved actions would take seconds.
        play = Play(table, game.gm, Dice(game.dice))
        named = {"attack_type": effect.attack_type, "card": effect.card_id}
        DrawCard(deck=kind, target=bram, **named).run(play)
        assert play.reply["card"]["title"] == effect.title
        applied = table.effects_of(table.character(bram))
        expected = [effect.condition.lower(), effect.bleed and "bleed"]
        assert [one.key for one in applied] == list(filter(None, expected))
        for one in applied:
            table.remove(one)
