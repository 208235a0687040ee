// Fetches a bundle on its first use. The service worker answers for it from then on.

/**
 * Brings every file of a bundle onto the device, unless it is there.
 * @param {string} name
 * @param {(received: number, total: number) => void} [onProgress] counts unpacked bytes
 * @returns {Promise<string>} the address of the bundle's folder, ending in a slash
 */
async function loadBundle(name, onProgress) {
  const bundle = bundles[name];
  if (!bundle) throw new Error(`this build of Rookery has no ${name}`);
  // Without a cache, as over plain HTTP, the browser's own keeps the files for as long as it likes.
  const cache = await window.caches?.open(bundleCacheName(siteAddress)).catch(() => undefined);
  let received = 0;

  const fetchFile = async (/** @type {[string, string]} */ [url, digest]) => {
    if (await cache?.match(url, { ignoreVary: true })) return;
    const count = (/** @type {Response} */ response) =>
      countBytes(response, (bytes) => {
        received = Math.min(received + bytes, bundle.size);
        onProgress?.(received, bundle.size);
      });
    if (!cache) return count(await download(url));
    const response = await downloadChecked(url, hasDigest(digest), count);
    // With storage full the bundle still runs, though only online.
    await cache.put(url, response).catch((error) => console.warn(`${url} is not kept offline:`, error));
  };
  await Promise.all(Object.entries(bundle.files).map(fetchFile));
  return siteAddress + bundle.folder;
}
