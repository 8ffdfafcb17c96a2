"""The editor's fold for each side's language, and for what the browser can say of them."""

from collections.abc import Mapping
from typing import NamedTuple

from game.decks.deck import Languages
from game.decks.languages import UNDETERMINED, known
from game.present.heard.voices import Offer
from game.present.text import _, dotted, locale, sentences

# A deck may bring any other, which is then offered too.
OFFERED = (
    "af am ar az be bg bn bs ca cs cy da de el en en-GB en-US eo es es-MX et eu fa fi fil fr fr-CA "
    "ga gd gl gu ha haw he hi hr hu hy id is it ja ka kk km kn ko ku la lo lt lv mi mk ml mn mr ms "
    "mt my ne nl no pa pl ps pt-BR pt-PT ro ru si sk sl so sq sr sv sw ta te th tr uk ur uz vi yi "
    "yo yue zh zh-TW zu"
)


class Fold(NamedTuple):
    line: str  # On its button,
    hint: str  # and under that.
    label: str
    note: str
    asks: bool  # Whether online voices may be used.


def options(languages: Languages) -> dict[str, str]:
    """Each language's name by its tag. The page sorts them."""
    tags = (*OFFERED.split(), *filter(known, languages))
    return {tag: _capitalised(locale().language(tag)) for tag in tags}


def not_set() -> tuple[str, str]:
    return UNDETERMINED, _("Not set")


def fold(languages: Languages, offers: Mapping[str, Offer], allows_online: bool) -> Fold:
    """`offers` is for those of the languages that would be spoken."""
    online, none = (
        [locale().language(tag) for tag, offer in offers.items() if offer is kind]
        for kind in (Offer.ONLINE, Offer.NONE)
    )
    named = [_capitalised(locale().language(t)) if known(t) else not_set()[1] for t in languages]
    line = dotted(*named) if any(map(known, languages)) else ""
    hint = _("No voice") if none else ""
    if online and not allows_online:
        hint = _("Online voice?")
    note = sentences(
        *(_("This device has no voice for {language}.", language=name) for name in none),
        *(_("This device has only an online voice for {language}.", language=n) for n in online),
        _("With it, the cards' words go to the maker of your browser.") if online else "",
    )
    return Fold(
        line or _("Languages"),
        hint,
        " ".join(filter(None, (_("Languages"), line, hint))),
        note or _("A side in another language than the game's is spoken as its card turns."),
        bool(online),
    )


def _capitalised(name: str) -> str:
    return name[:1].upper() + name[1:]
