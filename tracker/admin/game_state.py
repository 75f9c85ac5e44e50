from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from rules.models import Campaign, Character, ChipMovement, Wound


class _ReadOnly(admin.ModelAdmin):  # type: ignore[type-arg]
    """Game state changes only through actions."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


admin.site.register(Campaign, _ReadOnly, list_display=["name", "system", "session", "created_at"])
admin.site.register(
    Character, _ReadOnly, list_display=["id", "name", "kind", "campaign", "archived"]
)
admin.site.register(Wound, _ReadOnly, list_display=["id", "location", "cause", "campaign"])
admin.site.register(ChipMovement, _ReadOnly, list_display=["id", "amount", "reason", "campaign"])
