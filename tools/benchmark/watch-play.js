// Injected into the game: times every listener and frame callback, and counts timers and writes.

let seen;
window.takeSeen = () => {
  const taken = seen;
  seen = { listenerMs: 0, frameMs: [], timers: 0, writes: 0, framesBeforeTurnMs: 0, messageMs: 0 };
  return taken;
};
window.takeSeen();

function timed(callback, record) {
  return function (...args) {
    const begin = performance.now();
    try {
      return Reflect.apply(callback, this, args);
    } finally {
      record(performance.now() - begin);
    }
  };
}

const listeners = new WeakMap();
const { addEventListener: add, removeEventListener: remove } = EventTarget.prototype;
const recordListener = (ms) => (seen.listenerMs += ms);
EventTarget.prototype.addEventListener = function (type, listener, options) {
  if (!listeners.has(listener)) listeners.set(listener, timed(listener, recordListener));
  add.call(this ?? window, type, listeners.get(listener), options);
};
EventTarget.prototype.removeEventListener = function (type, listener, options) {
  remove.call(this ?? window, type, listeners.get(listener), options);
};

// A frame that runs between a tap and its card's turn is part of that tap's cost.
let tapped;
add.call(window, "click", (event) => (tapped = event.target.closest(".card")), true);
const requestFrame = window.requestAnimationFrame;
window.requestAnimationFrame = (callback) =>
  requestFrame((time) => {
    if (tapped?.classList.contains("up")) tapped = null;
    timed(callback, (ms) => {
      seen.frameMs.push(ms);
      if (tapped) seen.framesBeforeTurnMs += ms;
    })(time);
  });

// What follows a card that has set off comes by a message.
const { set: setOnMessage } = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
Object.defineProperty(MessagePort.prototype, "onmessage", {
  set(callback) {
    setOnMessage.call(this, callback && timed(callback, (ms) => (seen.messageMs += ms)));
  },
});

for (const name of ["setTimeout", "setInterval"]) {
  const schedule = window[name];
  window[name] = (callback, ...rest) => schedule(timed(callback, () => seen.timers++), ...rest);
}

new MutationObserver(() => seen.writes++).observe(document, {
  subtree: true,
  attributes: true,
  characterData: true,
  childList: true,
});
