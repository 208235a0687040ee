/** What the page shows about installing and updating. */
const appStatus = { offlineReady: false, updateReady: false, canInstall: false, iosHint: false };

/** @param {Partial<typeof appStatus>} change */
function setStatus(change) {
  const before = JSON.stringify(appStatus);
  Object.assign(appStatus, change);
  if (JSON.stringify(appStatus) !== before) dispatchEvent(new Event("rookery:status"));
}
