from typing import Any

from axes.utils import reset
from django.contrib.auth.management.commands import changepassword
from django.contrib.auth.models import User
from django.core.management import CommandError


class Command(changepassword.Command):
    help = "Sets a new password for an account, and lifts any lock on signing in."

    def handle(self, *args: Any, **options: Any) -> str:
        names = list(User.objects.order_by("username").values_list("username", flat=True))
        if options["username"] not in names:
            raise CommandError(f"Name one of the accounts: {', '.join(names) or 'there are none'}.")
        super().handle(*args, **options)
        # Locks are by address, and the wrong tries may have been under a misremembered name.
        reset()
        return f"{options['username']} can sign in now. Their other browsers are signed out."
