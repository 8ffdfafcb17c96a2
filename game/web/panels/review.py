"""The Review panel: a finished round, move by move."""

from collections.abc import Sequence

from pyscript import document

from game.play.words import review as words
from game.rules.slips import Verdict, judge
from game.web.buttons import Actions
from game.web.dom import Js, announce, by_id, make, picture, set_attribute, set_text
from game.web.panels.view import PanelView


class ReviewView(PanelView):
    _verdicts: Sequence[Verdict] = ()
    _number = 1

    def bind(self) -> Actions:
        return {
            "review-by": lambda step: self.step_by(int(step)),
            "review-to": lambda number: self.step_to(int(number)),
        }

    def enter(self) -> None:
        self._verdicts = judge(self.session.round)
        set_attribute("review-board", "data-table", self.session.round.setup.table.key)
        steps = (self._step(number, verdict) for number, verdict in enumerate(self._verdicts, 1))
        by_id("timeline").replaceChildren(*steps)
        self._show(1)

    def forget_round(self) -> None:
        by_id("review-board").replaceChildren()
        by_id("timeline").replaceChildren()
        set_text("review-copy", "")

    def step_by(self, step: int) -> None:
        self.step_to(self._number + step)

    def step_to(self, number: int) -> None:
        if 1 <= number <= len(self._verdicts):
            self._show(number)
            announce(f"{by_id('review-heading').textContent}. {by_id('review-copy').textContent}")

    def _show(self, number: int) -> None:
        self._number = number
        round_, verdict = self.session.round, self._verdicts[number - 1]
        set_text("review-heading", words.heading(number, self._verdicts))
        set_text("review-copy", words.explanation(round_, number, verdict))
        set_attribute("review-previous", "aria-disabled", str(number == 1).lower())
        set_attribute("review-next", "aria-disabled", str(number == len(self._verdicts)).lower())
        found = {card for move in round_.moves[:number] if move.matched for card in move.cards}
        cards = (self._card(card, verdict, found) for card in range(round_.setup.table.cards))
        by_id("review-board").replaceChildren(*cards)
        self._mark_timeline()

    def _mark_timeline(self) -> None:
        timeline = by_id("timeline")
        if previous := timeline.querySelector("[aria-current]"):
            previous.removeAttribute("aria-current")
            previous.tabIndex = -1
        step = timeline.children.item(self._number - 1)
        step.ariaCurrent, step.tabIndex = "step", 0
        if timeline.contains(document.activeElement):
            step.focus()
        timeline.scrollTop = step.offsetTop - (timeline.clientHeight - step.offsetHeight) / 2

    def _card(self, card: int, verdict: Verdict, found: set[int]) -> Js:
        looks = {
            "turned": card in verdict.move.cards,
            "forgotten": card == verdict.forgotten,
            "found": card in found,
        }
        shown = " ".join(look for look, applies in looks.items() if applies)
        if not shown:
            return make("span", str(card + 1), cls="mini down")
        motif = picture(self.session.round.setup.deal[card])
        return make("span", motif, cls=f"mini {shown}", data_number=card + 1)

    @staticmethod
    def _step(number: int, verdict: Verdict) -> Js:
        return make(
            "button",
            make("i", cls=f"mark {verdict.mark}"),
            str(number),
            data_action="review-to",
            value=number,
            aria_label=words.step_label(number, verdict),
            tabindex=-1,
        )
