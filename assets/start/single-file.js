// Starts the game from picnic-pairs.html, whose runtime files follow this script, gzipped and
// in base64. A page opened from file:// may not fetch or import anything beside it.
import { Failure } from "./failure.js";
import { showProgress } from "./progress.js";
import { start } from "./start.js";

async function unpack(name) {
  try {
    const { textContent, dataset } = document.querySelector(`script[data-file="${name}"]`);
    const text = atob(textContent);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
    const content = await new Response(stream).arrayBuffer();
    return new Response(content, { headers: { "Content-Type": dataset.type } });
  } catch (error) {
    // A ReferenceError is a browser too old for DecompressionStream, not a fault of the copy.
    throw error instanceof ReferenceError ? error : new Failure("incompleteCopy", name);
  }
}

start(async (readers) => {
  showProgress(0);
  await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const entries = Object.entries(readers);
  const results = {};
  const readOne = async ([name, read]) => {
    results[name] = await read(await unpack(name));
    showProgress(Object.keys(results).length / entries.length);
  };
  await Promise.all(entries.map(readOne));
  return results;
});
