"""Scripts for the start of each page, which make a test go the same way on every run."""

# Python seeds its chance from this. Each load gets other numbers, or two rounds would share an id.
SEEDED_CHANCE = """(seed) => {
  if (!location.protocol.startsWith("http")) return; // Only a host's page has cookies.
  const load = Number(/loads=(\\d+)/.exec(document.cookie)?.[1] ?? 0) + 1;
  document.cookie = `loads=${load}; path=/`;
  let state = 1000 * seed + load;
  crypto.getRandomValues = (values) =>
    (values.forEach((_, n) => values[n] = state = state * 48271 % 2147483647), values);
}"""

# What follows a tapped card waits for a timer of no delay. A test that looked would race it.
NO_DELAY_IS_AT_ONCE = """{
  const { setTimeout: set, clearTimeout: clear } = window, due = new Set();
  window.setTimeout = (callback, delay, ...rest) => {
    if (delay !== 0 || window.keepsEveryDelay) return set(callback, delay, ...rest);
    const id = -1 - Math.random();
    due.add(id);
    queueMicrotask(() => due.delete(id) && callback(...rest));
    return id;
  };
  window.clearTimeout = (id) => due.delete(id) || clear(id);
}"""
