"""A campaign's own settings: its name and its house rules."""

from pydantic import ConfigDict

from rules.actions.base import Move
from rules.fields import Key, Name
from rules.play import Play


class RenameCampaign(Move):
    verb = "rename_campaign"
    name: Name

    def run(self, play: Play) -> None:
        play.table.campaign.name = self.name
        play.tell(f"The campaign is now called {self.name}.")


class SetOptions(Move):
    """Its fields are the system's options, laid over those of a `preset` if one is named."""

    model_config = ConfigDict(extra="allow")
    verb = "set_options"
    preset: Key = ""

    def run(self, play: Play) -> None:
        campaign = play.table.campaign
        before = campaign.options
        preset = before.preset(self.preset).values if self.preset else {}
        campaign.options = before.changed({**preset, **(self.model_extra or {})})
        for title, setting in campaign.options.differences(before):
            play.tell(f"House rule “{title}”: {setting}.")


ACTIONS = (RenameCampaign, SetOptions)
