/**
 * This build's version and files, as index.html names them.
 * @type {{version: string, page: string, pageSize: string, solver: string, worker: string}}
 */
const build = /** @type {any} */ (document.currentScript).dataset;
