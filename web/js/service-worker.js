// Keeps one whole version of the site offline. A new version installs beside it,
// all or nothing, and waits until a tab asks for it or every tab has closed.

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = service.registration.scope;
const ownCache = cacheName(scope, site.version);
const pageURL = "./";

/**
 * Tells this version's file from a stale copy, a half-uploaded one or a host's
 * error page. Some hosts add to HTML, so the page need only name the version.
 * @param {string} url
 * @param {Response} response
 */
async function isGenuine(url, response) {
  if (url === pageURL) return (await response.text()).includes(site.version);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === site.files[url];
}

/**
 * Prefers the browser's own cache, so that a first visit downloads nothing twice.
 * @param {string} url
 */
async function downloadGenuine(url) {
  const cached = await download(url, "force-cache").catch(() => undefined);
  if (cached && (await isGenuine(url, cached.clone()))) return cached;
  const fresh = await download(url, "reload");
  if (await isGenuine(url, fresh.clone())) return fresh;
  throw new Error(`${url} does not belong to version ${site.version}`);
}

/** Stores each file that the cache lacks, and fails if one cannot be had. */
async function fillCache() {
  const cache = await caches.open(ownCache);
  await Promise.all(
    [pageURL, ...Object.keys(site.files)].map(async (url) => {
      if (!(await cache.match(url, { ignoreVary: true }))) await cache.put(url, await downloadGenuine(url));
    }),
  );
}

async function otherCaches() {
  return (await caches.keys()).filter((name) => name !== ownCache && name.startsWith(cacheName(scope, "")));
}

/** Deletes the versions that no tab runs, unless one of them may be the next. */
async function dropUnusedCaches() {
  const names = await otherCaches();
  const { held = [] } = await navigator.locks.query();
  if (service.registration.installing || service.registration.waiting) return;
  for (const name of names) {
    if (!held.some((lock) => lock.name === name)) await caches.delete(name);
  }
}

/**
 * Looks in older caches too: an old tab loads its own worker script for each new solver.
 * @param {Request} request
 */
async function fromCache(request) {
  const address = request.url.split(/[?#]/)[0];
  const url = address === scope + "index.html" ? scope : address;
  for (const name of [ownCache, ...(await otherCaches())]) {
    const response = await caches.match(url, { cacheName: name, ignoreVary: true });
    if (response) return response;
  }
}

/**
 * Also repairs the cache, which any other site on the origin can delete.
 * @param {MessagePort} port
 */
async function report(port) {
  const complete = await fillCache().then(() => true, () => false);
  port.postMessage(/** @satisfies {CacheReport} */ ({ version: site.version, complete }));
  await dropUnusedCaches();
}

service.addEventListener("install", (event) => event.waitUntil(fillCache()));

service.addEventListener("activate", (event) => event.waitUntil(service.clients.claim()));

service.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const cached = fromCache(request).catch(() => undefined);
  event.respondWith(cached.then((response) => response ?? fetch(request)));
});

service.addEventListener("message", (event) => {
  if (event.data === "activate") event.waitUntil(service.skipWaiting());
  if (event.data === "report") event.waitUntil(report(event.ports[0]));
});
