"""A campaign with years of play behind it. This needs Django on the server's own database."""

from rules import gate
from rules.models import Entry

PAST_FOES = 1000
SESSIONS = 10


def play_long(game, entries):
    """Each session has a fight. A hit and its healing are then copied, to fill out the log."""
    for _ in range(SESSIONS):
        rats = {"kind": "foe", "name": "Rat", "count": PAST_FOES // SESSIONS}
        foes = game.do("add_character", **rats, sheet=game.sheet)["characters"]
        game.do("start_combat")
        game.do("add_effect", targets=foes, name="prone")
        game.do("end_combat", clear="all")
        pair = [
            game.do(verb, targets=game.pcs[:1], amount=1, override=True)["entry"]
            for verb in ("damage", "heal")
        ]
        _copy(pair, entries // SESSIONS // 2)
        game.do("end_session")
        game.do("start_session")


def _copy(ids, times):
    originals = Entry.objects.filter(id__in=ids).order_by("id").values()
    copies = (Entry(**one | {"id": None}) for _ in range(times) for one in originals)
    with gate.writing():
        Entry.objects.bulk_create(copies, batch_size=500)
