// Picks the emoji out of CLDR's annotated characters, and spells each so that it is drawn in colour.
import { readFileSync } from "node:fs";

// Any Node knows the older emoji, and every newer one is astral and needs no selector.
const EMOJI = /^(?:[\u{1f000}-\u{1faff}]|(?![#*\d])\p{Emoji})/u;
const PLAIN_BY_DEFAULT = /(?!\p{Emoji_Presentation})\p{Emoji}/gu;
// Skin tones, hair, and the middle finger.
const LEFT_OUT = /\p{Emoji_Component}(?<!\u200d)|\u{1f595}/u;

const { characters } = JSON.parse(readFileSync(0, "utf8"));
const kept = characters.filter((each) => EMOJI.test(each) && !LEFT_OUT.test(each));
const spelt = kept.map((each) => [each, each.replace(PLAIN_BY_DEFAULT, "$&\ufe0f")]);
process.stdout.write(JSON.stringify(Object.fromEntries(spelt)));
