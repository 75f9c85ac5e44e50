"""The server's application: static files, the stream, and Django for everything else."""

import os
from typing import Any

import django
from django.conf import settings
from servestatic import ServeStaticASGI

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tracker.settings")
django.setup(set_prefix=False)

from tracker import assets, bodies, handler  # noqa: E402
from tracker.live import lifespan, stream  # noqa: E402

_django = handler.Handler()


async def _route(scope: Any, receive: Any, send: Any) -> None:
    if scope["type"] == "lifespan":
        await lifespan.run(receive, send)
    elif scope["type"] == "http" and (match := stream.PATH.fullmatch(scope["path"])):
        await stream.serve(int(match[1]), scope, receive, send)
    else:
        await bodies.gather_then(_django.answer, scope, receive, send)


assets.collect(settings.STATIC_ROOT)
application = ServeStaticASGI(
    _route, settings.STATIC_ROOT, settings.STATIC_URL, immutable_file_test=lambda path, url: True
)
