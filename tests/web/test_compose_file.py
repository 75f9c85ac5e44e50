"""What docker-compose.yml and the Dockerfile promise. test_packaging.py runs their commands."""

import re

import pytest

from tests import compose

IMAGE = compose.FILE.with_name("Dockerfile").read_text()
SETTINGS = {"POSTGRES_PASSWORD": "chosen by the host", "WOUNDTRACK_URL": "http://table.test:8000"}


@pytest.mark.parametrize("missing", SETTINGS)
def test_there_is_no_default_password_or_address(missing):
    refused = compose.config(**SETTINGS | {missing: ""})
    assert (refused.returncode != 0, "in .env" in refused.stderr) == (True, True)


def test_only_the_app_is_published_and_it_waits_for_a_healthy_database():
    services = compose.services(**SETTINGS)
    app, database = services["app"], services["database"]
    assert [name for name, one in services.items() if "ports" in one] == ["app"]
    assert app["depends_on"]["database"]["condition"] == "service_healthy"
    assert "pg_isready" in database["healthcheck"]["test"]
    assert app["healthcheck"]["test"][-1] in IMAGE
    passwords = app["environment"]["PGPASSWORD"], database["environment"]["POSTGRES_PASSWORD"]
    assert set(passwords) == {SETTINGS["POSTGRES_PASSWORD"]}


def test_the_data_is_on_volumes_and_the_app_runs_without_privileges():
    services = compose.services(**SETTINGS)
    assert re.search(r"WOUNDTRACK_DATA=(\S+)", IMAGE)[1] in str(services["app"]["volumes"])
    assert "/var/lib/postgresql/data" in str(services["database"]["volumes"])
    assert re.search(r"useradd --uid (\d+)", IMAGE)[1] == services["app"]["user"] != "0"
    assert services["app"]["cap_drop"] == ["ALL"]
