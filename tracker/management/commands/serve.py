import os
import socket
import sys
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import connection
from django.urls import reverse

from tracker import access, assets, demo, origins, schema, tokens

# The most that macOS grants.
OPEN_FILES = 10_240


class Command(BaseCommand):
    help = "Runs the server, and prints its address."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default=origins.EVERY_ADDRESS, help="default: every address")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--workers", type=int, default=1, help="above 1 needs PostgreSQL")
        parser.add_argument("--demo", action="store_true", help="add the sample campaigns")

    def handle(self, *args: Any, **options: Any) -> None:
        host, port, workers = options["host"], options["port"], options["workers"]
        if workers < 1 or not 1 <= port <= 65535:
            raise CommandError("--workers is at least 1, and --port is from 1 to 65535.")
        if workers > 1 and connection.vendor == "sqlite":
            raise CommandError("SQLite is served by one worker. For more, set DATABASE_URL.")
        _check_port_is_free(host, port)
        os.environ[origins.LISTENING_ON] = host
        schema.bring_up_to_date()
        assets.collect(settings.STATIC_ROOT)
        self._print_links(host, port, with_demo=options["demo"])
        connection.close()
        if connection.vendor == "postgresql":
            connection.close_pool()  # type: ignore[attr-defined]
        _allow_many_streams()
        uvicorn.run(
            "tracker.asgi:application",
            host=host,
            port=port,
            workers=workers,
            http="tracker.live.connections:Connection",
            ws="none",
            lifespan="on",
            log_config=None,
            # Its lines would hold the tokens of links.
            access_log=False,
            server_header=False,
            forwarded_allow_ips=settings.TRUSTED_PROXIES,
            # Longer than a proxy's own, and than most pauses in play.
            timeout_keep_alive=75,
            timeout_graceful_shutdown=3,
        )

    def _print_links(self, host: str, port: int, *, with_demo: bool) -> None:
        name = "localhost" if host in (origins.EVERY_ADDRESS, "::") else host
        origin = settings.PUBLIC_URL or f"http://{f'[{name}]' if ':' in name else name}:{port}"
        lines = [f"Woundtrack is at {origin}/"]
        if not settings.PUBLIC_URL:
            lines += [f"  On your network:  http://{one}:{port}/" for one in origins.reachable()]
        if access.needs_first_account():
            setup = reverse("set_up", args=[tokens.make("setup", 1)])
            lines.append(f"  Make your account: {origin}{setup}")
        if with_demo:
            lines.append(f"  Try the demo:      {origin}{demo.ensure().url}")
        lines.append(f"Data is in {settings.DATA_FOLDER}. Ctrl-C stops the server.")
        self.stdout.write("\n".join(lines))
        self.stdout.flush()


def _allow_many_streams() -> None:
    """Each stream is an open file, and a process usually starts with room for 1,024 or 256."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, min(most, OPEN_FILES)), most))


def _check_port_is_free(host: str, port: int) -> None:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        raise CommandError(
            f"Cannot listen on {host}, port {port} ({error.strerror}). "
            "Is Woundtrack already running? Otherwise choose another --port."
        ) from None
