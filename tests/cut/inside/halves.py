"""A pytest plugin with which two processes share the tests, turn about."""

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--half", type=int, choices=(1, 2), help="run every other test")


@pytest.hookimpl(trylast=True)  # Once the marks have left some out.
def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    if half := config.getoption("half"):
        config.hook.pytest_deselected(items=items[half % 2 :: 2])
        items[:] = items[half - 1 :: 2]
