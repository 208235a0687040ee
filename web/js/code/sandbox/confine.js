// Takes from this worker every way to the network, the page and storage.
//
// The interpreters give the user's code no JavaScript to begin with. But Python
// can reach some through its foreign function interface, so nothing is left there to find.

/** What only computes. Whatever else the browser has, or gains later, is removed. */
const harmless = new Set([
  "globalThis", "undefined", "NaN", "Infinity", "Object", "Function", "Array", "String", "Number", "Boolean", "Symbol", "BigInt",
  "Math", "JSON", "Date", "RegExp", "Promise", "Proxy", "Reflect", "Iterator", "Map", "Set", "WeakMap", "WeakSet", "WeakRef",
  "FinalizationRegistry", "Error", "AggregateError", "EvalError", "RangeError", "ReferenceError", "SyntaxError", "TypeError",
  "ArrayBuffer", "DataView", "Int8Array", "Uint8Array", "Uint8ClampedArray", "Int16Array", "Uint16Array", "Int32Array",
  "Uint32Array", "BigInt64Array", "BigUint64Array", "Float32Array", "Float64Array", "WebAssembly", "Atomics",
  "parseInt", "parseFloat", "isNaN", "isFinite", "TextDecoder", "TextEncoder", "performance", "crypto", "console",
  "queueMicrotask", "clearTimeout",
]);

function refuse() {
  throw new EvalError("no text can become JavaScript here");
}

export function confine() {
  const later = setTimeout;
  for (let scope = globalThis; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.getOwnPropertyNames(scope)) {
      if (!harmless.has(name)) Reflect.deleteProperty(scope, name);
    }
  }
  // No name stands for import(), so it is kept out of reach by letting no new JavaScript be
  // made. The security policy does the same, but a plain file server sends none for a worker.
  refuse.prototype = Function.prototype;
  for (const kind of [function () {}, async function () {}, function* () {}, async function* () {}]) {
    Object.defineProperty(Object.getPrototypeOf(kind), "constructor", { value: refuse });
  }
  /** @type {(callback: unknown, wait?: number) => number | void} */
  const setTimeoutOfFunctions = (callback, wait) => (typeof callback === "function" ? later(callback, wait) : refuse());
  Object.assign(globalThis, { Function: refuse, setTimeout: setTimeoutOfFunctions });
}

/**
 * Lets no WebAssembly memory grow beyond so many bytes.
 * @param {number} most
 * @param {() => void} onRefusal
 */
export function limitMemory(most, onRefusal) {
  const pageSize = 65536;
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (/** @type {any} */ pages) {
    if (this.buffer.byteLength + pages * pageSize <= most) return grow.call(this, pages);
    onRefusal();
    throw new RangeError("out of memory");
  };
}
