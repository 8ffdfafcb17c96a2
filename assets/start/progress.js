// The rest of the bar stands for Python's own start, which reports nothing.
const SHARE_OF_DOWNLOAD = 0.9;

/** Shows which fraction of the runtime has arrived. */
export function showProgress(fraction) {
  const bar = document.getElementById("loading");
  const percent = Math.floor(100 * SHARE_OF_DOWNLOAD * Math.min(fraction, 1));
  if (bar.getAttribute("aria-valuenow") === String(percent)) return;
  bar.setAttribute("aria-valuenow", percent);
  bar.style.setProperty("--progress", percent / 100);
}
