import { EncodingDetector } from "chardetng-wasm";

const TELLING_BYTES = 300_000; // From the first that is not ASCII. 20 MB would take seconds.

/** `domain` is a country's top-level domain, in small letters, which is how chardetng takes a hint. */
export function detect(bytes, domain) {
  const detector = EncodingDetector.new();
  let start = 0;
  while (start < bytes.length && bytes[start] < 128) start++;
  const end = start + TELLING_BYTES;
  detector.feed(bytes.subarray(0, end), end >= bytes.length);
  const encoding = detector.guess(domain, true);
  detector.free();
  return encoding;
}

const read = (begin) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(reader.error);
    begin(reader);
  });

export const decode = (blob, encoding) => read((reader) => reader.readAsText(blob, encoding));

/** As an image, an SVG runs and requests nothing. From a blob's address, it could taint a canvas. */
export async function openSvg(blob) {
  const image = new Image();
  image.src = await read((reader) => reader.readAsDataURL(blob.slice(0, blob.size, "image/svg+xml")));
  await image.decode();
  return image;
}
