"""The sample campaigns, and their GM, who has no password and is no admin."""

from dataclasses import dataclass

from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.db import transaction
from django.urls import reverse

from rules import systems
from rules.sample import Script
from rules.viewer import Viewer
from tracker import access, schema

# No form accepts a space in a name, so no real account can be taken for this one.
GM_NAME = "Demo GM"


@dataclass(frozen=True)
class Demo:
    token: str
    url: str
    campaigns: dict[str, int]


def ensure() -> Demo:
    with schema.one_at_a_time(), transaction.atomic():
        user, _ = User.objects.get_or_create(
            username=GM_NAME, defaults={"password": make_password(None)}
        )
        # The oldest of each system is the sample: later rows overwrite earlier ones.
        campaigns = dict(user.campaigns.order_by("-id").values_list("system", "id"))
        for key in [key for key in systems.SYSTEMS if key not in campaigns]:
            script = Script(Viewer("gm", user.id, GM_NAME), systems.get(key))
            script.system.play_sample(script)
            campaigns[key] = script.campaign.id
        url = reverse("sign_in_link", args=[access.account_token("sign-in", user)])
        return Demo(access.account_token("api", user), url, campaigns)
