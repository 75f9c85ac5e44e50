"""What the admin's decks and cards share. Every write goes through rules.decks.editing."""

from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest

from rules.decks import editing


class Archiving(admin.ModelAdmin):  # type: ignore[type-arg]
    """Deleting archives, so no campaign's pile or log can break (T22)."""

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).filter(archived=False)

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        editing.save(obj)

    def delete_model(self, request: HttpRequest, obj: Any) -> None:
        editing.archive([obj])

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        editing.archive(queryset)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        return [str(row) for row in objs], {self.opts.verbose_name_plural: len(objs)}, set(), []

    def viewable(self, request: HttpRequest, row_id: int) -> Any:
        if not self.has_view_permission(request):
            raise PermissionDenied
        if (row := self.get_object(request, str(row_id))) is None:
            raise Http404
        return row
