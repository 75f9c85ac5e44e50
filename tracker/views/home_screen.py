"""What a phone needs to keep a sheet on its home screen."""

from django.http import HttpRequest, JsonResponse
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.http import require_safe

from rules.models import Campaign
from tracker import access, doors

_ICON_SIZES = (192, 512)
_PAGE_COLOR = "#14120e"


@require_safe
def manifest(request: HttpRequest, campaign_id: int) -> JsonResponse:
    viewer = access.viewer(request, campaign_id)
    page = reverse("campaign", args=[campaign_id])
    described = {
        "id": page,
        "name": Campaign.objects.get(id=campaign_id).name,
        # The personal link, since a home screen's app need not share the browser's cookies.
        "start_url": page if viewer.is_gm else doors.seat_path(viewer.id),
        "scope": "/",
        "display": "standalone",
        "background_color": _PAGE_COLOR,
        "theme_color": _PAGE_COLOR,
        "icons": [
            {"src": static(f"img/icon-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png"}
            for size in _ICON_SIZES
        ],
    }
    return JsonResponse(described, content_type="application/manifest+json")
