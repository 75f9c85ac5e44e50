from django.http import HttpRequest, HttpResponse

from rules.models import Campaign


def healthz(request: HttpRequest) -> HttpResponse:
    """If the database does not answer, the error middleware replies 503."""
    Campaign.objects.exists()
    return HttpResponse("ok\n", "text/plain")
