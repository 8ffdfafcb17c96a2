import { EncodingDetector } from "chardetng-wasm";

const PIECE_BYTES = 150_000;
const TELLING_PIECES = 3; // From the first that is not all ASCII. 20 MB would take seconds.

/** `domain` is a country's top-level domain, in small letters, which is how chardetng takes a hint. */
export async function detect(blob, domain) {
  const detector = EncodingDetector.new();
  for (let start = 0, telling = 0; start < blob.size && telling < TELLING_PIECES; start += PIECE_BYTES) {
    const piece = await blob.slice(start, start + PIECE_BYTES).arrayBuffer();
    telling += detector.feed(new Uint8Array(piece), start + PIECE_BYTES >= blob.size);
  }
  const encoding = detector.guess(domain, true);
  detector.free();
  return encoding;
}

/** As an image, an SVG runs and requests nothing. From a blob's address, it could taint a canvas. */
export async function openSvg(blob) {
  const image = new Image();
  image.src = await new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result), onerror: reject });
    reader.readAsDataURL(blob.slice(0, blob.size, "image/svg+xml"));
  });
  await image.decode();
  return image;
}
