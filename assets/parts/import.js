import { EncodingDetector } from "chardetng-wasm";

/** `domain` is a country's top-level domain, in small letters, which is how chardetng takes a hint. */
export function detect(bytes, domain) {
  const detector = EncodingDetector.new();
  detector.feed(bytes, true);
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
