// Python, as Pyodide.

import { loadPyodide } from "pyodide";
// @ts-ignore The package has no types for this file.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lockFile from "pyodide/pyodide-lock.json";
import { serve } from "./serve.js";

const SIGINT = 2;

/**
 * Python reads the first byte of this for a signal, many times a millisecond.
 * @param {Watcher} watcher
 */
function signals(watcher) {
  const readsPerLook = 256; // the clock is slow to read
  const pause = 200; // milliseconds, in which an interrupted driver can flush what was printed
  let reads = 0;
  let lastSent = 0;
  return {
    get 0() {
      if (++reads % readsPerLook > 0 || !watcher.mustStop() || Date.now() < lastSent + pause) return 0;
      lastSent = Date.now();
      return SIGINT;
    },
    set 0(_) {},
  };
}

serve(async (watcher) => {
  const pyodide = await loadPyodide({
    indexURL: new URL(".", import.meta.url).href,
    // No package can be installed, so none is offered.
    lockFileContents: /** @type {any} */ ({ info: lockFile.info, packages: {} }),
    createPyodideModule,
    jsglobals: Object.create(null),
  });
  /** @param {number} descriptor */
  const writer = (descriptor) => {
    const decoder = new TextDecoder();
    return {
      write(/** @type {Uint8Array} */ bytes) {
        watcher.write(descriptor, decoder.decode(bytes, { stream: true }));
        return bytes.length;
      },
    };
  };
  pyodide.setStdout(writer(1));
  pyodide.setStderr(writer(2));
  pyodide.setInterruptBuffer(/** @type {any} */ (signals(watcher)));
  // What every driver imports is loaded now, while the user may still be typing.
  pyodide.runPython("import dis, inspect, json, tempfile, threading, typing, heapq, bisect, copy, string");

  /** @type {any} the namespace of the driver */
  let globals;
  return {
    reusable: true,
    load(script) {
      globals?.destroy();
      globals = pyodide.toPy({ __name__: "driver" });
      pyodide.runPython("import sys; sys.setrecursionlimit(1000)", { globals });
      pyodide.runPython(script, { globals });
    },
    serve: (request) => globals.get("serve")(request),
    lineOf: (error) => Number([...String(error).matchAll(/File "solution", line (\d+)/g)].at(-1)?.[1] ?? 0),
  };
});
