"""WOUNDTRACK_URL, with requests as a proxy that ends HTTPS passes them on."""

import httpx
import pytest

from tests.server import HOST_NAME, Server, own_database
from tests.web.markup import addresses, form_fields

PUBLIC = f"https://{HOST_NAME}"


class Proxy(httpx.HTTPTransport):
    """Sends every request to the test's own server, whatever its address."""

    def __init__(self, port, client):
        super().__init__()
        self.port, self.client = port, client

    def handle_request(self, request):
        chain = ", ".join(filter(None, [request.headers.get("X-Forwarded-For"), self.client]))
        headers = {**request.headers, "x-forwarded-proto": "https", "x-forwarded-for": chain}
        inside = request.url.copy_with(scheme="http", host="127.0.0.1", port=self.port)
        passed_on = httpx.Request(request.method, inside, headers=headers, content=request.read())
        passed_on.extensions = request.extensions
        return super().handle_request(passed_on)


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    with own_database() as database:
        settings = {"WOUNDTRACK_URL": f"{PUBLIC}/", "WOUNDTRACK_HOSTS": ""}
        # The first stands for a second proxy in front of the one that connects.
        settings["WOUNDTRACK_PROXIES"] = "198.51.100.0/24, 127.0.0.1"
        server = Server(tmp_path_factory.mktemp("proxied"), database | settings).start("--demo")
        yield server
        server.stop()


def visitor(server, address, **headers):
    transport, headers = Proxy(server.port, address), {"Origin": PUBLIC, **headers}
    return httpx.Client(base_url=PUBLIC, transport=transport, headers=headers, trust_env=False)


def wrong_password(client):
    form = form_fields(client.get("/sign-in").text) | {"username": "ada", "password": "wrong"}
    return client.post("/sign-in", data=form).status_code


def test_links_are_public_cookies_are_secure_and_forms_are_taken(proxied):
    (link,) = (word for word in proxied.printed.split() if "/sign-in/" in word)
    assert link.startswith(PUBLIC)
    with visitor(proxied, "192.0.2.1") as laptop, visitor(proxied, "192.0.2.2") as phone:
        form = form_fields(laptop.get(link, follow_redirects=True).text) | {"name": "Far away"}
        campaign = laptop.post("/campaigns/", data=form).headers["Location"]
        invitation = addresses(laptop.get(f"{campaign}invite").text)[0]
        assert invitation.startswith(f"{PUBLIC}/join/")
        form = form_fields(phone.get(invitation).text) | {"name": "Sam"}
        assert phone.post(invitation, data=form, follow_redirects=True).url.path == campaign
        with phone.stream("GET", f"{campaign}stream") as stream:
            assert next(stream.iter_lines()) == "event: patch"
        cookies = [*laptop.cookies.jar, *phone.cookies.jar]
        assert [cookie.secure for cookie in cookies] == [True] * 4


def test_wrong_passwords_lock_out_the_visitor_whatever_they_claim_and_not_the_proxy(proxied):
    with visitor(proxied, "192.0.2.3, 198.51.100.9") as guesser:
        assert [wrong_password(guesser) for _ in range(10)][-1] == 429
        guesser.headers["X-Forwarded-For"] = "192.0.2.99"
        assert wrong_password(guesser) == 429
    with visitor(proxied, "192.0.2.4, 198.51.100.9") as neighbour:
        assert wrong_password(neighbour) == 200
