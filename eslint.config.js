import js from "@eslint/js";
import globals from "globals";

const WORKERS = ["assets/service-worker.js", "tools/picnic_pairs/retire-worker.js"];
const NODE = ["eslint.config.js", "tests/cut/*.js", "tools/build/**/*.js"];

export default [
  { ignores: [".cache/", ".venv/", "dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { ignores: [...WORKERS, ...NODE], languageOptions: { globals: globals.browser } },
  { files: WORKERS, languageOptions: { globals: globals.serviceworker } },
  { files: NODE, languageOptions: { globals: globals.node } },
];
