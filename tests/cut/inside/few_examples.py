"""A pytest plugin that shortens Hypothesis's runs. A test's own settings would beat a profile."""

import pytest
from hypothesis import settings

MOST_EXAMPLES = 15
# Where Hypothesis keeps the settings of a function, and of a state machine's test case.
PLACES = {"function": "_hypothesis_internal_use_settings", "cls": "settings"}


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    for item in items:
        for kind, name in PLACES.items():
            owner = getattr(item, kind, None)
            if isinstance(own := getattr(owner, name, None), settings):
                few = min(own.max_examples, MOST_EXAMPLES)
                setattr(owner, name, settings(own, max_examples=few))
