// Shared by the boot script and the service worker. In each name the scope keeps
// apart the sites that share an origin.

/**
 * Names a version's cache, and the lock that its open tabs hold.
 * @param {string} scope
 * @param {string} version
 */
function cacheName(scope, version) {
  return `rookery ${scope} ${version}`;
}

/**
 * Names the cache of the bundles that were used, which all versions share.
 * @param {string} scope
 */
function bundleCacheName(scope) {
  return `rookery-bundles ${scope}`;
}
