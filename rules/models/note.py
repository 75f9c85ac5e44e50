from django.db import models

from rules.models.base import Guarded


class Note(Guarded):
    """What one person wrote about a game session. Two people never write in the same row."""

    campaign = models.ForeignKey("rules.Campaign", models.CASCADE, related_name="+", db_index=False)
    session = models.PositiveIntegerField()
    author = models.CharField(max_length=30)
    author_name = models.CharField(max_length=150)
    secret = models.BooleanField(help_text="For the GMs only")
    text = models.TextField()
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        indexes = (models.Index(fields=["campaign", "session"], name="note_by_session"),)
