from django.contrib import auth
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import PasswordChangeForm, UserCreationForm
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from rules.refusals import Unseen
from tracker import access, gm_links, schema
from tracker.live import relay
from tracker.models import Account

_BACKEND = "django.contrib.auth.backends.ModelBackend"


def set_up(request: HttpRequest, token: str) -> HttpResponse:
    """The first account, through the link that only the terminal shows. It is an admin."""
    form: UserCreationForm[User] = UserCreationForm(request.POST or None)
    with schema.one_at_a_time(), transaction.atomic():
        if not access.may_set_up(token):
            raise Unseen("This link has been used, or is not this server's. Sign in instead.")
        if form.is_valid():
            form.instance.is_staff = form.instance.is_superuser = True
            auth.login(request, form.save(), _BACKEND)
            return redirect("home")
    return render(request, "pages/set_up.html", {"form": form})


def gm_link(request: HttpRequest, token: str) -> HttpResponse:
    """Joining a campaign as a GM. It is the one way to an account that needs no admin."""
    campaign = gm_links.door_behind(token).campaign
    user = request.user if isinstance(request.user, User) else None
    if user and campaign.gms.filter(id=user.id).exists():
        return redirect("campaign", campaign.id)
    form: UserCreationForm[User] = UserCreationForm(request.POST or None)
    if request.method == "POST" and (user or form.is_valid()):
        with transaction.atomic():
            gm = user or form.save()
            gm_links.accept(token, gm)
        if user is None:
            auth.login(request, gm, _BACKEND)
        return redirect("campaign", campaign.id)
    return render(request, "pages/gm_link.html", {"campaign": campaign, "form": form})


def sign_in_link(request: HttpRequest, token: str) -> HttpResponse:
    user = access.account_holder("sign-in", token)
    if user is None:
        raise Unseen("This link no longer works. “woundtrack demo” prints the current one.")
    auth.login(request, user, _BACKEND)
    return redirect("home")


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    with transaction.atomic():
        if isinstance(request.user, User):
            relay.check_doors_of(request.user)
        auth.logout(request)
    return redirect("home")


@login_required
def page(request: HttpRequest) -> HttpResponse:
    user = access.account(request)
    form = PasswordChangeForm(user, request.POST or None)
    if changed := form.is_valid():
        with transaction.atomic():
            auth.update_session_auth_hash(request, form.save())
    context = {"form": form, "changed": changed, "token": access.account_token("api", user)}
    return render(request, "pages/account.html", context)


@require_POST
@login_required
def replace_token(request: HttpRequest) -> HttpResponse:
    Account.objects.filter(user=access.account(request)).update(version=F("version") + 1)
    return redirect("account")
