// Opens a picture that the user brings. The policy allows no image from a blob, so it is
// decoded by createImageBitmap, in picture-worker.js, and shown on canvases.

/**
 * Sends a message to a worker, and resolves with its reply.
 * @param {Worker | ServiceWorker} worker
 * @param {unknown} message
 * @returns {Promise<any>}
 */
function askWorker(worker, message) {
  const channel = new MessageChannel();
  worker.postMessage(message, [channel.port2]);
  return new Promise((resolve, reject) => {
    channel.port1.onmessage = ({ data }) => (data.failure ? reject(data.failure) : resolve(data.value));
    worker.onerror = () => reject("its worker could not start");
  });
}

/**
 * Loads a file into an image, from an address that the service worker lends it.
 * The image then knows its size, and decodes nothing until it is drawn.
 * @param {Blob} file
 * @returns {Promise<HTMLImageElement>}
 */
async function loadImage(file) {
  const lender = navigator.serviceWorker?.controller;
  if (!lender) throw new Error("no service worker controls the page");
  const image = new Image();
  image.src = await askWorker(lender, file);
  return new Promise((resolve, reject) => {
    image.onload = () => resolve(image);
    image.onerror = reject;
  });
}

/**
 * Draws an SVG, which createImageBitmap does not take as a file.
 * @param {Blob} file
 */
async function drawVectors(file) {
  const longerSide = 1400;
  const image = await loadImage(file);
  const scale = longerSide / Math.max(image.width, image.height);
  const canvas = document.createElement("canvas");
  canvas.width = image.width * scale;
  canvas.height = image.height * scale;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return createImageBitmap(canvas);
}

/** @param {Blob} file */
function openPicture(file) {
  const worker = new Worker(build.pictureWorker);
  const isVectors = file.type === "image/svg+xml";
  return {
    /** @returns {Promise<{width: number, height: number}>} */
    measure: () => loadImage(file),
    /** @returns {Promise<{width: number, height: number}>} */
    decode: async () => askWorker(worker, isVectors ? await drawVectors(file) : file),
    /** @type {(part: object) => Promise<ImageData>} */
    sample: (part) => askWorker(worker, part),
    close: () => worker.terminate(),
  };
}
