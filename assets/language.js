// Puts the first frame and the start-up messages into the player's language before Python is there.
// The markup is English. Its texts are noted as they stand, so that any language can replace them.
/* global LANGUAGES -- from assets/locales/, by way of the build */
{
  const page = document.documentElement;
  const LABELS = ["aria-label", "placeholder", "alt"];
  const originals = [];
  const earlyTexts = {};
  let current = "en", currentTexts = {};

  const saved = () => {
    try {
      return JSON.parse(localStorage.getItem("picnic-pairs:first-frame")).language;
    } catch {
      return ""; // There is none, or site data is blocked.
    }
  };

  const base = (tag) => tag.split("-")[0].toLowerCase();
  const tags = Object.keys(LANGUAGES);
  const closest = (wanted) =>
    tags.find((tag) => tag.toLowerCase() === wanted.toLowerCase()) ??
    tags.find((tag) => base(tag) === base(wanted));

  const note = (node) => {
    const english = node.nodeValue.trim().replace(/\s+/g, " ");
    if (english) originals.push([node, english, node.nodeValue.match(/^\s*|\s*$/g), node.parentNode, [...node.parentNode?.childNodes ?? []]]);
  };

  const write = (noted) => {
    for (const [node, english, [before, after = ""], parent, siblings] of noted) {
      // A browser's page translator puts <font> elements in place of the text.
      if (parent?.querySelector(":scope > font")) parent.replaceChildren(...siblings);
      node.nodeValue = before + (currentTexts[english] ?? english) + after;
    }
  };

  const noteAll = (element) => {
    if (element.matches('script, style, noscript, svg, [translate="no"]')) return;
    for (const name of LABELS) if (element.hasAttribute(name)) note(element.getAttributeNode(name));
    for (const child of element.childNodes) {
      if (child.nodeType === Node.TEXT_NODE) note(child);
      else if (child.nodeType === Node.ELEMENT_NODE) noteAll(child);
    }
  };

  const language = {
    all: LANGUAGES,

    /** The player's setting if there is one, or else the first of the browser's that we have. */
    choose: (setting) => [String(setting ?? ""), ...navigator.languages].map(closest).find(Boolean) ?? "en",

    /** For the messages that come before Python. */
    say: (english) => currentTexts[english] ?? english,

    /** A language's own small script hands in its texts for the first frame and those messages. */
    learn(tag, texts) {
      earlyTexts[tag] = texts;
    },

    /** `texts` is from English to that language. */
    show(tag, texts) {
      if (tag === "en" && current === "en") return;
      current = page.lang = tag;
      currentTexts = texts;
      page.dir = LANGUAGES[tag].direction;
      write(originals);
    },

    /** For markup that comes late. */
    add(fragment) {
      const known = originals.length;
      for (const element of fragment.children) noteAll(element);
      write(originals.slice(known));
    },

    /** Call once the page's markup is all there. */
    begin() {
      noteAll(document.body);
      if (first in earlyTexts) language.show(first, earlyTexts[first]);
      page.removeAttribute("data-translating");
    },
  };

  const first = language.choose(saved());
  page.toggleAttribute("data-translating", first !== "en");
  window.pageLanguage = language;
  // Written into the page, so that it runs before the first paint.
  if (LANGUAGES[first].script) document.write(`<script src="${LANGUAGES[first].script}"></script>`);
}
