// Pyodide's script carries all of Emscripten's library (OpenGL, SDL, OpenAL…) for packages to use.
// Long lists of names hold it in. With those shortened, the bundler drops whatever nothing calls.
import { buildSync } from "esbuild";

const EXPORT = /var (\w+)=Module\["\1"\]=(?:wasmExports\["\w+"\]|[\de]+);/g;
const IMPORTS = /(?<=var wasmImports=\{).*?(?=\};)/;
const PUBLISHED = /(?<=[;}])Module\["([\w$]+)"\]=\1;/g;
const SIGNATURE = /(?<=[;}])([\w$]+)\.sig="\w+";/g;
const SDL_AUDIO = "registerPostMainLoop(()=>SDL.audio?.queueNewAudioData?.());";
// Published for packages that draw. Other objects have these names too, but nothing reads the module's.
const FOR_DRAWING = /Module\["(GL|GLctx|battery|createContext|getUserMedia|setCanvasSize|request(Fullscreen|PointerLock|AnimationFrame)|(pause|resume)MainLoop)"\]=[\w.]+;|MainLoop\.init\(\);/g;
// Only a package's pictures and sounds would be handed to these.
const IF_LOADED = /typeof (Browser|SDL)!="undefined"/g;
// Only code that loads packages has one, but it could name anything, so nothing would be dropped.
const DIRECT_EVAL = /(?<![\w.])eval\(/g;
const BODY = /async function\(moduleArg = \{\}\) \{(.*)return moduleRtn;/s;

// Asked for by a name that is put together at run time.
const MAIN = ["main", "__main_argc_argv"];

/** Gives a test of whether the script, or Pyodide's loader, uses an export of the WebAssembly. */
export function usedExports(script, loader) {
  const code = script.replace(EXPORT, "") + loader;
  const words = wordsOf(code, /\b_(\w+)|wasmExports(?:\.|\[")(\w+)/g);
  return (name) => words.has(name) || MAIN.includes(name);
}

export function cutScript(script, loader, imported) {
  const isUsed = usedExports(script, loader);
  const imports = script.match(IMPORTS)[0].split(",");
  const wanted = imports.filter((entry) => imported.has(entry.split(":")[0]));
  const wantedValues = new Set(wanted.map((entry) => entry.split(":").at(-1)));
  const properties = wordsOf(script.replace(PUBLISHED, "") + loader, /\.([\w$]+)|\["([\w$]+)"\]/g);

  const body = script
    .match(BODY)[1]
    .replace(EXPORT, (line, name) => (isUsed(name.slice(1)) ? line : ""))
    .replace(IMPORTS, () => wanted.join())
    .replace(PUBLISHED, (line, name) => (properties.has(name) ? line : ""))
    .replace(SIGNATURE, (line, name) => (wantedValues.has(name) ? line : ""))
    .replace(SDL_AUDIO, "")
    .replace(FOR_DRAWING, "")
    .replace(IF_LOADED, "false")
    .replace(DIRECT_EVAL, "globalThis.eval(");

  // Unused code is only dropped from the top level of a module, so the body is bundled as one.
  const { outputFiles } = buildSync({
    stdin: { contents: `${body};done(moduleRtn);export{}` },
    bundle: true,
    external: ["*"],
    format: "esm",
    minify: true,
    write: false,
    logLevel: "error",
  });
  // The brackets tell a browser to compile the function as it loads, and not when it is called.
  const run = `(async function(moduleArg,done,_scriptName){"use strict";${outputFiles[0].text}})`;
  const create = "options=>new Promise((done,fail)=>run(options,done).catch(fail))";
  return `{const run=${run};globalThis._createPyodideModule=${create}}`;
}

function wordsOf(code, pattern) {
  return new Set(Array.from(code.matchAll(pattern), (match) => match[1] ?? match[2]));
}
