from importlib import import_module

from django.apps import AppConfig


class TrackerConfig(AppConfig):
    name = "tracker"

    def ready(self) -> None:
        # Its signal receivers announce changes, also those made from the command line.
        import_module("tracker.live.relay")
