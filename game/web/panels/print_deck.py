from pyscript import document, window

from game.decks.deck import Deck
from game.later import Jobs
from game.present.actions import Action, letter_of
from game.present.panels import print_deck
from game.present.panels.print_deck import PAPERS, Order
from game.web.panels.view import PanelView
from game.web.platform.dom import Js, by_id, key_of, listen, make, set_attribute, set_text, show
from game.web.printing.fitting import fit_text
from game.web.printing.pages import pages
from game.web.printing.waiting import until_whole


class View(PanelView[Deck]):
    """The pages stay until it closes, since a phone still reads them after `afterprint`."""

    present = staticmethod(print_deck.model)

    def bind(self) -> None:
        self._order = Order(print_deck.usual_paper(window.navigator.language))
        self._jobs = Jobs()
        self._printout: Js = None
        listen(by_id("print-choices"), "change", self._on_change)
        listen(by_id("print_deck"), "keydown", self._on_key)
        listen(window, "beforeprint", self._on_browsers_print)

    def enter(self) -> None:
        super().enter()
        self._order = self._order._replace(first=1, last=print_deck.MOST_AT_ONCE)

    def draw(self, model: Deck) -> None:
        self._order = order = print_deck.within(self._order, len(model.pairs))
        self._put_away()
        for chosen in (order.paper, order.size):
            by_id(f"print-{chosen}").checked = True
        by_id("print-backs").checked, by_id("print-listed").checked = order.backs, order.listed
        by_id("print-first").value, by_id("print-last").value = order.first, order.last
        show("print-part", print_deck.is_large(model))
        show("backs-note", order.backs)
        count, size = print_deck.summary(model, order)
        set_text("print-count", count)
        set_text("print-size", size)
        set_text("print-whole", print_deck.about_the_whole(model, order))
        preview = pages(print_deck.sheets(model, order)[:1], order, self.page.faces)
        by_id("print-preview").replaceChildren(preview)
        fit_text(preview)

    def leave(self) -> None:
        self._put_away()
        by_id("print-preview").replaceChildren()
        self.page.faces.hold(())

    def act(self, action: Action, value: str) -> None:
        if not by_id("print-now").hasAttribute("aria-busy"):
            self._jobs.start(self._print())

    async def _print(self) -> None:
        if not (printout := self._printout):
            set_attribute("print-now", "aria-busy", "true")
            await until_whole(printout := self._lay_out())
            if printout is not self._printout:  # The panel was closed or changed meanwhile.
                return
            set_attribute("print-now", "aria-busy", None)
        fit_text(printout)
        window.print()

    def _lay_out(self) -> Js:
        order = self._order
        self._printout = pages(print_deck.sheets(self.model, order), order, self.page.faces)
        self._printout.id, self._printout.inert = "printout", True
        # With no margin, the browser has nowhere to put its own header and footer.
        paper = make("style", f"@page {{ size: {PAPERS[order.paper].size}; margin: 0 }}")
        self._printout.prepend(paper)
        document.body.append(self._printout)
        return self._printout

    def _put_away(self) -> None:
        if self._printout:
            self._printout.remove()
        self._printout = None
        set_attribute("print-now", "aria-busy", None)

    def _on_change(self, event: Js) -> None:
        field, order = event.target, self._order
        if field.type != "text":
            chosen = field.value if field.type == "radio" else field.checked
            self._order = order._replace(**{field.name: chosen})
        elif (typed := field.value.strip()).isdecimal():
            self._order = print_deck.moved(order, field.name, int(typed))
        self.draw(self.model)
        count, _size = print_deck.summary(self.model, self._order)
        self.page.live.say(count)

    def _on_key(self, event: Js) -> None:
        if (event.ctrlKey or event.metaKey) and letter_of(key_of(event), event.code) == "p":
            event.preventDefault()
            by_id("print-now").focus()  # Which enters a number that is being typed.
            self.act(Action.PRINT, "")

    def _on_browsers_print(self, _event: Js) -> None:
        """Its own menu will not wait, so it gets what is at hand."""
        if by_id("print_deck").open and not self._printout:
            fit_text(self._lay_out())
