"""What holds on every screen. The checks share one walk, which is slow."""

import pytest

from tests.browser.play.layout import layout_faults
from tests.browser.play.screens import NO_CLIPBOARD, every_screen
from tests.browser.player import Player
from tools import ROOT

# axe gets real timers, so that the game's clock can stand still while it works.
KEEP_TIMERS = "window.realTimers = [setTimeout, clearTimeout]"
AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8")
LOAD_AXE = f"((setTimeout, clearTimeout) => {{\n{AXE}\n}})(...realTimers)"
NOTE_FOCUS = """window.inPanel = [];
  document.addEventListener("keyup", ({ key }) =>
    key === "Tab" && inPanel.push(document.activeElement.matches(".layer.open, .layer.open *")))"""
RUN_AXE = """async (theme) => {
  document.documentElement.dataset.theme = theme;
  const rules = axe.getRules(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"])
    .filter(({ tags }) => !tags.includes("experimental") && !tags.includes("deprecated"));
  // A theme changes nothing but colours.
  const runOnly = rules.filter(({ tags }) => theme === "light" || tags.includes("cat.color"))
    .map((rule) => rule.ruleId);
  // axe would work out the styles of each closed panel, only to find that it is hidden.
  const closed = [...document.querySelectorAll("dialog:not([open])")]
    .map((panel) => [panel, new Comment()]);
  for (const [panel, mark] of closed) panel.replaceWith(mark);
  const { violations } = await axe.run(
    { runOnly, resultTypes: ["violations"], selectors: false, elementRef: true, preload: false });
  for (const [panel, mark] of closed) mark.replaceWith(panel);
  // axe takes a soft hyphen, which nobody sees, for the end of a word.
  const isNamed = ({ ariaLabel, textContent }) =>
    textContent.includes("\\xad") && ariaLabel.includes(textContent.replaceAll("\\xad", ""));
  return violations.flatMap(({ id, nodes }) => nodes
    .filter(({ element }) => id !== "label-content-name-mismatch" || !isNamed(element))
    .map(({ html }) => `${id}: ${html}`));
}"""


def focus_is_lost(player):
    return player.page.evaluate("document.activeElement === document.body")


def wrongly_exposed(player):
    """A screen reader gets the open panel or the page, and nothing else."""
    player.devtools.send("Accessibility.enable")
    nodes = player.devtools.send("Accessibility.getFullAXTree")["nodes"]
    player.devtools.send("Accessibility.disable")  # Or each layout would update the tree too.
    roles = [node["role"]["value"] for node in nodes if not node["ignored"]]
    exposed = [role for role in roles if role in ("dialog", "main")]
    return None if exposed == ["dialog" if player.panel() else "main"] else f"exposed: {exposed}"


def keys_that_leave_the_panel(player):
    if not player.panel():
        return []
    tabs, keyboard = ["Tab"] * 14, player.page.keyboard
    player.keys(*tabs)
    keyboard.down("Shift")
    player.keys(*tabs)
    keyboard.up("Shift")
    keys = tabs + [f"Shift+{tab}" for tab in tabs]
    inside = player.page.evaluate("inPanel.splice(0)")
    return [(n + 1, key) for n, (key, ok) in enumerate(zip(keys, inside, strict=True)) if not ok]


def faults_by_check(player, *, has_had_input=True):
    found = {
        "focus is lost": has_had_input and focus_is_lost(player),
        "screen reader": wrongly_exposed(player),
        "axe, dark": player.page.evaluate(RUN_AXE, "dark"),
        "axe, light": player.page.evaluate(RUN_AXE, "light"),
        "layout": layout_faults(player),
        # Last, as it moves focus, and some controls show only while they have it.
        "tab leaves the panel": keys_that_leave_the_panel(player),
    }
    return {check: fault for check, fault in found.items() if fault}


@pytest.fixture
def player(new_lasting_context, site_url):
    context = new_lasting_context()
    context.add_init_script(f"{NO_CLIPBOARD}; {KEEP_TIMERS}; {NOTE_FOCUS}")
    player = Player.arrive(context, site_url)
    player.page.add_script_tag(content=LOAD_AXE)
    return player


def test_every_screen_fits_satisfies_axe_and_keeps_focus(player):
    faults = [
        f"{screen}: {check}: {fault}"
        for screen in every_screen(player)
        for check, fault in faults_by_check(player, has_had_input=screen != "opening").items()
    ]
    assert not faults, "\n".join(faults)


def test_each_check_notices_a_fault(player):
    player.press("Pause")
    player.page.add_style_tag(content=".panel { width: 200vw; max-width: none; flex: none }")
    player.page.add_style_tag(content=".panel p { opacity: .3 }")
    player.page.evaluate(
        """() => { document.querySelector(".layer.open").role = "group";
          const dropFocus = () => document.activeElement.blur();
          addEventListener("keyup", dropFocus, true);
          dropFocus() }"""
    )
    assert list(faults_by_check(player)) == [
        *("focus is lost", "screen reader", "axe, dark", "axe, light"),
        *("layout", "tab leaves the panel"),
    ]
