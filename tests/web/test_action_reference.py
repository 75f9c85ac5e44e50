from scripts import action_reference


def test_the_reference_lists_todays_actions():
    """If not, run: python -m scripts.action_reference"""
    assert action_reference.PAGE.read_text("utf-8") == action_reference.text()
