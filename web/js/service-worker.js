// Keeps one whole version of the site offline. A new version installs beside it,
// all or nothing, and waits until a tab asks for it or every tab has closed.

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = service.registration.scope;
const ownCache = cacheName(scope, site.version);
const bundleCache = bundleCacheName(scope);
const pageURL = "./";

/** @type {Check} Some hosts add to HTML, so the page need only name the version. */
const namesVersion = async (response) => (await response.text()).includes(site.version);

/**
 * Stores a file unless the cache has it, and fails if it cannot be had.
 * @param {Cache} cache
 * @param {string} url
 * @param {Check} isGenuine
 */
async function keep(cache, url, isGenuine) {
  if (await cache.match(url, { ignoreVary: true })) return;
  await cache.put(url, await downloadChecked(url, isGenuine));
}

/**
 * @param {Cache} cache
 * @param {Record<string, string>} digests
 */
function keepAll(cache, digests) {
  return Promise.all(Object.entries(digests).map(([url, digest]) => keep(cache, url, hasDigest(digest))));
}

async function fillCache() {
  const cache = await caches.open(ownCache);
  await Promise.all([keep(cache, pageURL, namesVersion), keepAll(cache, site.files)]);
}

/** Fetches this version's edition of each bundle that was ever used, so that an update leaves it working offline. */
async function renewBundles() {
  if (!(await caches.has(bundleCache))) return;
  const cache = await caches.open(bundleCache);
  const kept = await cache.keys();
  for (const { folder, files } of Object.values(bundles)) {
    const allEditions = new URL("..", scope + folder).href;
    if (kept.some(({ url }) => url.startsWith(allEditions))) await keepAll(cache, files);
  }
}

/** Deletes the editions of bundles that other versions used. */
async function dropOldBundles() {
  if (!(await caches.has(bundleCache))) return;
  const cache = await caches.open(bundleCache);
  const folders = Object.values(bundles).map(({ folder }) => scope + folder);
  for (const request of await cache.keys()) {
    if (!folders.some((folder) => request.url.startsWith(folder))) await cache.delete(request, { ignoreVary: true });
  }
}

async function otherCaches() {
  return (await caches.keys()).filter((name) => name !== ownCache && name.startsWith(cacheName(scope, "")));
}

/** Deletes the versions that no tab runs, unless one of them may be the next. */
async function dropUnusedCaches() {
  const names = await otherCaches();
  const { held = [] } = await navigator.locks.query();
  if (service.registration.installing || service.registration.waiting) return;
  const inUse = (/** @type {string} */ name) => held.some((lock) => lock.name === name);
  for (const name of names) {
    if (!inUse(name)) await caches.delete(name);
  }
  if (!names.some(inUse)) await dropOldBundles();
}

/**
 * Looks in older caches too: an old tab loads its own worker script for each new solver.
 * @param {Request} request
 */
async function fromCache(request) {
  const address = request.url.split(/[?#]/)[0];
  const url = address === scope + "index.html" ? scope : address;
  for (const name of [ownCache, bundleCache, ...(await otherCaches())]) {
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

/** @type {Map<string, Blob>} the pictures that wait to be loaded, by address; see boot/picture.js */
const lent = new Map();

/**
 * Gives a user's picture an address on this site. It serves once, and only as an image, where no script runs.
 * @param {Blob} picture
 */
function lend(picture) {
  const address = `${scope}picture/${crypto.randomUUID()}`;
  lent.set(address, picture);
  return address;
}

service.addEventListener("install", (event) => event.waitUntil(Promise.all([fillCache(), renewBundles()])));

service.addEventListener("activate", (event) => event.waitUntil(service.clients.claim()));

service.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const picture = lent.get(request.url);
  lent.delete(request.url);
  if (picture && request.destination === "image") return event.respondWith(new Response(picture));
  const cached = fromCache(request).catch(() => undefined);
  event.respondWith(cached.then((response) => response ?? fetch(request)));
});

service.addEventListener("message", (event) => {
  if (event.data === "activate") event.waitUntil(service.skipWaiting());
  if (event.data === "report") event.waitUntil(report(event.ports[0]));
  if (event.data instanceof Blob) event.ports[0].postMessage({ value: lend(event.data) });
});
