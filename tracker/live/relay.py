"""Word of a change: to this process's hub at commit, and on PostgreSQL to every other process."""

import asyncio
import json
import logging
import secrets
from contextlib import suppress
from functools import partial
from typing import Any

from django.contrib.auth.models import User
from django.db import Error as DatabaseError
from django.db import connection, transaction
from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver

from rules.engine import table_changed
from rules.models import Entry
from rules.table import Table
from tracker.doors import door_changed
from tracker.live.database import query
from tracker.live.hub import hub
from tracker.live.room import PRESENCE_SECONDS, Room

logger = logging.getLogger(__name__)

CHANNEL = "woundtrack"
_PROCESS = secrets.token_hex(6)


def is_shared() -> bool:
    return connection.vendor == "postgresql"


@receiver(table_changed)
def _on_table_changed(table: Table, entries: list[Entry], **kwargs: Any) -> None:
    campaign = table.campaign
    _notify({"campaign": campaign.id, "revision": campaign.revision})
    advance = partial(Room.advance, table=table, entries=entries)
    transaction.on_commit(partial(hub.tell, campaign.id, advance))


@receiver(door_changed)
def _on_door_changed(campaign_id: int, **kwargs: Any) -> None:
    _notify({"campaign": campaign_id, "door": True})
    transaction.on_commit(partial(hub.tell, campaign_id, Room.check_door))


@receiver([post_save, pre_delete], sender=User)
def _on_account_changed(instance: User, **kwargs: Any) -> None:
    check_doors_of(instance)


def check_doors_of(user: User) -> None:
    """A sign-out, a new password or a closed account ends that GM's streams."""
    for campaign_id in user.campaigns.values_list("id", flat=True):
        _on_door_changed(campaign_id)


async def announce_presence(*rooms: Room) -> None:
    if is_shared() and rooms:
        words = [{"campaign": one.campaign_id, "present": list(one.players_here)} for one in rooms]
        with suppress(DatabaseError):
            await query(partial(_notify, *words))


async def keep_announcing_presence() -> None:
    while True:
        await asyncio.sleep(PRESENCE_SECONDS / 2.5)
        await announce_presence(*hub.rooms.values())
        for campaign_id in hub.rooms:
            hub.tell(campaign_id, Room.count_heads)


async def listen() -> None:
    """One connection for the whole process. The heartbeat finds what came while it was down."""
    import psycopg

    parameters = connection.get_connection_params()
    del parameters["cursor_factory"]
    while True:
        try:
            async with await psycopg.AsyncConnection.connect(autocommit=True, **parameters) as link:
                await link.execute(f"LISTEN {CHANNEL}")
                # After a restart the pool's connections are dead too. Requests would find that
                # out one at a time, and wait longer after each.
                await asyncio.to_thread(connection.pool.check)  # type: ignore[attr-defined]
                for campaign_id in list(hub.rooms):
                    hub.tell(campaign_id, Room.check_door)
                async for notice in link.notifies():
                    _hear(json.loads(notice.payload))
        except psycopg.Error as error:
            logger.warning("Lost the database's notifications; trying again: %s", error)
            await asyncio.sleep(1)


def _notify(*words: dict[str, Any]) -> None:
    """Ids only, and inside the transaction: they are delivered if and when that commits."""
    if is_shared():
        payloads = [json.dumps({"from": _PROCESS, **word}) for word in words]
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, unnest(%s::text[]))", [CHANNEL, payloads])


def _hear(word: dict[str, Any]) -> None:
    room = hub.rooms.get(word["campaign"])
    if room is None or word["from"] == _PROCESS:
        return
    if "revision" in word:
        hub.tell(room.campaign_id, partial(Room.catch_up, revision=word["revision"]))
    elif "door" in word:
        hub.tell(room.campaign_id, Room.check_door)
    else:
        if word["from"] not in room.elsewhere:
            hub.tell(room.campaign_id, announce_presence)
        room.hear_presence(word["from"], word["present"])
        hub.tell(room.campaign_id, Room.count_heads)
