// Runs one step of in_pyodide/ and prints the bytes that it returns. Bytecode is only good for
// the Python that compiled it, and only that Python knows what it imports.
import { readFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

const { step, stdlib, sources } = await json(process.stdin);

// Column numbers only serve to underline source in a traceback, and no source is shipped.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ stdLibURL: stdlib, env });
pyodide.setStdout({ batched: console.error });

// Just enough of a page for PyScript's package to be imported.
const { default: pyscript } = await import(
  new URL("stdlib/pyscript.js", import.meta.resolve("@pyscript/core"))
);
globalThis.document = {};
pyodide.registerJsModule("_pyscript", { PyWorker: {}, js_import: {} });
pyodide.registerJsModule("polyscript", {
  config: {},
  js_modules: {},
  lazy_py_modules: {},
  storage: {},
  workers: {},
});

pyodide.FS.mkdir("in_pyodide");
for (const name of ["__init__", "archive", step]) {
  const path = `in_pyodide/${name}.py`;
  pyodide.FS.writeFile(path, readFileSync(new URL(path, import.meta.url)));
}
try {
  const { run } = pyodide.pyimport(`in_pyodide.${step}`);
  process.stdout.write(run(JSON.stringify({ ...pyscript, sources })).toJs());
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
