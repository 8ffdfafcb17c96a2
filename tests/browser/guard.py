"""Fails a test on any console error, page error or request outside the game's own folder."""

import re

from playwright.sync_api import BrowserContext, ConsoleMessage, Request

IN_MEMORY = ("about:", "blob:", "data:")


class Guard:
    """`watch` any number of contexts, then `check` after each test."""

    def __init__(self, *allowed: str) -> None:
        self._allowed = [*IN_MEMORY, *allowed]
        self._expected: list[str] = []
        self._errors: list[str] = []
        self._outside: list[str] = []

    def watch(self, context: BrowserContext) -> BrowserContext:
        context.on("console", self._on_console)
        context.on("weberror", lambda event: self._errors.append(f"page error: {event.error}"))
        context.on("request", self._on_request)
        return context

    def allow(self, address: str) -> None:
        """Let the page request whatever starts with this address."""
        self._allowed.append(address)

    def expect(self, *patterns: str) -> None:
        """Until the next check, errors may match these regular expressions, and one must."""
        self._expected += patterns

    def check(self) -> None:
        """Fail on what happened since the last check, and start afresh."""
        errors, outside, expected = self._errors[:], self._outside[:], "|".join(self._expected)
        for seen in (self._errors, self._outside, self._expected):
            seen.clear()
        unexpected = [error for error in errors if not (expected and re.search(expected, error))]
        assert not unexpected + outside, "\n".join(unexpected + outside)
        assert errors or not expected, f"no error matched {expected}"

    def _on_console(self, message: ConsoleMessage) -> None:
        if message.type == "error":
            self._errors.append(f"console error: {message.text}")

    def _on_request(self, request: Request) -> None:
        if not request.url.startswith(tuple(self._allowed)):
            self._outside.append(f"outside request: {request.url}")
