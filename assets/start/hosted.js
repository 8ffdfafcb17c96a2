// Starts the game from a web server, or from the copy that the service worker keeps.
/* global FILES -- defined by the build */
import { download } from "./download.js";
import { showProgress } from "./progress.js";
import { start } from "./start.js";

/** The worker marks a page that it takes from its cache. Asking the cache would take 30 ms. */
function isKeptOffline() {
  const [navigation] = performance.getEntriesByType("navigation");
  return navigation?.serverTiming?.some(({ name }) => name === "kept-offline");
}

/** The worker has checked these files, and a script run by its address skips being compiled. */
function keptCopy() {
  showProgress(1);
  return {
    response: (name) => fetch(FILES[name].url),
    address: async (name) => new URL(FILES[name].url, location).href,
  };
}

async function keepOffline() {
  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch {
    // Plain http, or site data is blocked: the game plays, but only online.
  }
}

start(() => (isKeptOffline() ? keptCopy() : download(FILES))).then((started) => {
  // Last, so that the worker finds every file in the HTTP cache and fetches none twice.
  if (started) keepOffline();
});
