// Runs one step of in_pyodide/ and prints the bytes that it returns. Bytecode is only good for
// the Python that compiled it, and only that Python knows what it imports.
import { readdirSync, readFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import { loadPyodide } from "pyodide";

const { step, stdlib, ...request } = await json(process.stdin);

// Node would quote the line that threw, which in Pyodide's script is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

// This step is over before optimising the interpreter would pay.
if (step === "trace_game") setFlagsFromString("--liftoff-only");

// Column numbers only serve to underline source in a traceback, and no source is shipped.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
// Pyodide would work this out from a stack trace, and trips over brackets in a folder's name.
const indexURL = fileURLToPath(new URL(".", import.meta.resolve("pyodide")));
const pyodide = await loadPyodide({ indexURL, stdLibURL: stdlib, env });
pyodide.setStdout({ batched: console.error });

// Just enough of a page for PyScript's package, and the game, to be imported.
const { default: pyscript } = await import(
  new URL("stdlib/pyscript.js", import.meta.resolve("@pyscript/core"))
);
globalThis.document = {};
pyodide.registerJsModule("_parts", { load: {} });
pyodide.registerJsModule("_pyscript", { PyWorker: {}, js_import: {} });
pyodide.registerJsModule("polyscript", {
  config: {},
  js_modules: {},
  lazy_py_modules: {},
  storage: {},
  workers: {},
});

pyodide.FS.mkdir("in_pyodide");
const folder = new URL("in_pyodide/", import.meta.url);
for (const name of readdirSync(folder).filter((name) => name.endsWith(".py"))) {
  pyodide.FS.writeFile(`in_pyodide/${name}`, readFileSync(new URL(name, folder)));
}
const { run } = pyodide.pyimport(`in_pyodide.${step}`);
process.stdout.write(run(JSON.stringify({ ...pyscript, ...request })).toJs());
