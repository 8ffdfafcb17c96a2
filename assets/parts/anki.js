import { Decompress } from "fzstd";
import initSqlJs from "sql.js";

let started;

/** `wasmBinary` is handed over, so that sql.js requests nothing. */
export const start = (wasmBinary) => (started ??= initSqlJs({ wasmBinary }));

/** The rows, as JSON. */
export const query = (database, sql) => JSON.stringify(database.exec(sql)[0]?.values ?? []);

/** Nothing, as soon as it would be larger than `largest`. */
export function unpack(bytes, largest) {
  const unpacked = new Uint8Array(largest);
  let size = 0;
  try {
    new Decompress((block) => {
      size += block.length;
      unpacked.set(block, size - block.length);
    }).push(bytes, true);
  } catch (error) {
    if (size > largest) return undefined;
    throw error;
  }
  return unpacked.subarray(0, size);
}
