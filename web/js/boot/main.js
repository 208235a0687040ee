// The boot script runs in the page's head, before the first paint.

guardStorage("localStorage");
guardStorage("sessionStorage");

document.documentElement.classList.toggle("embedded", embedded);
// The page is built for one or the other, so an address that changes this loads it again.
addEventListener("popstate", (event) => {
  if (isEmbedded() === embedded) return;
  event.stopImmediatePropagation();
  location.reload();
});

const theme = stored("rookery.theme");
if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;
// The prerendered board is the default one, which a returning visitor will not get.
if (location.hash || stored("rookery.last") !== null) document.documentElement.classList.add("returning");

window.rookery = {
  version: build.version,
  startWorker,
  bundles: Object.keys(bundles),
  loadBundle,
  openPicture,
  status: appStatus,
  install,
  applyUpdate,
};

if (!embedded) {
  holdVersion();
  watchInstall();
}
startPage();
