"""The `woundtrack` command, which is also manage.py."""

import os
import sys

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, execute_from_command_line

from tracker import schema

# Django's own commands that need the tables. Woundtrack's see to that themselves.
_NEED_TABLES = {"changepassword", "createsuperuser", "dumpdata", "loaddata", "axes_reset"}


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tracker.settings")
    try:
        # Left to Django, a bad setting would be reported as an unknown command.
        django.setup()
        if _NEED_TABLES.intersection(sys.argv[1:2]):
            schema.bring_up_to_date()
    except (ImproperlyConfigured, CommandError) as error:
        sys.exit(str(error))
    execute_from_command_line(sys.argv)
