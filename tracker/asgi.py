"""The server's application: static files, the stream, and Django for everything else."""

import os
from typing import Any

from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from servestatic import ServeStaticASGI

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tracker.settings")
# Every view is synchronous. Django's ASGI handler would give each request a new thread, and with
# it a new database connection; these few threads keep theirs.
_wsgi: Any = get_wsgi_application()
_django = WSGIMiddleware(_wsgi, workers=8)

from tracker import assets, bodies  # noqa: E402
from tracker.live import lifespan, stream  # noqa: E402


async def _route(scope: Any, receive: Any, send: Any) -> None:
    if scope["type"] == "lifespan":
        await lifespan.run(receive, send)
    elif scope["type"] == "http" and (match := stream.PATH.fullmatch(scope["path"])):
        await stream.serve(int(match[1]), scope, receive, send)
    else:
        await bodies.gather_then(_django, scope, receive, send)


assets.collect(settings.STATIC_ROOT)
application = ServeStaticASGI(
    _route, settings.STATIC_ROOT, settings.STATIC_URL, immutable_file_test=lambda path, url: True
)
