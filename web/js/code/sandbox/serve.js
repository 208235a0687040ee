// The inside of a sandbox: it starts an interpreter, gives up the browser's
// APIs, and then takes the orders that host.js passes on.

import { confine, limitMemory } from "./confine.js";

// The heaviest test needs a tenth of this, and a phone's tab survives it.
const mostMemory = 256 << 20;
// The end of standard error explains a crash.
const keptOfErrors = 4096;

const post = /** @type {(news: News) => void} */ (postMessage.bind(globalThis));

/** One request under way, with what it has printed and its limits. */
class Attempt {
  /** @param {{milliseconds: number, bytes: number}} limits */
  constructor({ milliseconds, bytes }) {
    this.deadline = Date.now() + milliseconds;
    this.room = bytes;
    /** @type {Reply & {Stdout: string, Stderr: string}} */
    this.reply = { Stdout: "", Stderr: "" };
  }

  /** @type {Watcher["write"]} */
  write(descriptor, text) {
    if (this.room < 0) return;
    if (descriptor === 1) this.reply.Stdout += text.slice(0, this.room + 1);
    else this.reply.Stderr = (this.reply.Stderr + text).slice(-keptOfErrors);
    this.room -= text.length;
    if (this.room < 0) this.end("output");
  }

  /** @param {Reply["End"]} cause */
  end(cause) {
    if (this.reply.End) return;
    this.reply.End = cause;
    post({ reply: this.reply, early: true });
  }

  mustStop() {
    if (Date.now() > this.deadline) this.end("time");
    // Without memory the code throws by itself, and so shows its line.
    return Boolean(this.reply.End) && this.reply.End !== "memory";
  }
}

const unlimited = { milliseconds: Infinity, bytes: Infinity };
let attempt = new Attempt(unlimited);

/**
 * @param {Runtime} runtime
 * @param {Order} order
 * @returns {News}
 */
function obey(runtime, order) {
  attempt = new Attempt("request" in order ? order : unlimited);
  const { reply } = attempt;
  try {
    if ("request" in order) runtime.serve(order.request);
    else runtime.load(order.script);
  } catch (error) {
    reply.Line = runtime.lineOf(error);
    if (!reply.End) return { reply: { ...reply, End: "died", Why: lastLine(error) }, spent: true };
  }
  // WebAssembly memory never shrinks.
  return { reply, spent: reply.End === "memory", taken: !runtime.reusable };
}

/** @param {unknown} error */
function lastLine(error) {
  return String(error).trim().split("\n").at(-1);
}

/** @param {(watcher: Watcher) => Promise<Runtime>} start */
export function serve(start) {
  limitMemory(mostMemory, () => attempt.end("memory"));
  const started = start({ write: (descriptor, text) => attempt.write(descriptor, text), mustStop: () => attempt.mustStop() });
  const confined = started.then((runtime) => {
    confine();
    return runtime;
  });
  addEventListener("message", (event) =>
    confined.then(
      (runtime) => post(obey(runtime, event.data)),
      (error) => post({ reply: { End: "died", Why: lastLine(error) }, spent: true }),
    ),
  );
}
