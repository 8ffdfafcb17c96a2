// Starts the game from picnic-pairs.html, whose runtime files follow this script, gzipped and
// in base64. A page opened from file:// may not fetch or import anything beside it.
/* global FILES -- defined by the build */
import { Failure } from "./failure.js";
import { showProgress } from "./progress.js";
import { start } from "./start.js";

async function unpack(name) {
  const gunzip = new DecompressionStream("gzip");
  try {
    const text = atob(document.querySelector(`script[data-file="${name}"]`).textContent);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    const content = await new Response(new Response(bytes).body.pipeThrough(gunzip)).arrayBuffer();
    return new Response(content, { headers: { "Content-Type": FILES[name].type } });
  } catch {
    throw new Failure("incompleteCopy", name);
  }
}

start(async () => {
  showProgress(0);
  await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const responses = Object.fromEntries(Object.keys(FILES).map((name) => [name, unpack(name)]));
  return {
    arrived: Promise.all(Object.values(responses)).then(() => showProgress(1)),
    response: (name) => responses[name],
    address: async (name) => URL.createObjectURL(await (await responses[name]).blob()),
  };
});
