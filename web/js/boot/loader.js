// Downloads and runs the page's program, behind the prerendered board.

const failures = {
  unsupported: "Rookery needs WebAssembly, which this browser lacks or has turned off. Turn it on, or use a current Chrome, Edge, Firefox or Safari.",
  download: "Rookery could not be downloaded. Check your connection, then reload.",
  crash: "Rookery stopped unexpectedly. Reload to go on from your last board.",
};

/** In ms. A first question that stays silent for longer does not hold up the offline copy. */
const longestFirstAnswer = 3000;

const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

function isInstalled() {
  return Boolean(navigator.serviceWorker?.controller);
}

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} message */
async function showFailure(message) {
  await parsed;
  element("load-progress").hidden = true;
  element("load-failure").hidden = false;
  element("load-failure-text").textContent = message;
  element("load-retry").onclick = applyUpdate;
}

/**
 * Moves the bar as a response arrives. It counts unpacked bytes, whose total
 * is known whichever way the server compresses.
 * @param {Response} response
 */
async function showProgress(response) {
  await parsed;
  const bar = /** @type {HTMLProgressElement} */ (element("load-progress"));
  let received = 0;
  await countBytes(response, (bytes) => {
    received += bytes;
    bar.value = received / Number(build.pageSize);
  });
}

/**
 * @param {Go} go
 * @returns {Promise<WebAssembly.Instance>}
 */
async function loadPage(go) {
  const response = download(build.page);
  // An installed copy is on the device already, and counting its bytes would only slow it.
  // The clone must come first: Firefox lets compiling take the body at once.
  const counted = isInstalled() ? undefined : response.then((started) => showProgress(started.clone()));
  const compiled = WebAssembly.instantiateStreaming(response, go.importObject);
  const arrived = counted ?? compiled.then(() => parsed);
  // Each download waits for the one before, so that the page has the whole line to itself.
  arrived.then(() => loadProgram("core")).catch(() => {}); // a worker tries again, and reports it
  const [{ instance }] = await Promise.all([compiled, arrived]);
  return instance;
}

/**
 * @param {Go} go
 * @param {WebAssembly.Instance} instance
 */
function runPage(go, instance) {
  /** @param {unknown} cause */
  const crashed = (cause) => {
    console.error("Rookery's page stopped:", cause);
    showFailure(failures.crash);
  };
  go.exit = (code) => crashed(`exit status ${code}`);
  go.run(instance).catch(crashed);
  element("load-progress").hidden = true;
}

async function startPage() {
  if (typeof WebAssembly !== "object") return showFailure(failures.unsupported);
  const go = new Go();
  try {
    runPage(go, await loadPage(go));
  } catch (error) {
    console.warn(error);
    showFailure(failures.download);
    // An installed copy that cannot load may be mended by an update.
    if (isInstalled()) watchUpdates();
    return;
  }
  // The service worker comes after the first answer. It fetches the extras, and
  // finds the other programs in the browser's cache.
  await loadProgram("core").catch(() => {});
  await Promise.race([firstReplies, new Promise((resolve) => setTimeout(resolve, longestFirstAnswer))]);
  watchUpdates();
}
