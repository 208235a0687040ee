// Holds one decoded picture, so that turning and scaling a large one never holds up the page.
// The first message brings the picture, and each later one asks for a part. The other side is boot/picture.js.

/** @type {ImageBitmap} */
let picture;

/** @param {ImageBitmapSource} source */
async function decode(source) {
  picture = await createImageBitmap(source);
  return { width: picture.width, height: picture.height };
}

/** @param {PicturePart} part */
function sample({ left, top, right, bottom, width, height }) {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("there is no memory for a canvas");
  context.imageSmoothingQuality = "medium"; // averages, where "low" skips thin lines
  context.drawImage(picture, left, top, right - left, bottom - top, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

addEventListener("message", async ({ data, ports: [port] }) => {
  try {
    port.postMessage({ value: picture ? sample(data) : await decode(data) });
  } catch (error) {
    port.postMessage({ failure: String(error) });
  }
});
