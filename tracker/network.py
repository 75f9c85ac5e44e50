"""The names and addresses by which this machine can be reached."""

import socket
from collections.abc import Iterator
from ipaddress import IPv4Address, ip_address

import ifaddr

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "vethernet", "utun", "tun", "tap")


def addresses() -> list[str]:
    """The IPv4 addresses that a phone might reach, the likeliest first."""
    found = {
        IPv4Address(ip.ip): adapter.nice_name.lower().startswith(_VIRTUAL)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    }
    usable = [ip for ip in found if not (ip.is_loopback or ip.is_link_local)]
    usable.sort(key=lambda ip: (found[ip], not ip.is_private, not str(ip).startswith("192.168.")))
    return [str(ip) for ip in usable]


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


class OwnHosts(list[str]):
    """ALLOWED_HOSTS for a laptop, whose address changes when it joins another network."""

    def __init__(self, extra: list[str]) -> None:
        name = socket.gethostname().lower()
        own = [".localhost", "127.0.0.1", "[::1]", name, f"{name.partition('.')[0]}.local"]
        super().__init__([*own, *extra, *addresses()])

    def __iter__(self) -> Iterator[str]:
        # Django stops at the first match, so only an unknown host lists the interfaces again.
        yield from super().__iter__()
        yield from addresses()
