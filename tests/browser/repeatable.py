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

# What follows a tapped card waits for a message. A test that looked would race it.
SOON_IS_AT_ONCE = """window.MessageChannel = class extends MessageChannel {
  constructor() {
    super();
    const post = this.port2.postMessage.bind(this.port2);
    this.port2.postMessage = (message, ...rest) =>
      message === "soon" && !window.soonIsLater
        ? queueMicrotask(() => this.port1.onmessage({}))
        : post(message, ...rest);
  }
}"""


def make_repeatable(context, seed):
    context.set_default_timeout(15_000)
    context.add_init_script(f"try {{ ({SEEDED_CHANCE})({seed}) }} catch {{}}")
    context.add_init_script(SOON_IS_AT_ONCE)
    return context
