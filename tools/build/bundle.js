// Prints one bundle. The request is esbuild's options, plus `drop`, a pattern of imports to empty,
// and `replace`, a file for each import named. Both write an import as FOLDER_OF_IMPORTER/PATH.
import { readFile } from "node:fs/promises";
import { basename, posix } from "node:path";
import { json } from "node:stream/consumers";
import { build } from "esbuild";

const { drop, replace = {}, ...options } = await json(process.stdin);

const changeImports = {
  name: "change-imports",
  setup(bundler) {
    bundler.onResolve({ filter: /./ }, ({ resolveDir, path }) => {
      const name = posix.join(basename(resolveDir), path);
      if (name in replace) return { path: replace[name] };
      if (new RegExp(drop).test(name)) return { path: "empty", namespace: "drop" };
    });
    bundler.onLoad({ filter: /./, namespace: "drop" }, () => ({ contents: "export default {}" }));
  },
};

// esbuild cannot import WebAssembly as a module, which is how wasm-bindgen's packages bring theirs.
const importWasm = {
  name: "import-wasm",
  setup(bundler) {
    bundler.onLoad({ filter: /\.wasm$/ }, async ({ path }) => {
      const bytes = await readFile(path);
      const module = new WebAssembly.Module(bytes);
      const [{ module: glue }] = WebAssembly.Module.imports(module);
      const names = WebAssembly.Module.exports(module).map(({ name }) => name);
      // In hexadecimal, which xz packs far better than base64.
      const contents = `
        import * as glue from "${glue}";
        const bytes = Uint8Array.from("${bytes.toString("hex")}".match(/../g), (hex) => parseInt(hex, 16));
        const late = new Proxy({}, { get: (_, name) => (...values) => glue[name](...values) });
        const { instance } = await WebAssembly.instantiate(bytes, { "${glue}": late });
        export const { ${names} } = instance.exports;`;
      return { contents };
    });
  },
};

try {
  const plugins = drop ? [changeImports, importWasm] : [importWasm];
  const { outputFiles } = await build({ ...options, plugins, write: false, logLevel: "error" });
  process.stdout.write(outputFiles[0].contents);
} catch (error) {
  if (!error.errors) throw error;
  process.exitCode = 1; // esbuild has already said what is wrong, and where.
}
