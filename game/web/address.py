"""What the page's address opens: a link, an edition or a locked game."""

from collections.abc import Callable

from pyscript import window

from game.play import events, intents
from game.play.events import Event
from game.play.links.deal_links import is_link
from game.play.session import Session
from game.problems import Problem
from game.web import edition
from game.web.input.back import BackButton
from game.web.platform import parts
from game.web.sharing import own_address


class Address:
    def __init__(self, back: BackButton, send: Callable[[intents.Intent], None]) -> None:
        self._back, self._send = back, send

    async def open(self, session: Session, *, is_first: bool) -> list[Event]:
        """A deck is opened before any lock, which would refuse it."""
        address, link = own_address(), window.location.hash
        locked_on = session.saves.player.locked_on(address)
        is_locked = locked_on is not None or (edition.opens_locked() and is_first)
        if is_link(link) and not is_locked:
            self._back.forget_link()
            happened = session.handle(intents.Follow(link))
        else:
            happened = await edition.open_edition(session)
        await session.caught_up()
        if is_locked:
            self._back.kept_link = link if is_link(link) else ""
            if locked_on:
                await session.saves.library.load(locked_on.deck)
            is_here = await parts.fetch("lock")
            happened += session.handle(intents.Lock(address, on=locked_on))
            happened += [] if is_here else session.handle(intents.Tell(Problem.PART_MISSING))
        return happened

    def follow(self, link: str) -> None:
        self._back.forget_link()
        self._send(intents.Follow(link))

    async def open_in_newer_release(self, link: str) -> None:
        from game.web.release import fetch_newer

        self._back.keep_link(link)
        self._send(intents.Tell(events.Working.UPDATING))
        problem = await fetch_newer()
        if link == self._back.kept_link and (problem or not self._back.reload_once(link)):
            self._send(intents.Tell(problem or Problem.RELEASE_NOT_HOSTED))
