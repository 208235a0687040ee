// Shared by the boot script and the service worker.

/**
 * Names a version's cache, and the lock that its open tabs hold. The scope
 * keeps apart the sites that share an origin.
 * @param {string} scope
 * @param {string} version
 */
function cacheName(scope, version) {
  return `rookery ${scope} ${version}`;
}
