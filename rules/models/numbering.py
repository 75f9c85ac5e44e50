from django.db import models

from rules.models.base import Guarded


class FormerNumbering(Guarded):
    """The ids that an imported campaign went by before. Its older fingerprints are of those."""

    campaign = models.ForeignKey("rules.Campaign", models.CASCADE, related_name="+")
    former_id = models.BigIntegerField()
    # Pairs of an id here and the id that it was.
    decks = models.JSONField()
    cards = models.JSONField()
