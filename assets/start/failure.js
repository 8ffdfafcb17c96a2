// Says in plain words why the game cannot start or go on. The details go to the console.

const NOT_LOADED = "The game didn’t load";

const MESSAGES = {
  unreachable: {
    title: NOT_LOADED,
    text: "Part of the game could not be reached. Check your connection.",
  },
  missing: { title: NOT_LOADED, text: "One of the game’s files is missing from this site." },
  refused: { title: NOT_LOADED, text: "This site could not send one of the game’s files." },
  wrongType: {
    title: NOT_LOADED,
    text: "This site sent one of the game’s files as the wrong type of file.",
  },
  cutShort: { title: NOT_LOADED, text: "One of the game’s files was cut short on its way here." },
  damaged: { title: NOT_LOADED, text: "One of the game’s files arrived damaged." },
  stalled: { title: NOT_LOADED, text: "The download has stalled. Check your connection." },
  incompleteCopy: {
    title: NOT_LOADED,
    text: "This copy of the game is cut short or damaged. Download it again.",
    final: true,
  },
  noWebAssembly: {
    title: "This browser can’t play",
    text: "The game needs WebAssembly, which is missing or switched off in this browser.",
    final: true,
  },
  notStarted: {
    title: "The game didn’t start",
    text: "This browser could not start Python. It may be out of date or short of memory.",
  },
  python: {
    title: "Something went wrong",
    text: "The game ran into an error in its Python code and had to stop.",
  },
};

/** A failure whose cause is known: `kind` names one of the messages. */
export class Failure extends Error {
  constructor(kind, detail = "") {
    super(`${MESSAGES[kind].text} ${detail}`.trim());
    this.kind = kind;
  }
}

/** Other errors, such as a browser extension's, are no reason to stop the game. */
function comesFromPython(error) {
  return error?.name === "PythonError" || Boolean(error?.pyodide_fatal_error);
}

export function reportPythonErrors() {
  const report = (error) => comesFromPython(error) && openPanel(MESSAGES.python);
  addEventListener("error", (event) => report(event.error));
  addEventListener("unhandledrejection", (event) => report(event.reason));
}

export function showFailure(error) {
  console.error(error);
  if (error instanceof Failure) openPanel(MESSAGES[error.kind]);
  else openPanel(comesFromPython(error) ? MESSAGES.python : MESSAGES.notStarted);
}

function openPanel({ title, text, final = false }) {
  const page = document.documentElement;
  if (page.dataset.state === "failed") return;
  page.dataset.state = "failed";

  const panel = document.getElementById("failure");
  const retry = document.getElementById("failure-retry");
  document.getElementById("failure-title").textContent = title;
  document.getElementById("failure-text").textContent = text;
  retry.hidden = final;
  retry.addEventListener("click", () => location.reload());

  for (const child of document.body.children) child.toggleAttribute("inert", child !== panel);
  // What is left of the game must not act on keys, or on a tap on this panel.
  addEventListener("keydown", (event) => event.stopImmediatePropagation(), { capture: true });
  panel.addEventListener("click", (event) => event.stopPropagation());

  panel.hidden = false;
  panel.classList.add("open");
  panel.tabIndex = -1;
  (final ? panel : retry).focus();
}
