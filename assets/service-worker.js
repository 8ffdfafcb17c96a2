// Keeps one whole release for offline play. The build defines RELEASE, and FILES: name → hash.
//
// A page loads all that it will ever need at start, and every name but the page's own carries a
// content hash. So a new worker can step in at any time: a round in play is not touched, and the
// next visit gets the new page.
/* global FILES, RELEASE */

const SCOPE = registration.scope;
// Other sites share this origin on GitHub Pages, perhaps another copy of the game among them.
const CACHE_PREFIX = `picnic-pairs ${SCOPE} `;
const CACHE = CACHE_PREFIX + RELEASE;
const PAGE = "./";

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.method !== "GET" || !address.startsWith(SCOPE)) return;
  const name = address.slice(SCOPE.length);
  if (name === "" || name === "index.html") event.respondWith(respondWithPage(event));
  else if (name in FILES || request.mode !== "navigate") event.respondWith(respond(name, request));
});

/** Nothing is stored until everything has arrived, so a broken update changes nothing. */
async function install() {
  const names = Object.keys(FILES);
  const responses = await Promise.all(names.map(fetchChecked));
  const cache = await caches.open(CACHE);
  const keep = (name) => cache.put(name, responses[names.indexOf(name)]);
  await Promise.all(names.filter((name) => name !== PAGE).map(keep));
  await keep(PAGE); // Last, so that a kept page always has all its files.
  await skipWaiting();
}

/** Takes the copy that the browser already has, if its hash is right, and else asks the host. */
async function fetchChecked(name) {
  const integrity = FILES[name];
  const kept = await fromOtherRelease(name);
  if (kept && (await hashOf(kept.clone())) === integrity) return kept;
  return fetch(name, { integrity, cache: "force-cache" }).catch(() =>
    fetch(name, { integrity, cache: "reload" }),
  );
}

async function hashOf(response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

async function otherReleases() {
  const names = await caches.keys(); // Oldest first.
  return names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
}

async function fromOtherRelease(name) {
  for (const cacheName of await otherReleases()) {
    const response = await caches.match(name, { cacheName, ignoreVary: true });
    if (response) return response;
  }
}

/** The release before this one stays, for a tab that was still loading it when this one came. */
async function dropOldReleases() {
  const old = (await otherReleases()).slice(0, -1);
  await Promise.all(old.map((name) => caches.delete(name)));
}

async function respondWithPage(event) {
  const kept = await caches.match(PAGE, { cacheName: CACHE, ignoreVary: true });
  if (kept) {
    const headers = { "Content-Type": "text/html", "Server-Timing": "kept-offline" };
    return new Response(kept.body, { headers });
  }
  // Another site on this origin has emptied our cache. If this release is gone from the host
  // too, the next worker is already on its way.
  event.waitUntil(install().catch(() => {}));
  return fetch(event.request);
}

async function respond(name, request) {
  const kept =
    name in FILES
      ? await caches.match(name, { cacheName: CACHE, ignoreVary: true })
      : await fromOtherRelease(name);
  return kept ?? fetch(request);
}
