// Injected into the game: drops files on it, and times and counts what follows.

const byId = (id) => document.getElementById(id);
const nextFrame = () => new Promise((done) => requestAnimationFrame(done));

async function drop(files, pairs) {
  const dataTransfer = new DataTransfer();
  for (const file of files) dataTransfer.items.add(file);
  const began = performance.now();
  let sawProgress = false;
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  while (!(byId("editor")?.open && byId("deck-size").textContent.replace(",", "") === `${pairs} pairs`)) {
    if (performance.now() - began > 120_000) throw new Error(`The editor never showed ${pairs} pairs`);
    sawProgress ||= byId("editor-progress")?.hidden === false;
    await nextFrame();
  }
  return { ms: performance.now() - began, sawProgress };
}

window.dropList = async (rows, deck, length = 0) => {
  const sides = (n) => [`Wörter ${deck} ${n}`, `ord nummer ${n}`].map((side) => side.padEnd(length, " øl"));
  const lines = Array.from({ length: rows }, (_, n) => sides(n).join(";"));
  return (await drop([new File([lines.join("\r\n")], "list.csv")], rows)).ms;
};

window.dropWorkbook = async (base64, rows) => {
  const bytes = Uint8Array.from(atob(base64), (c) => c.charCodeAt(0));
  return (await drop([new File([bytes], "list.xlsx")], rows)).ms;
};

/** A quick fling: three rows a frame. Gives the script time of each frame. */
window.scrollRows = async (frames) => {
  const costs = [];
  for (let frame = 0; frame < frames; frame++) {
    window.takeSeen();
    byId("rows").scrollTop += 150;
    await nextFrame();
    costs.push(window.takeSeen().listenerMs);
  }
  return costs;
};

/** Each is 4000 × 3000, and full of detail, which is what makes a JPEG large. */
async function photo(number) {
  const noise = new ImageData(500, 375);
  for (let n = 0; n < noise.data.length; n++) noise.data[n] = n % 4 === 3 ? 255 : Math.random() * 256;
  const small = new OffscreenCanvas(500, 375), large = new OffscreenCanvas(4000, 3000);
  small.getContext("2d").putImageData(noise, 0, 0);
  large.getContext("2d").drawImage(small, 0, 0, 4000, 3000);
  return new File([await large.convertToBlob({ type: "image/jpeg" })], `IMG_${number}.jpg`);
}

window.dropPhotos = async (count) => {
  const files = [];
  while (files.length < count) files.push(await photo(files.length));

  let open = 0, mostOpen = 0, largest = 0;
  const decode = window.createImageBitmap, { close } = ImageBitmap.prototype;
  const { put } = IDBObjectStore.prototype;
  window.createImageBitmap = (...given) => {
    mostOpen = Math.max(mostOpen, ++open);
    return decode(...given);
  };
  ImageBitmap.prototype.close = function () {
    open--;
    close.call(this);
  };
  IDBObjectStore.prototype.put = function (value, key) {
    if (String(key).startsWith("media:")) largest = Math.max(largest, value.size);
    return put.call(this, value, key);
  };
  return { ...(await drop(files, count)), mostOpen, largest };
};

/** The longest that the page is held, from a keystroke until well after its save. */
window.typeOnce = async (key) => {
  const field = document.querySelector("#rows input");
  const { port1, port2 } = new MessageChannel();
  let longest = 0, last = performance.now();
  const end = last + 500;
  field.value = key + field.value.slice(1);
  field.dispatchEvent(new InputEvent("input", { bubbles: true }));
  while (last < end) {
    await new Promise((done) => ((port1.onmessage = done), port2.postMessage(0)));
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  }
  return longest;
};

// The interpreter's heap, which only ever grows.
const { instantiate } = WebAssembly;
WebAssembly.instantiate = (module, imports) => {
  if (imports?.env?.memory) window.heapBytes = () => imports.env.memory.buffer.byteLength;
  return instantiate(module, imports);
};
