"""Those who left the table hidden or disguised stay that way in the log (T3)."""

from collections.abc import Iterable

from rules.models import Character, Entry
from rules.table import Table


def recall(table: Table, log: Iterable[Entry], others: Iterable[int] = ()) -> None:
    """Load the masks of the departed whom these entries name, and of any `others`."""
    named = {*others, *(character_id for entry in log for character_id in entry.named)}
    unknown = [one for one in named if not table.named(one)]
    # With no id at all Django skips the query, and a page's count would vary with its text.
    gone = Character.objects.filter(id__in=[0, *unknown]).exclude(hidden=False, public_name="")
    table.departed |= {one.id: one for one in gone.defer("sheet", "notes", "gm_notes")}
