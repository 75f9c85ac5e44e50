"""Signed links and API tokens. None is stored, so any can be shown again."""

from typing import Literal

from django.core import signing

Purpose = Literal["setup", "sign-in", "api", "seat", "invitation", "screen", "knock", "gm"]


def make(purpose: Purpose, *numbers: int) -> str:
    return _signer(purpose).sign(".".join(map(str, numbers)))


def read(purpose: Purpose, token: str) -> tuple[int, ...] | None:
    try:
        return tuple(map(int, _signer(purpose).unsign(token).split(".")))
    except signing.BadSignature:
        return None


def _signer(purpose: Purpose) -> signing.Signer:
    return signing.Signer(salt=f"woundtrack.{purpose}", sep=".")
