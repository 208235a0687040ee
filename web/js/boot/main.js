// The boot script runs in the page's head, before the first paint.

guardStorage("localStorage");
guardStorage("sessionStorage");

const theme = stored("rookery.theme");
if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;
// The prerendered board is the default one, which a returning visitor will not get.
if (location.hash || stored("rookery.last") !== null) document.documentElement.classList.add("returning");

window.rookery = {
  version: build.version,
  startWorker,
  bundles: Object.keys(bundles),
  loadBundle,
  status: appStatus,
  install,
  applyUpdate,
};

holdVersion();
watchInstall();
startPage();
