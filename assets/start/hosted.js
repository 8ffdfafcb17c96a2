// Starts the game from a web server, or from the copy that the service worker keeps.
/* global RELEASE -- defined by the build */
import { download } from "./download.js";
import { start, START_FILES } from "./start.js";
import { watchPart, watchStart } from "./watchers.js";

/** Held until the page goes. The worker deletes no release that a page holds. */
function holdRelease() {
  const name = `picnic-pairs ${new URL(".", document.baseURI)} ${RELEASE}`;
  return navigator.locks.request(name, { mode: "shared" }, () => new Promise(() => {}));
}

async function keepOffline() {
  const { active, installing, waiting } = await navigator.serviceWorker.register("service-worker.js");
  // Waking a worker that is being replaced would hold up the next one.
  if (!installing && !waiting) active.postMessage("refill");
}

/** Both fail on plain http, or where site data is blocked: the game then plays only online. */
async function ifAllowed(step) {
  try {
    await step();
  } catch {
    // There is nothing to tell the player.
  }
}

document.documentElement.dataset.release = RELEASE; // For game/web/release.py.
ifAllowed(holdRelease);
start(() => {
  const watcher = watchStart(START_FILES);
  return (name) => download(name, START_FILES.includes(name) ? watcher : watchPart());
  // Last, so that the worker finds every file in the HTTP cache and fetches none twice.
}).then((started) => started && ifAllowed(keepOffline));
