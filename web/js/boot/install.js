/** @type {InstallOffer | undefined} */
let installOffer;

/** @param {InstallOffer} [offer] */
function setInstallOffer(offer) {
  installOffer = offer;
  setStatus({ canInstall: Boolean(offer) });
}

function watchInstall() {
  addEventListener("beforeinstallprompt", (offer) => {
    offer.preventDefault();
    setInstallOffer(offer);
  });
  addEventListener("appinstalled", () => setInstallOffer());

  // iOS makes no offer: the user must choose Add to Home Screen. An iPad calls itself a Mac.
  const agent = navigator.userAgent;
  const ios = /iPhone|iPad|iPod/.test(agent) || (agent.includes("Macintosh") && navigator.maxTouchPoints > 1);
  const safari = ios || navigator.vendor.startsWith("Apple");
  const installed = Boolean(navigator.standalone) || matchMedia("(display-mode: standalone)").matches;
  setStatus({ iosHint: ios && !installed, storageExpires: safari && !installed, storageApart: safari && installed });
}

/** Opens the browser's install dialog. Each offer can be used once. */
function install() {
  installOffer?.prompt().catch((error) => console.warn("Rookery could not be installed:", error));
  setInstallOffer();
}
