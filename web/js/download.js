// Shared by the boot script and the service worker.

/**
 * Fetches a file of the site. WebAssembly is large, so where a plain file
 * server or a proxy would send it uncompressed, this unpacks its gzipped copy instead.
 * @param {string} url
 * @param {RequestCache} [cache]
 * @returns {Promise<Response>}
 */
async function download(url, cache) {
  /** @param {string} address */
  const get = async (address) => {
    const response = await fetch(address, { cache });
    if (!response.ok) throw new Error(`${address}: status ${response.status}`);
    return response;
  };

  const response = await get(url);
  // Browsers refuse a stored response that remembers a redirect as the answer to a navigation.
  if (!url.endsWith(".wasm")) return response.redirected ? new Response(response.body, response) : response;

  let body = response.body;
  if (response.headers.has("Content-Encoding")) {
    // Browsers cache compiled code only for a response that was left alone.
    if (response.headers.get("Content-Type") === "application/wasm") return response;
  } else if (typeof DecompressionStream === "function") {
    await body?.cancel();
    // Some hosts serve only the types of file that they know.
    const packed = await get(url + ".gz").catch(() => undefined);
    body = (packed ?? (await get(url))).body;
    if (body && packed && !packed.headers.has("Content-Encoding")) {
      body = body.pipeThrough(new DecompressionStream("gzip"));
    }
  }
  // The encoding marks the copy as done, for when it comes back from the service worker.
  return new Response(body, { headers: { "Content-Type": "application/wasm", "Content-Encoding": "identity" } });
}

/** @typedef {(response: Response) => Promise<boolean>} Check */

/**
 * @param {string} digest SHA-256, in hexadecimal
 * @returns {Check}
 */
function hasDigest(digest) {
  return async (response) => {
    const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.arrayBuffer()));
    return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("") === digest;
  };
}

/**
 * Fetches a file, and tells it from a stale copy, a half-uploaded one or a host's
 * error page. It prefers the browser's own cache, so that nothing is downloaded twice.
 * @param {string} url
 * @param {Check} isGenuine
 * @param {(response: Response) => Promise<void>} [watch] reads a copy as it arrives
 */
async function downloadChecked(url, isGenuine, watch) {
  /** @param {RequestCache} cache */
  const attempt = async (cache) => {
    const response = await download(url, cache);
    const [genuine] = await Promise.all([isGenuine(response.clone()), watch?.(response.clone())]);
    if (!genuine) throw new Error(`${url} does not belong to this version`);
    return response;
  };
  return attempt("force-cache").catch(() => attempt("reload"));
}

/**
 * Reads a response to its end.
 * @param {Response} response
 * @param {(bytes: number) => void} onChunk
 */
async function countBytes(response, onChunk) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  for (;;) {
    const { value } = await reader.read();
    if (!value) return;
    onChunk(value.length);
  }
}
