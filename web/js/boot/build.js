/**
 * This build's version and files, as index.html names them.
 * @type {Record<"version" | "page" | "pageSize" | "worker" | "pictureWorker" | Program, string>}
 */
const build = /** @type {any} */ (document.currentScript).dataset;

/** Whether the page is shown in another site's frame, where it stores nothing; see the shell's embed.go. */
function isEmbedded() {
  return location.hash.slice(1).split("&").includes("embed=1");
}
const embedded = isEmbedded();

/** The folder that the site is served from. */
const siteAddress = new URL("./", location.href).href;
