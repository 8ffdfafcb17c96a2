// Prints an SVG as a square of RGBA pixels. resvg draws the same pixels on every system.
import { readFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const { svg, size } = await json(process.stdin);

await initWasm(readFileSync(new URL(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));
process.stdout.write(new Resvg(svg, { fitTo: { mode: "width", value: size } }).render().pixels);
