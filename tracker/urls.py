from django.contrib import admin
from django.contrib.auth import views as auth
from django.urls import include, path, register_converter
from django.urls.converters import IntConverter

from tracker import api
from tracker.views import (
    accounts,
    backups,
    bestiary,
    creature_import,
    deck_import,
    decks,
    dialogs,
    health,
    home,
    home_screen,
    house_rules,
    housekeeping,
    joining,
    journal,
    odds,
    play,
    printing,
    rulebook,
    seats,
    transfers,
)


class _Id(IntConverter):
    # No longer than a database's integer.
    regex = "[0-9]{1,18}"


register_converter(_Id, "id")

# Fragments link to these relatively, so every page of a campaign sits directly under it.
_campaign = [
    path("", play.page, name="campaign"),
    path("screen", play.table_screen, name="screen"),
    path("manifest", home_screen.manifest),
    path("act", play.act),
    path("preview", play.preview),
    path("log", play.older_entries),
    path("rules", rulebook.page),
    path("print", printing.page),
    path("house-rules", house_rules.page),
    path("preview/house-rules", house_rules.trial),
    path("dialogs/<slug:name>", dialogs.dialog),
    path("invite", seats.invite),
    path("screen/invite", seats.invite_on_screen),
    path("seats/<id:player_id>", seats.seat),
    path("knocks/<id:knock_id>", seats.answer_knock),
    path("odds", odds.page),
    path("journal", journal.recap),
    path("journal/recap.md", journal.share),
    path("journal/note", journal.note),
    path("journal/delete-note", journal.delete_note),
    path("search", journal.search_log),
    path("history", journal.history),
    path("settings", housekeeping.page, name="settings"),
    path("settings/invite-gm", housekeeping.invite_gm),
    path("settings/remove-gm", housekeeping.remove_gm),
    path("settings/archive", housekeeping.archive),
    path("settings/delete", housekeeping.delete),
    path("export", transfers.export),
    path("bestiary", bestiary.page, name="bestiary"),
    path("bestiary/choices", bestiary.choices),
    path("bestiary/clear", bestiary.clear),
    path("import", creature_import.page),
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
    path("campaigns/import", transfers.bring_in, name="import_campaign"),
    path("join/<token>", joining.join, name="join"),
    path("knock/<token>", joining.wait, name="knock"),
    path("seat/<token>", joining.seat_link, name="seat_link"),
    path("screen/<token>", joining.screen_link, name="screen_link"),
    path("gm/<token>", accounts.gm_link, name="gm_link"),
    path("set-up/<token>", accounts.set_up, name="set_up"),
    path("sign-in/<token>", accounts.sign_in_link, name="sign_in_link"),
    path("sign-in", auth.LoginView.as_view(template_name="pages/sign_in.html"), name="sign_in"),
    path("sign-out", accounts.sign_out, name="sign_out"),
    path("account", accounts.page, name="account"),
    path("account/token", accounts.replace_token, name="replace_token"),
    path("backups", backups.page, name="backups"),
    path("backups/fresh", backups.fresh, name="fresh_backup"),
    path("backups/<name>", backups.kept, name="kept_backup"),
    path("decks/", decks.page, name="decks"),
    path("decks/import", deck_import.page, name="import_deck"),
    path("decks/<id:deck_id>/csv", decks.download, {"ending": "csv"}, name="deck_csv"),
    path("decks/<id:deck_id>/xlsx", decks.download, {"ending": "xlsx"}, name="deck_xlsx"),
    path("decks/<id:deck_id>/delete", decks.delete, name="delete_deck"),
    path("decks/<id:deck_id>/print", decks.printable, name="print_deck"),
    path("healthz", health.healthz),
    # The admin's own would leave that GM's streams open.
    path("admin/logout/", accounts.sign_out),
    path("admin/", admin.site.urls),
]

handler400 = "tracker.errors.bad_request"
handler403 = "tracker.errors.forbidden"
handler404 = "tracker.errors.not_found"
handler500 = "tracker.errors.server_error"
