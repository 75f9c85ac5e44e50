"""The wound offer reaches a phone in few bytes, however bad the hit."""

import pytest

from tests.game import Game
from tracker.live.audience import Audience, Press, Stream
from tracker.screens import Lobby, screen_for

ONE_HIT = 3_000


@pytest.mark.django_db
@pytest.mark.parametrize("hits", [(5,), (45,), (5, 5, 5, 45), (45, 3), (5, 5, 5, 200)])
def test_one_hit_sends_a_phone_little(hits):
    game = Game("freehold")
    sam = game.seat()
    bram = game.add("pc", "Bram", sam, level=5, max_hp=44)
    for track in ("dex", "con", "movement"):
        game.do("add_wound", target=bram, track=track)
    game.do("add_character", kind="foe", name="Gnoll", count=29)
    game.do(
        "start_combat", targets=[one.id for one in game.table.characters], initiative={bram: 99}
    )
    for amount in hits[:-1]:
        game.do("damage", targets=[bram], amount=amount)
    audience, stream = (
        Audience(screen_for(game.scene(sam), Lobby(), whole=False)),
        Stream(lambda: sam),
    )
    audience.streams.add(stream)
    game.do("damage", targets=[bram], amount=hits[-1], damage_type="slashing")
    audience.show(screen_for(game.scene(sam), Lobby(), whole=False), Press())
    sent = stream.outbox.get_nowait()
    assert f"Cut the hit of {hits[-1]}," in sent.decode()
    assert len(sent) <= ONE_HIT
