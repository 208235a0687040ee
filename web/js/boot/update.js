// Registers the service worker and follows its versions. The other side is service-worker.js.

/** An installed app may stay open for weeks without a navigation, which is when browsers check. */
const updateInterval = 60 * 60 * 1000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** Holds a lock for as long as this tab lives, so that its version's cache is kept. */
function holdVersion() {
  const name = cacheName(siteAddress, build.version);
  navigator.locks?.request(name, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
}

/**
 * @param {ServiceWorker} worker
 * @returns {Promise<CacheReport>}
 */
function askForReport(worker) {
  const channel = new MessageChannel();
  worker.postMessage("report", [channel.port2]);
  return new Promise((resolve) => (channel.port1.onmessage = (event) => resolve(event.data)));
}

async function refreshStatus() {
  const { active, waiting } = registration ?? {};
  if (active?.state !== "activated") return;
  const current = await askForReport(active);
  // Another tab may have applied the update. A tab that bypassed the cache is never behind it.
  let updateReady = Boolean(navigator.serviceWorker.controller) && current.version !== build.version;
  if (waiting) {
    updateReady = (await askForReport(waiting)).version !== build.version;
    // This tab already runs the waiting version, and a reload must not go back.
    if (!updateReady) waiting.postMessage("activate");
  }
  // If a worker moved on meanwhile, that change has started a refresh of its own.
  if (active === registration?.active && waiting === registration.waiting) {
    setStatus({ offlineReady: current.complete, updateReady });
  }
}

function followWorkers() {
  for (const worker of [registration?.installing, registration?.waiting, registration?.active]) {
    worker?.addEventListener("statechange", refreshStatus);
  }
  refreshStatus();
}

/** Registers the service worker, or has it look for a new version. */
async function checkForUpdate() {
  try {
    // A first install that failed leaves no registration to update.
    if (!registration?.active) {
      registration = await navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" });
      registration.addEventListener("updatefound", followWorkers);
    }
    followWorkers();
    await registration.update();
  } catch {
    // Offline, or the browser allows no service worker here. The page works without.
  }
}

function watchUpdates() {
  if (embedded) return;
  checkForUpdate();
  setInterval(checkForUpdate, updateInterval);
  addEventListener("online", checkForUpdate);
  document.addEventListener("visibilitychange", () => document.hidden || checkForUpdate());
}

/** Reloads this tab into the newest version. Other tabs go on with theirs. */
function applyUpdate() {
  const waiting = registration?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => waiting.state === "activating" || location.reload());
  waiting.postMessage("activate");
}
