/**
 * This build's version and files, as index.html names them.
 * @type {Record<"version" | "page" | "pageSize" | "worker" | Program, string>}
 */
const build = /** @type {any} */ (document.currentScript).dataset;

/** The folder that the site is served from. */
const siteAddress = new URL("./", location.href).href;
