// Starts the cut interpreter on the cut standard library, as the page does, and runs pytest in it.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

const { folders, arguments: pytestArguments } = await json(process.stdin);
const given = (name) => join(folders.given, name);

// Node would quote the line that threw, which in Pyodide's script is all of it.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

// With this script already run, Pyodide's loader does not look for the stock one.
const require = createRequire(import.meta.url);
require(given("pyodide.asm.cjs"));
const { info } = require("pyodide/pyodide-lock.json");
const pyodide = await loadPyodide({
  indexURL: folders.given,
  stdLibURL: given("stdlib"),
  lockFileContents: { info, packages: {} },
});
const { add_modules, finish_start } = pyodide.pyimport("sitecustomize");
add_modules(new Uint8Array(readFileSync(given("game"))));

for (const [name, root] of Object.entries(folders)) {
  pyodide.FS.mkdirTree(`/${name}`);
  pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root }, `/${name}`);
}
pyodide.runPython(`
import sys
sys.pycache_prefix, sys.dont_write_bytecode = "/cache", False
sys.path.append("/harness")
`);
const { run } = pyodide.pyimport("on_the_cut");
finish_start();
process.exitCode = run(pyodide.toPy(pytestArguments));
