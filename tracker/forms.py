"""Turning a form's fields into the same request that the API takes.

- `sheet.saves.will` nests, `targets[]` is a list, and `weapons[0].name` is a row of a list.
  In `dice=any.key`, all after the equals sign is one key.
- A blank field is left out, and so is a row that is all blank.
- A field with a `was:` twin is sent only if it differs from it, and then even when blank. So an
  edit form changes what was edited, and nothing that happened while it was open.
"""

import re
from typing import Any

from django.http import HttpRequest

from rules.refusals import Malformed

WAS = "was:"
_MAX_DEPTH = 5
_TWO_SHAPES = "The form sent one field in two shapes. Reload the page."


def request_of(request: HttpRequest) -> dict[str, Any]:
    """A button carries its fields in its address; a form sends them in the body."""
    fields = dict(request.GET.lists()) | dict(request.POST.lists())
    fields.pop("csrfmiddlewaretoken", None)
    nested: dict[str, Any] = {}
    for name, values in fields.items():
        # The last one counts, so that a checkbox can follow a hidden "false".
        value = values[-1].replace("\r\n", "\n")
        if name.endswith("[]"):
            _put(nested, name.removesuffix("[]"), values)
        elif was := fields.get(WAS + name):
            if value != was[-1].replace("\r\n", "\n"):
                _put(nested, name, value)
        elif value.strip() and not name.startswith(WAS):
            _put(nested, name, value)
    return {name: _with_lists(value) for name, value in nested.items()}


def fields_within(request: HttpRequest, name: str) -> set[str]:
    """The fields directly under this one that the form had, blank or not."""
    steps = (re.split(r"[.\[=]", field, maxsplit=2) for field in request.POST)
    return {path[1] for path in steps if path[0] == name and len(path) > 1}


def _put(nested: dict[str, Any], name: str, value: object) -> None:
    name, _, literal_key = name.partition("=")
    steps = re.split(r"\.|(?=\[)", name, maxsplit=_MAX_DEPTH)
    *path, last = [*steps, literal_key] if literal_key else steps
    for step in path:
        nested = nested.setdefault(step, {})
        if not isinstance(nested, dict):
            raise Malformed(_TWO_SHAPES)
    if last in nested:
        raise Malformed(_TWO_SHAPES)
    nested[last] = value


def _with_lists(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    if all(key.startswith("[") for key in value):
        return [_with_lists(row) for row in value.values()]
    return {key: _with_lists(item) for key, item in value.items()}
