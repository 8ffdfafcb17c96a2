from pyscript import document

from game.present.actions import Action
from game.present.names import face_name
from game.present.panels import review
from game.present.text import locale, number
from game.rules.slips import Verdict
from game.web.panels.view import PanelView
from game.web.platform.dom import Js, by_id, in_languages, make, set_attribute, set_flag, set_text
from game.web.screen.board import ARROWS


class View(PanelView[review.Review]):
    present = staticmethod(review.model)

    def draw(self, model: review.Review) -> None:
        set_attribute("review-board", "data-table", model.table.key)
        by_id("timeline").replaceChildren(*(_step(*each) for each in enumerate(model.steps)))
        self._show(0)

    def forget_round(self) -> None:
        by_id("review-board").replaceChildren()
        by_id("timeline").replaceChildren()
        by_id("review-copy").replaceChildren()

    def act(self, action: Action, value: str) -> None:
        self._step_to(int(value) + (self._index if action is Action.STEP_BY else 0))

    def navigate(self, key: str) -> bool:
        ends = {"Home": 0, "End": len(self.model.steps) - 1}
        self._step_to(ends[key] if key in ends else self._index + _steps_of(key))
        return True

    def _step_to(self, index: int) -> None:
        if 0 <= index < len(self.model.steps):
            self._show(index)
            self.page.live.say(self.model.steps[index].spoken, self.model.languages)

    def _show(self, index: int) -> None:
        self._index, steps = index, self.model.steps
        set_text("review-heading", steps[index].heading)
        by_id("review-copy").replaceChildren(*in_languages(steps[index].copy, self.model.languages))
        set_flag("review-previous", "aria-disabled", index == 0)
        set_flag("review-next", "aria-disabled", index == len(steps) - 1)
        moves = (step.verdict.move for step in steps[: index + 1])
        found = {card for move in moves if move.matched for card in move.cards}
        cards = (self._card(n, steps[index].verdict, found) for n in range(self.model.table.cards))
        by_id("review-board").replaceChildren(*cards)
        self._mark_timeline()

    def _mark_timeline(self) -> None:
        timeline = by_id("timeline")
        if previous := timeline.querySelector("[aria-current]"):
            previous.removeAttribute("aria-current")
            previous.tabIndex = -1
        step = timeline.children.item(self._index)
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
            return make("span", number(card + 1), cls="mini down")
        its_face = self.model.steps[self._index].faces[card]
        face = self.page.faces.element(its_face, self.model.languages.get(face_name(its_face), ""))
        return make("span", face, cls=f"mini {shown}", data_number=number(card + 1))


def _steps_of(arrow: str) -> int:
    """The way that it points along the timeline, which runs as the language does."""
    across, down = ARROWS[arrow]
    return down + (-across if locale().right_to_left else across)


def _step(index: int, step: review.Step) -> Js:
    return make(
        "button",
        make("i", cls=f"mark {step.verdict.mark.value}"),
        number(index + 1),
        data_action=Action.STEP_TO.value,
        value=index,
        aria_label=step.label,
        tabindex=-1,
    )
