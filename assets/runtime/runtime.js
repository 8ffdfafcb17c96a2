// PyScript and Pyodide in one module. PyScript starts as soon as it is imported, and imports this
// same module as its interpreter: that is the only way to choose Pyodide's options.
import { hooks } from "@pyscript/core/js";
import { loadPyodide as loadStockPyodide } from "pyodide";
import "pyodide/pyodide.asm.js";
import { info } from "pyodide/pyodide-lock.json";
import { downloaded } from "./downloaded.js";

export { version } from "pyodide";

const GAME_ARCHIVE = "/lib/game.zip";

let beginLoading;
const mayLoad = new Promise((resolve) => (beginLoading = resolve));

/** Runs main.py on the downloaded files. Rejects if Python cannot start, or if main.py raises. */
export function run(files) {
  return new Promise((resolve, reject) => {
    Object.assign(downloaded, files, { reject });
    hooks.main.onReady.add(({ io }) => {
      // PyScript catches what main.py raises and passes it here, among the lines of sys.stderr.
      io.stderr = (output) => (output instanceof Error ? reject(output) : console.error(output));
    });
    addEventListener("py:done", resolve, { once: true });
    beginLoading();
  });
}

export async function loadPyodide(options) {
  await mayLoad;
  try {
    const pyodide = await loadStockPyodide({
      ...options,
      lockFileContents: { info, packages: {} },
    });
    pyodide.FS.writeFile(GAME_ARCHIVE, downloaded.game, { canOwn: true });
    // This takes the place of the working folder, where PyScript writes its package as source
    // on every start. Python then finds the compiled copy in the standard library instead.
    pyodide.pyimport("sys").path[0] = GAME_ARCHIVE;
    return pyodide;
  } catch (error) {
    downloaded.reject(error);
    throw error;
  }
}
