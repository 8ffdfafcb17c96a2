// Starts the game from a web server. The build defines FILES.
/* global FILES */
import { download } from "./download.js";
import { start } from "./start.js";

async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch {
    // Plain http, or site data is blocked: the game plays, but only online.
  }
}

// The worker comes last, so that it finds every file in the HTTP cache and fetches none twice.
start((readers) => download(FILES, readers)).then((started) => started && keepForOffline());
