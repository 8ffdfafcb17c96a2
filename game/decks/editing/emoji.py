"""Finding emoji by their names and keywords, and giving single words their pictures."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from game.decks.editing.draft import Draft
from game.decks.faces import Emoji, Faces, Text, filled_in, laid_over, without_sound

# Japanese has no spaces, so one of its words may begin anywhere.
UNSPACED = re.compile("[\u3040-\u30ff\u3400-\u9fff]")
BETWEEN_WORDS = re.compile(r"[ \t\-'\u2019\u201c\u201d\u201e\u00ab\u00bb:,()]+")
# Katakana is searched as hiragana, and Arabic without its vowels.
SEARCHED_AS: dict[int, int | None] = {code: code - 0x60 for code in range(0x30A1, 0x30F7)}
SEARCHED_AS |= dict.fromkeys(range(0x64B, 0x656))


class Vocabulary:
    """One language's emoji, as tools/build/emoji.py writes them."""

    def __init__(self, symbols: str, lines: str, plain: Callable[[str], str]) -> None:
        """`plain` takes away case and accents."""
        self._plain = plain
        self._symbols = symbols.split("\n")
        names = [line.partition("\t")[0] for line in lines.split("\n")]
        self.names = dict(zip(self._symbols, names, strict=True))
        self._by_name = {_exactly(name): symbol for symbol, name in reversed(self.names.items())}
        self._searched = list(zip(*map(self._lines, ("\n".join(names), lines)), strict=True))

    def named(self, word: str) -> str | None:
        return self._by_name.get(_exactly(word))

    def ranked(self, typed: str) -> Iterator[tuple[tuple[int, int], str]]:
        """The symbols that hold every word typed, each after its rank. The best is the lowest."""
        wanted = self._lines(typed)[0].split()
        starts = [word if UNSPACED.match(word) else f" {word}" for word in wanted]
        wholes = [f" {word} " for word in wanted]
        for symbol, (name, words) in zip(self._symbols, self._searched, strict=True):
            if symbol == typed.strip():
                yield (0, 0), symbol
            elif starts and starts[0] in words and all(start in words for start in starts):
                tests = ((wholes, name), (wholes, words), (starts, name), (starts, words))
                fits = [all(part in text for part in parts) for parts, text in tests]
                yield (fits.index(True), len(name)), symbol

    def _lines(self, text: str) -> list[str]:
        spaced = BETWEEN_WORDS.sub(" ", self._plain(text).translate(SEARCHED_AS))
        return [f" {line} " for line in spaced.split("\n")]


def _exactly(name: str) -> str:
    """Accents count, but not case, the kind of kana, or Arabic's optional vowels."""
    return name.casefold().translate(SEARCHED_AS).replace("\u2019", "'")


def search(typed: str, vocabularies: Sequence[Vocabulary]) -> Iterator[Emoji]:
    """The best first, each named in the first of these languages that has a name for it."""
    found = (each for vocabulary in vocabularies for each in vocabulary.ranked(typed))
    for symbol in dict.fromkeys(symbol for _rank, symbol in sorted(found, key=lambda f: f[0])):
        yield Emoji(symbol, next(filter(None, (v.names[symbol] for v in vocabularies)), ""))


def single_word(faces: Faces) -> str:
    """Empty unless the pair is a word that is matched with itself."""
    first, second = map(without_sound, filled_in(faces))
    return first.text if isinstance(first, Text) and first == second else ""


def single_words(draft: Draft, slots: Iterable[int]) -> dict[int, str]:
    return {slot: word for slot in slots if (word := single_word(draft.rows[slot].faces))}


def pictures_for(
    words: dict[int, str], vocabulary: Vocabulary, can_draw: Callable[[str], bool]
) -> dict[int, Emoji]:
    """By name alone, since a keyword is often wrong: "table" would get a ping-pong bat."""
    symbols = ((slot, vocabulary.named(word)) for slot, word in words.items())
    return {slot: Emoji(s, words[slot]) for slot, s in symbols if s and can_draw(s)}


def add_pictures(draft: Draft, pictures: dict[int, Emoji]) -> None:
    """As one change. Each word stays where it is, with any sound."""
    cause = object()
    for slot, emoji in pictures.items():
        faces = draft.rows[slot].faces
        side = int(without_sound(faces[0]) == Text(emoji.name))
        draft.put(slot, side, laid_over(faces[side], emoji), cause)
