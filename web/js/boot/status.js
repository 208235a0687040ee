/** What the page shows about installing, updating and storage. */
const appStatus = {
  offlineReady: false,
  updateReady: false,
  canInstall: false,
  iosHint: false,
  /** Safari deletes a site's storage after seven days of use without a visit. */
  storageExpires: false,
  /** An app that Safari installed keeps its storage, apart from the browser's. */
  storageApart: false,
};

/** @param {Partial<typeof appStatus>} change */
function setStatus(change) {
  const before = JSON.stringify(appStatus);
  Object.assign(appStatus, change);
  if (JSON.stringify(appStatus) !== before) dispatchEvent(new Event("rookery:status"));
}
