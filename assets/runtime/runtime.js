// PyScript and Pyodide's loader in one module. PyScript starts as soon as it is imported, and takes
// this same module as its interpreter: that is the only way to choose Pyodide's options.
import { hooks } from "@pyscript/core/js";
import { loadPyodide as loadStockPyodide } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import { downloaded } from "./downloaded.js";

export { version } from "pyodide";

const GAME_MODULES = "/lib/game";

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
    hooks.main.onAfterRun.add(({ interpreter }) => {
      interpreter.pyimport("sitecustomize").finish_start();
      resolve();
    });
    beginLoading();
  });
}

export async function loadPyodide(options) {
  await mayLoad;
  try {
    // Without this, Pyodide would go looking for the script by itself.
    if (!globalThis._createPyodideModule) throw new Error("Pyodide's script did not run");
    const lockFileContents = { info, packages: {} };
    const pyodide = await loadStockPyodide({ ...options, lockFileContents });
    pyodide.FS.writeFile(GAME_MODULES, downloaded.game, { canOwn: true });
    pyodide.pyimport("sitecustomize").add_modules(GAME_MODULES);
    return pyodide;
  } catch (error) {
    downloaded.reject(error);
    throw error;
  }
}
