"""The “Deck editors” group: whoever is put in it can edit decks in the admin, and nothing else."""

from typing import Any

from django.apps import AppConfig
from django.contrib.auth.models import Group, Permission, User
from django.db.models.signals import m2m_changed, post_migrate

GROUP = "Deck editors"


def connect(app: AppConfig) -> None:
    # The rules app comes first in INSTALLED_APPS, so its permissions exist by then.
    post_migrate.connect(_add_group, sender=app)
    m2m_changed.connect(_admit_members, sender=User.groups.through)


def _add_group(apps: Any = None, **kwargs: Any) -> None:
    if apps and not {"auth", "rules"} <= apps.all_models.keys():
        return
    group, created = Group.objects.get_or_create(name=GROUP)
    if created:
        over_decks = Permission.objects.filter(
            content_type__app_label="rules", content_type__model__in=["deck", "card", "cardeffect"]
        )
        group.permissions.set(over_decks)


def _admit_members(instance: User | Group, action: str, pk_set: set[int], **kwargs: Any) -> None:
    """Django lets only staff into the admin. Being staff grants nothing more."""
    if action == "post_add":
        joined = {instance.pk} if isinstance(instance, User) else pk_set
        User.objects.filter(pk__in=joined, groups__name=GROUP).update(is_staff=True)
