// What the local server sends in place of the service worker. A worker on localhost would show
// stale pages, even to the next project on this port. If one is there already, this removes it.

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(retire()));

async function retire() {
  const prefix = `picnic-pairs ${registration.scope} `;
  const releases = (await caches.keys()).filter((name) => name.startsWith(prefix));
  await Promise.all(releases.map((name) => caches.delete(name)));
  await registration.unregister();
  if (releases.length === 0) return;
  for (const tab of await clients.matchAll()) tab.navigate(tab.url);
}
