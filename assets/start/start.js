// Gets from the static first frame to running Python, or to a message that says why not.
import { holdEarlyTap } from "./early-tap.js";
import { Failure, reportPythonErrors, showFailure } from "./failure.js";

// The address that the page's PyScript config gives as its interpreter.
const INTERPRETER = "interpreter://runtime/pyodide.js";

/**
 * `load(readers)` must pass each runtime file, as a Response, to the reader of the same name,
 * and resolve with their results by name. Resolves with whether the game started.
 */
export async function start(load) {
  holdEarlyTap();
  reportPythonErrors();
  try {
    if (typeof WebAssembly !== "object") throw new Failure("noWebAssembly");
    const { runtime, ...files } = await load({
      wasm: (response) => WebAssembly.compileStreaming(response),
      runtime: importRuntime,
      stdlib: readBytes,
      game: readBytes,
    });
    await runtime.run(files);
    return true;
  } catch (error) {
    showFailure(error);
    return false;
  }
}

async function readBytes(response) {
  return new Uint8Array(await response.arrayBuffer());
}

async function importRuntime(response) {
  const address = URL.createObjectURL(await response.blob());
  // PyScript takes a blob: address for a version number, so it is given another name for it.
  const importMap = document.createElement("script");
  importMap.type = "importmap";
  importMap.textContent = JSON.stringify({ imports: { [INTERPRETER]: address } });
  document.head.append(importMap);
  return import(address);
}
