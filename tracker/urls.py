from django.contrib import admin
from django.contrib.auth import views as auth
from django.urls import include, path, register_converter
from django.urls.converters import IntConverter

from tracker import api
from tracker.views import accounts, bestiary, dialogs, health, home, joining, play, rulebook, seats


class _Id(IntConverter):
    # No longer than a database's integer.
    regex = "[0-9]{1,18}"


register_converter(_Id, "id")

# Fragments link to these relatively, so every page of a campaign sits directly under it.
_campaign = [
    path("", play.page, name="campaign"),
    path("screen", play.table_screen, name="screen"),
    path("act", play.act),
    path("preview", play.preview),
    path("log", play.older_entries),
    path("rules", rulebook.page),
    path("dialogs/<slug:name>", dialogs.dialog),
    path("invite", seats.invite),
    path("screen/invite", seats.invite_on_screen),
    path("seats/<id:player_id>", seats.seat),
    path("knocks/<id:knock_id>", seats.answer_knock),
    path("bestiary", bestiary.page, name="bestiary"),
    path("bestiary/foe", bestiary.foe),
    path("bestiary/encounter", bestiary.encounter),
]

urlpatterns = [
    path("campaigns/<id:campaign_id>/", include(_campaign)),
    path("api/campaigns/<id:campaign_id>/actions", api.act),
    path("api/campaigns/<id:campaign_id>/preview", api.preview),
    path("api/campaigns/<id:campaign_id>/players", api.add_player),
    path("api/campaigns/<id:campaign_id>", api.state),
    path("api/campaigns", api.create_campaign),
    path("", home.page, name="home"),
    path("campaigns/", home.start_campaign, name="start_campaign"),
    path("join/<token>", joining.join, name="join"),
    path("knock/<token>", joining.wait, name="knock"),
    path("seat/<token>", joining.seat_link, name="seat_link"),
    path("screen/<token>", joining.screen_link, name="screen_link"),
    path("set-up/<token>", accounts.set_up, name="set_up"),
    path("sign-in/<token>", accounts.sign_in_link, name="sign_in_link"),
    path("sign-in", auth.LoginView.as_view(template_name="pages/sign_in.html"), name="sign_in"),
    path("sign-out", accounts.sign_out, name="sign_out"),
    path("account", accounts.page, name="account"),
    path("account/token", accounts.replace_token, name="replace_token"),
    path("healthz", health.healthz),
    # The admin's own would leave that GM's streams open.
    path("admin/logout/", accounts.sign_out),
    path("admin/", admin.site.urls),
]

handler400 = "tracker.errors.bad_request"
handler403 = "tracker.errors.forbidden"
handler404 = "tracker.errors.not_found"
handler500 = "tracker.errors.server_error"
