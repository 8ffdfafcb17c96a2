// Gets from the static first frame to running Python, or to a message that says why not.
import { holdEarlyTap } from "./early-tap.js";
import { Failure, reportPythonErrors, showFailure } from "./failure.js";

// The address that the page's PyScript config gives as its interpreter.
const INTERPRETER = "interpreter://runtime/pyodide.js";

/**
 * Resolves with whether the game started. `openSource` gives where the files come from:
 * - `response(name)` and `address(name)` give one file, each as soon as it can;
 * - `arrived` resolves when all have come whole, or rejects with the Failure that says why not.
 */
export async function start(openSource) {
  holdEarlyTap();
  reportPythonErrors();
  try {
    if (typeof WebAssembly !== "object") throw new Failure("noWebAssembly");
    const source = await openSource();
    const parts = Promise.all([
      source.response("wasm").then((response) => WebAssembly.compileStreaming(response)),
      source.response("stdlib").then(readBytes),
      source.response("game").then(readBytes),
      source.address("runtime").then(importRuntime),
      source.address("pyodide").then(runScript),
    ]);
    // The source speaks first: "cut short" explains more than the syntax error that it causes.
    parts.catch(() => {});
    await source.arrived;
    const [wasm, stdlib, game, runtime] = await parts;
    await runtime.run({ wasm, stdlib, game });
    if (history.state?.startFailed) history.replaceState(null, "");
    return true;
  } catch (error) {
    showFailure(error);
    history.replaceState({ startFailed: true }, "");
    return false;
  }
}

async function readBytes(response) {
  return new Uint8Array(await response.arrayBuffer());
}

function importRuntime(address) {
  // PyScript takes a blob: address for a version number, so it is given another name for it.
  const textContent = JSON.stringify({ imports: { [INTERPRETER]: address } });
  addScript({ type: "importmap", textContent });
  return import(address);
}

function runScript(src) {
  return new Promise((onload, onerror) => addScript({ src, onload, onerror }));
}

function addScript(properties) {
  document.head.append(Object.assign(document.createElement("script"), properties));
}
