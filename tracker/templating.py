"""The Jinja environment. Jinja renders a live fragment several times faster than Django's own."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache, lru_cache
from types import SimpleNamespace
from typing import Any
from urllib.parse import urlencode

import segno
from django.conf import settings
from django.template import engines
from django.urls import reverse
from django_htmx.jinja import htmx_script
from jinja2 import Environment, FileSystemBytecodeCache, StrictUndefined
from jinja2.bccache import Bucket
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from markupsafe import Markup

from rules import modifiers, systems, wording
from rules.visibility import Sight
from tracker import assets


class _Compact(Extension):
    """Drops the templates' own line breaks and indentation, which every phone would download."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            if token.type == "data":
                yield Token(token.lineno, "data", re.sub(r"\s*\n\s*", " ", token.value))
            else:
                yield token


class _Compiled(FileSystemBytecodeCache):
    def dump_bytecode(self, bucket: Bucket) -> None:
        # The page that tells of a full disk must not need room on it.
        with suppress(OSError):
            super().dump_bytecode(bucket)


def environment(**options: Any) -> Environment:
    compiled = settings.DATA_FOLDER / "templates"
    compiled.mkdir(exist_ok=True)
    env = Environment(
        loader=options["loader"],
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        extensions=[_Compact],
        trim_blocks=True,
        lstrip_blocks=True,
        bytecode_cache=_Compiled(str(compiled)),
    )
    env.globals |= {"static": _static, "url": _url, "link": _link, "qr": _qr, "Sight": Sight}
    env.globals |= {"htmx_script": htmx_script, "styles_of": _styles_of}
    env.globals["joined_styles"] = assets.joined_styles
    # For forms that offer what a sheet allows, such as its classes.
    env.globals["sheet_type"] = lambda key: systems.get(key).sheet_type
    words = ("number", "signed", "count", "listed", "spoken", "upper_first", "moment", "span")
    env.filters |= {name: getattr(wording, name) for name in words}
    env.filters |= {"modifiers": modifiers.describe, "typed_modifiers": modifiers.typed}
    env.filters |= {"pairs": _pairs, "percent": wording.percent}
    # For a macro that most fragments call, again and again with the same plain values.
    env.filters["remembered"] = lambda macro: lru_cache(20_000, typed=True)(macro.__call__)
    return env


@cache
def macros(template: str) -> Any:
    """A template's macros, callable from Python."""
    return engines["jinja2"].env.get_template(template).module  # type: ignore[attr-defined]


@cache
def system_macros(key: str, template: str) -> Any:
    """One of a system's templates, over the defaults for the macros that it leaves out."""
    defaults, own = macros("systems/defaults.html"), macros(f"systems/{key}/{template}.html")
    return SimpleNamespace(**vars(defaults) | vars(own))


@cache
def _styles_of(key: str) -> list[str]:
    """A system's own style sheet, if it has one."""
    return [f"systems/{key}"] * (assets.ROOT / f"static/css/systems/{key}.css").exists()


def _static(path: str) -> str:
    return f"{settings.STATIC_URL}{path}"


def _url(name: str, *args: object) -> str:
    return reverse(name, args=args)


def _link(path: str, fields: dict[str, object]) -> str:
    """An address relative to the campaign's page. Lists become `name[]`; None is left out."""
    query = {
        f"{name}[]" if isinstance(value, list) else name: value
        for name, value in fields.items()
        if value is not None
    }
    return f"{path}?{urlencode(query, doseq=True, safe='[]')}" if query else path


def _pairs(things: Any) -> list[tuple[object, str]]:
    """Options for a select: named things by their ids, or by their keys in a mapping."""
    if isinstance(things, Mapping):
        return [(key, thing.name) for key, thing in things.items()]
    return [(thing.id, thing.name) for thing in things]


def _qr(address: str) -> Markup:
    code = segno.make(address, error="m")
    return Markup(
        code.svg_inline(border=3, light="#fff", omitsize=True, title="QR code", svgclass="qr")
    )
