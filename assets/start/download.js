// Downloads all the runtime files at once, and names the cause when one does not arrive whole.
import { Failure } from "./failure.js";
import { showProgress } from "./progress.js";

const STALLED_AFTER_MS = 15_000;

/** `files` gives each file's `url`, `size` and, where the browser insists on one, `type`. */
export function download(files, readers) {
  const total = Object.values(files).reduce((sum, file) => sum + file.size, 0);
  let arrived = 0;
  let stallTimer;

  return new Promise((resolve, reject) => {
    function advance(bytes) {
      arrived += bytes;
      showProgress(arrived / total);
      clearTimeout(stallTimer);
      if (arrived >= total) return;
      stallTimer = setTimeout(() => reject(new Failure("stalled")), STALLED_AFTER_MS);
    }

    advance(0);
    const results = Object.entries(readers).map(async ([name, read]) => [
      name,
      await downloadOne(files[name], read, advance),
    ]);
    Promise.all(results).then(Object.fromEntries).then(resolve, reject);
  });
}

async function downloadOne(file, read, advance) {
  const response = await request(file);
  // The reader gets the original response: only that carries the browser's cache of compiled code.
  const counting = countBytes(file, response.clone(), advance);
  const reading = read(response);
  // A reader's error comes second, since a file that is cut short explains it better.
  reading.catch(() => {});
  await counting;
  return reading;
}

async function request({ url, type }) {
  // Try again reloads the page, and must not be handed the same bad copy by the HTTP cache.
  const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
  const response = await fetch(url, { cache: reloaded ? "no-cache" : "default" }).catch(() => {
    throw new Failure("unreachable", url);
  });
  if (response.status === 404) throw new Failure("missing", url);
  if (!response.ok) throw new Failure("refused", `${url}: ${response.status}`);

  const sent = response.headers.get("Content-Type") ?? "";
  // A web page in place of a file is a Wi-Fi login, or a host's answer to any unknown address.
  if (sent.includes("text/html") || (type && !sent.includes(type))) {
    throw new Failure("wrongType", `${url}: ${sent}`);
  }
  return response;
}

async function countBytes({ url, size }, response, advance) {
  const reader = response.body.getReader();
  let count = 0;
  for (;;) {
    const { done, value } = await reader.read().catch(() => ({ done: true }));
    if (done) break;
    count += value.length;
    advance(value.length);
  }
  if (count !== size) throw new Failure(count < size ? "cutShort" : "damaged", url);
}
