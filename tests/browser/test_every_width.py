"""Each system's pages and dialogs, with long and non-Latin names, fit every width and pass axe."""

from contextlib import closing

import pytest

from rules.systems import SYSTEMS
from tests.browser.test_accessibility import violations
from tests.browser.tour import tour
from tests.server import serving

NAMES = ("Wolfeschlegelsteinhausenbergerdorff" + "e" * 25, "勇敢な戦士" * 8, "عبد الرحمن الداخل")
WIDTHS = {"gm": (768, 1366), "player": (360, 768)}
_OVERFLOW = """scope => {
    const one = document.querySelector(scope);
    return one.scrollWidth - one.clientWidth;
}"""


@pytest.fixture(scope="module")
def own_server(tmp_path_factory):
    """The samples are renamed here, which other tests would not expect."""
    with serving(tmp_path_factory.mktemp("tour")) as server:
        yield server, server.demo()


def with_awkward_names(server, demo, system):
    """The links of the sample campaign's GM and of a new player who holds its first character."""
    path = f"/api/campaigns/{demo['campaigns'][system]}"
    with closing(server.api(demo["token"])) as api:

        def do(action, **fields):
            api.post(f"{path}/actions", json={"action": action, **fields}).raise_for_status()

        state = api.get(path).json()
        seat = api.post(f"{path}/players", json={"name": f"{len(state['players'])}{NAMES[1]}"})
        pcs = [one["id"] for one in state["characters"] if one["kind"] == "pc"]
        for pc, name in zip(pcs, NAMES, strict=False):
            do("edit_character", target=pc, name=name)
        do("edit_character", target=pcs[0], player=seat.json()["id"])
        do("rename_campaign", name=NAMES[0])
    return {"gm": demo["url"], "player": seat.json()["url"]}


@pytest.mark.parametrize("role", WIDTHS)
@pytest.mark.parametrize("system", SYSTEMS)
def test_nothing_sticks_out_and_axe_is_content(own_server, visitors, system, role):
    server, demo = own_server
    link = with_awkward_names(server, demo, system)[role]
    page = (visitors.laptop if role == "gm" else visitors.phone)(server.origin + link)
    faults, visited = [], 0
    for name, scope in tour(page, f"{server.origin}/campaigns/{demo['campaigns'][system]}/"):
        visited += 1
        for width in WIDTHS[role]:
            page.set_viewport_size({"width": width, "height": 768})
            if page.evaluate(_OVERFLOW, scope) > 0:
                faults.append(f"{name} is too wide for {width} px")
        page.set_viewport_size({"width": WIDTHS[role][role == "gm"], "height": 768})
        faults += [f"{name}: {one}" for one in violations(page, scope)]
    assert not faults, "\n".join(faults)
    assert visited > 10
