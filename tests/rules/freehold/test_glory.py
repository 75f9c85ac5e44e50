import pytest

from rules.refusals import AgainstTheRules, Forbidden, Impossible


def blaze(table):
    table.do("lethal_wound", table.sam, target=table.bram)


def heir(table):
    return table.do("add_character", table.sam, kind="pc", name="Edda", replaces=table.bram)


@pytest.mark.rule("F11")
def test_a_lethal_wound_restores_all_and_kills_when_the_combat_ends(fight):
    fight.hit(30)
    blaze(fight)
    assert (fight.sheet.hp, fight.sheet.wounds, fight.states) == (30, (), {"blaze_of_glory"})
    with pytest.raises(AgainstTheRules, match="already"):
        blaze(fight)
    fight.do("leave_combat", target=fight.bram)
    fight.do("end_combat")
    assert fight.states == {"dead"}
    fight.do("undo")
    assert fight.sheet.hp == 30


@pytest.mark.rule("F11")
def test_a_lethal_wound_needs_a_combat(table):
    with pytest.raises(Impossible, match="taken in combat"):
        blaze(table)


@pytest.mark.rule("F5", "F11")
def test_a_lethal_wound_answers_the_hit_that_killed(fight):
    fight.hit(200)
    blaze(fight)
    assert fight.sheet.hp == 30


@pytest.mark.rule("F12")
def test_the_gm_awards_glory_and_the_player_spends_it(table):
    with pytest.raises(Forbidden):
        table.do("award_glory", table.sam, targets=[table.bram])
    table.do("award_glory", targets=[table.bram], amount=3)
    table.do("spend_glory", table.sam, target=table.bram, amount=2)
    with pytest.raises(AgainstTheRules, match="has 1 Glory point"):
        table.do("spend_glory", table.sam, target=table.bram, amount=2)
    assert table.sheet.glory == 1


@pytest.mark.rule("F12")
@pytest.mark.parametrize(("lethal", "inherited"), [(True, 6), (False, 4)])
def test_an_heir_has_the_glory_left_and_what_a_last_blaze_spent(table, lethal, inherited):
    table.do("award_glory", targets=[table.bram], amount=7)
    table.do("spend_glory", target=table.bram)
    table.fight().do("spend_glory", target=table.bram, amount=2)
    blaze(table) if lethal else table.hit(60)
    table.do("end_combat")
    assert table.details(heir(table)["created"]).glory == inherited
    with pytest.raises(AgainstTheRules, match="already named an heir"):
        heir(table)
    assert table.sheet.glory == 0


@pytest.mark.rule("F10", "F12")
def test_the_retired_name_an_heir_and_the_active_do_not(table):
    ilse = table.hero("Ilse")
    table.do("award_glory", targets=[table.bram], amount=2)
    with pytest.raises(AgainstTheRules, match="neither dead nor retired"):
        table.do("name_heir", target=table.bram, heir=ilse)
    table.scar(*["movement"] * 4, permanent=True)
    table.do("name_heir", table.sam, target=table.bram, heir=ilse)
    assert table.details(ilse).glory == 2
