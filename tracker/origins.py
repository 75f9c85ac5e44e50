"""The address to put in a link that someone else will open."""

import os

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

from tracker import network

# `serve` passes its --host to its workers in this variable.
LISTENING_ON = "WOUNDTRACK_LISTENING_ON"
EVERY_ADDRESS = "0.0.0.0"


def reachable() -> list[str]:
    """This server's addresses on the network, going by what it listens on."""
    host = os.environ.get(LISTENING_ON, EVERY_ADDRESS)
    if network.is_loopback(host):
        return []
    return network.addresses() if host in (EVERY_ADDRESS, "::") else [host]


def choices(request: HttpRequest) -> list[str]:
    """The likeliest first. Empty where no phone could reach this server."""
    if settings.PUBLIC_URL:
        return [settings.PUBLIC_URL]
    host, port = split_domain_port(request.get_host())
    hosts = [] if network.is_loopback(host) else [host]
    suffix = f":{port}" if port else ""
    return [f"{request.scheme}://{one}{suffix}" for one in dict.fromkeys([*hosts, *reachable()])]


def chosen(request: HttpRequest) -> str:
    options = choices(request) or [f"{request.scheme}://{request.get_host()}"]
    return picked if (picked := request.GET.get("origin", "")) in options else options[0]
