// Injected into both pages: when the state became "ready", and how far the layout shifted.

window.readyAt = new Promise((resolve, reject) => {
  new MutationObserver(() => {
    const { state } = document.documentElement.dataset;
    if (state === "ready") resolve(performance.now());
    if (state === "failed") reject(new Error("The game did not start"));
  }).observe(document, { subtree: true, attributeFilter: ["data-state"] });
});

window.layoutShift = 0;
new PerformanceObserver((list) => {
  for (const shift of list.getEntries()) window.layoutShift += shift.value;
}).observe({ type: "layout-shift", buffered: true });
