import pytest

from rules.refusals import Malformed


@pytest.fixture(autouse=True)
def _party(game):
    game.hero(skills="melee 3 sword 1, martial arts 1", hp=2)
    game.healer()


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("mira 4 fire", "Mira takes 4 damage (fire; 10 → 6)"),
        ("mira 5 half", "Mira takes 2 damage"),
        ("hale +3", "Hale heals 3"),
        ("party xp 10 held the ferry", "Mira earns 10 experience: held the ferry"),
        ("hale roll spe mel sword vs 3", "speed + melee (sword), difficulty 3"),
        ("hale roll strength martial arts", "strength + martial arts, difficulty 1"),
        ("mira cast heal 2 on hale", "Hale heals 6"),
        ("mira spend 3", "magic 10 → 7"),
        ("hale resist 2", "magic of rating 2"),
        ("hale buy melee sword", "spends 2 experience on melee: sword 2"),
        ("hale buy power", "spends 20 experience on magic power 1"),
        ("mira buy fire", "spends 4 experience on fire 1"),
        ("hale shaken 3r", "Shaken"),
    ],
)
def test_a_command_does_what_it_says(game, text, told):
    assert told in game.do("command", text=text)["summary"]


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("hale roll", "Write a roll like this"),
        ("hale roll s melee", "could be strength, speed or stamina"),
        ("hale roll speed melee axe", "not the specialty"),
        ("mira cast fireball", "no spell called"),
        ("mira cast heal on party", "one creature"),
        ("hale buy", "Name the skill"),
        ("hale 3 left leg", "Only one word"),
    ],
)
def test_a_command_that_makes_no_sense_says_why(game, text, sentence):
    game.refused(Malformed, sentence, "command", text=text)


@pytest.mark.rule("K3", "T27")
def test_a_rolls_preview_shows_the_chance_and_throws_nothing(game):
    assert "Speed + melee 5: speed +2, melee +3. 50% at difficulty 3" in game.preview(
        "command", text="hale roll speed melee vs 3"
    )
