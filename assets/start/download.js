// Downloads all the runtime files at once, and names the cause when one does not arrive whole.
import { Failure } from "./failure.js";
import { showProgress } from "./progress.js";

const STALLED_AFTER_MS = 15_000;

const ACCEPTED_TYPES = {
  "application/wasm": /^application\/wasm$/,
  "text/javascript": /javascript/,
  // Anything but a web page, which is a Wi-Fi login or a host's answer to any unknown address.
  "application/octet-stream": /^(?!text\/html)/,
};

/** `files` gives each file's `url`, `size` and `type`. */
export function download(files) {
  const total = Object.values(files).reduce((sum, file) => sum + file.size, 0);
  // After a failure the HTTP cache may hold the bad copy. History keeps that fact over a reload.
  const cache = history.state?.startFailed ? "reload" : "default";
  const responses = {};
  let received = 0;
  let stallTimer;

  const arrived = new Promise((resolve, reject) => {
    function advance(bytes) {
      received += bytes;
      showProgress(received / total);
      clearTimeout(stallTimer);
      stallTimer = setTimeout(() => reject(new Failure("stalled")), STALLED_AFTER_MS);
    }

    advance(0);
    const counts = Object.entries(files).map(async ([name, file]) => {
      responses[name] = request(file, cache);
      // A copy is counted, since only the original carries the browser's cache of compiled code.
      await countBytes(file, (await responses[name]).clone(), advance);
    });
    Promise.all(counts).then(resolve, reject);
  }).finally(() => clearTimeout(stallTimer));

  return {
    arrived,
    response: (name) => responses[name],
    async address(name) {
      const { url, size } = files[name];
      const response = await responses[name];
      const script = await response.blob();
      if (script.size !== size) await arrived; // Half a script is never run.
      // By its own address a script is compiled once for many visits, but it is also requested
      // again, which costs nothing only if the HTTP cache has it.
      const cached = /max-age=[1-9]/.test(response.headers.get("Cache-Control"));
      return cached ? new URL(url, location).href : URL.createObjectURL(script);
    },
  };
}

async function request({ url, type }, cache) {
  const response = await fetch(url, { cache }).catch(() => {
    throw new Failure("unreachable", url);
  });
  if (response.status === 404) throw new Failure("missing", url);
  if (!response.ok) throw new Failure("refused", `${url}: ${response.status}`);

  const sent = response.headers.get("Content-Type") ?? "";
  if (!ACCEPTED_TYPES[type].test(sent)) throw new Failure("wrongType", `${url}: ${sent}`);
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
