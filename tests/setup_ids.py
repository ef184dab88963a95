"""Names the setups for the tests that are too slow to run on every one."""

FIXED_CARD_IDS = ("jk9pp", "random-any", "ghostface", "synthergy", "classic")
NORMAL_IDS = ("normal", "c9pp", "lovers")
"""The Newbie and Open setups are all one class. These cover a list, a table and no nights."""
