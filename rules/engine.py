"""The one write path. Forms, the command bar and the API all end in `perform`."""

from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass, replace
from random import Random, SystemRandom
from typing import Any

from django.db.models import QuerySet
from django.dispatch import Signal

from rules import actions, campaigns, gate, history, log, spares, store, visibility
from rules.actions.base import Action, Amendment, Move
from rules.actions.log import Redo, Undo
from rules.dice import Dice, Roll, Unrolled
from rules.journal import indexing
from rules.models import Entry, Receipt
from rules.permissions import Permissions
from rules.play import Play
from rules.prepared import Prepared
from rules.refusals import Forbidden, Malformed
from rules.story import Fact, Span
from rules.table import Table
from rules.viewer import Viewer
from rules.wording import count

MAX_KEY_LENGTH = 200

# Sent inside the transaction with `table`, as a fresh read would find it, and the `entries`
# that were added or changed.
table_changed = Signal()

Reply = dict[str, Any]


@Prepared
def _receipts(campaign_id: int, author: str, key: str) -> QuerySet[Receipt]:
    return Receipt.objects.filter(campaign_id=campaign_id).filter(author=author, key=key)


@dataclass
class _Result:
    reply: Reply
    entries: list[Entry]


def perform(
    campaign_id: int,
    actor: Viewer,
    request: Mapping[str, Any],
    *,
    key: str = "",
    random: Random | None = None,
) -> Reply:
    """Carry out one action, whole or not at all. A repeated `key` gets the first reply."""
    if len(key) > MAX_KEY_LENGTH or not key.isprintable():
        raise Malformed(f"A request key is at most {MAX_KEY_LENGTH} printable characters.")
    with ExitStack() as around_the_commit, gate.in_turn(), gate.writing():
        campaign = store.find(campaign_id, lock=True)
        if key and _receipts.finds(campaign_id, actor.key, key):
            first_reply: Reply = _receipts(campaign_id, actor.key, key)[0].reply
            return first_reply
        campaigns.check_playable(campaign)
        table = spares.take(campaign) or store.load(campaign)
        action = _admit(table, actor, request)
        if not isinstance(action, Move):
            around_the_commit.enter_context(log.refusing_misfits())
        result = _carry_out(table, actor, action, random or SystemRandom())
        if key:
            Receipt.objects.create(campaign=campaign, author=actor.key, key=key, reply=result.reply)
        table.drop_history()
        changed = {change["id"] for entry in result.entries for change in entry.changes}
        table_changed.send(None, table=spares.give_back(table, changed), entries=result.entries)
    return result.reply


def preview(
    campaign_id: int, actor: Viewer, request: Mapping[str, Any]
) -> tuple[visibility.Line, ...]:
    """What an action would tell, up to its first roll or draw. Nothing is saved."""
    table, _ = store.read(campaign_id)
    # With a typed roll, a player could feel out a foe's defenses and leave no trace.
    Permissions(table, actor).gm()
    action = _admit(table, actor, request)
    play = Play(table, actor, Dice(None), action.override)
    if isinstance(action, Undo | Redo):
        entry = _meant(table, actor, action)
        play.tell(f"{action.verb}: ", log.retell(table, actor, entry))
    elif isinstance(action, Move) and action.amendment(table) is None:
        try:
            action.fetch(table, actor)
            action.run(play)
        except Unrolled as stop:
            play.tell(*action.outline(play), Span(f"The server {stop}.", style="quiet"))
    else:
        raise Malformed("An amendment has no preview.")
    return visibility.read(play.facts, table, actor)


def _admit(table: Table, actor: Viewer, request: Mapping[str, Any]) -> Action:
    action = actions.build(table, actor, request)
    may = Permissions(table, actor)
    may.act(override=action.override)
    if not action.open_to_onlookers:
        may.play()
    action.authorize(may)
    return action


def _carry_out(table: Table, actor: Viewer, action: Action, random: Random) -> _Result:
    if isinstance(action, Undo | Redo):
        return _rewind(table, actor, action)
    if amendment := action.amendment(table):
        return _amend(table, actor, amendment, action.override, random)
    assert isinstance(action, Move)
    action.fetch(table, actor)
    before, entry = history.capture(table), _open_entry(table, actor, action)
    play = Play(table, actor, Dice(random), action.override)
    action.run(play)
    return _record(play, before, entry)


def _rewind(table: Table, actor: Viewer, action: Undo | Redo) -> _Result:
    entry = _meant(table, actor, action)
    log.check_may_rewind(actor, entry)
    entries = [entry]
    if isinstance(action, Undo):
        entries = log.with_dependents(table, actor, entry, allowed=action.cascade)
    store.recall(table, (change for one in entries for change in one.changes))
    before = history.capture(table)
    touched = {one.id: one for one in entries}
    for one in entries:
        (log.undo if isinstance(action, Undo) else log.redo)(table, actor, one)
        if one.amends_id:
            original = touched.get(one.amends_id) or log.versions(one)[1]
            original.amended = not one.undone
            touched[original.id] = original
    store.save(table, history.compare(before, history.capture(table)))
    Entry.objects.bulk_update(
        touched.values(), ["undone_at", "undone_by", "fingerprint", "amended"], batch_size=100
    )
    done = "Undone" if entry.undone else "Redone"
    if len(entries) > 1:
        done += f", with {count(len(entries) - 1, 'later entry', 'later entries')}"
    reply = {"entry": entry.id, "summary": f"{done}: {log.retell(table, actor, entry)}"}
    return _Result(reply, list(touched.values()))


def _meant(table: Table, actor: Viewer, action: Undo | Redo) -> Entry:
    if action.entry is not None:
        return log.find(table, actor, action.entry)
    return (log.latest_standing if isinstance(action, Undo) else log.latest_undone)(table, actor)


def _amend(
    table: Table, actor: Viewer, amendment: Amendment, override: bool, random: Random
) -> _Result:
    """Take an entry back and work it out again, as one new entry that stands on the old."""
    old = log.find(table, actor, amendment.entry)
    if amendment.rewrites:
        log.check_may_rewind(actor, old)
    log.with_dependents(table, actor, old, allowed=False)
    versions = log.versions(old)
    action = actions.amended(table, old.request, amendment.fields)
    if action.override and not actor.is_gm:
        # Worked out again, the overruling would also cover what the player now spends.
        raise Forbidden("The GM overruled a rule in that entry, so only the GM can change it.")
    action.override |= override
    kept = _kept_rolls(old, amendment)

    store.recall(table, (change for version in versions for change in version.changes))
    author = Viewer.from_key(versions[-1].author, versions[-1].author_name)
    action.fetch(table, author)
    before = history.capture(table)
    for version in versions:
        history.revert(table, version.changes)
    if amendment.rewrites:
        action.authorize(Permissions(table, actor))
    play = Play(table, author, Dice(random, kept), action.override, listener=actor)
    play.subjects |= set(old.subjects)
    with log.back_at(table, old):
        entry = _open_entry(table, actor, action)
        action.run(play)

    entry.amends, old.amended = old, True
    old.save(update_fields=["amended"])
    result = _record(play, before, entry)
    result.entries.append(old)
    return result


def _kept_rolls(old: Entry, amendment: Amendment) -> list[Roll]:
    rolls = {roll.key: roll for roll in old.rolled}
    for key, total in amendment.dice.items():
        if key not in rolls:
            raise Malformed("That entry holds no such roll.", f"dice.{key}")
        rolls[key] = rolls[key].retyped(total, f"dice.{key}")
    if amendment.twist:
        key, twist = amendment.twist(old.rolled)
        rolls[key] = replace(rolls[key], twists=[*rolls[key].twists, twist])
    return list(rolls.values())


def _open_entry(table: Table, actor: Viewer, action: Action) -> Entry:
    return Entry(
        campaign_id=table.campaign.id,
        author=actor.key,
        author_name=actor.name,
        action=action.verb,
        request=action.as_request(),
        clock=table.clock,
        session=table.campaign.session,
        turn=log.turn_of(table),
    )


def _record(play: Play, before: history.Capture, entry: Entry) -> _Result:
    table = play.table
    changed = history.compare(before, history.capture(table))
    store.check_loadable(table, changed)
    entry.changes = [change for _, change in changed]
    entry.subjects = sorted(history.subjects_of(changed) | play.subjects)
    entry.rolls = list(play.dice.rolls.values())
    entry.left_to_chance = play.dice.left_to_chance
    reader = play.listener or play.actor
    entry.set_facts(play.facts or [Fact((Span("Nothing changes."),), visibility.only(reader))])
    indexing.index(table, entry)
    store.save(table, changed)
    entry.save(force_insert=True)
    summary = log.retell(table, reader, entry)
    return _Result({"entry": entry.id, "summary": summary, **play.reply}, [entry])
