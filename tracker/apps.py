from importlib import import_module

from django.apps import AppConfig


class TrackerConfig(AppConfig):
    name = "tracker"

    def ready(self) -> None:
        # Their signal receivers must also hear of changes made from the command line.
        import_module("tracker.live.relay")
        import_module("tracker.backups.automatic")
        import_module("tracker.deck_editors").connect(self)
