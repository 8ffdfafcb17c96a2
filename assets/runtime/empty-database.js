// PyScript waits for its package cache in IndexedDB on every start, and so never starts where
// site data is blocked. The game has no packages: inside the runtime bundle the cache is empty.

function answer(result) {
  const request = {};
  queueMicrotask(() => request.onsuccess({ target: { result } }));
  return request;
}

const store = { getAllKeys: () => answer([]) };
const database = { transaction: () => ({ objectStore: () => store }), close() {} };

export const indexedDB = { open: () => answer(database) };
