// The page's side of a sandbox. The judge works in one of the solver's workers.
// This passes its orders on, and ends a sandbox that does not stop by itself.

// A sandbox interrupts the code at its time limit. Code that swallows that is ended this much later.
const grace = 1000;

const address = new URL("worker.js", /** @type {HTMLScriptElement} */ (document.currentScript).src);

/** @type {Worker | undefined} */
let worker;
/** Whether the worker has a script, and can take no other. */
let workerIsTaken = false;
/** @type {BroadcastChannel | undefined} the line to the judge of the present run */
let judge;
/** @type {{reply: Reply, timer?: number} | undefined} the order under way, with the reply that stands if the worker is ended */
let pending;

/** Starts the interpreter, unless it is running. */
function warm() {
  if (worker) return worker;
  worker = new Worker(address, { type: "module" });
  worker.onmessage = (event) => hear(event.data);
  worker.onerror = (event) => {
    event.preventDefault();
    hear({ reply: { End: "died", Why: event.message || "its script could not be loaded" }, spent: true });
  };
  return worker;
}

function discard() {
  worker?.terminate();
  worker = undefined;
  workerIsTaken = false;
}

/** @param {number} wait in milliseconds */
function endAfter(wait) {
  if (!pending) return;
  const order = pending;
  clearTimeout(order.timer);
  order.timer = setTimeout(() => hear({ reply: order.reply, spent: true }), wait);
}

/** @param {News} news */
function hear({ reply, early, spent, taken }) {
  if (early && pending) {
    pending.reply = reply;
    return endAfter(grace);
  }
  workerIsTaken = Boolean(taken);
  if (spent) discard();
  if (!pending) return;
  clearTimeout(pending.timer);
  pending = undefined;
  judge?.postMessage(JSON.stringify(reply));
}

/** @param {Order} order */
function pass(order) {
  if ("script" in order) abandon();
  pending = { reply: { End: "time" } };
  warm().postMessage(order);
  if ("request" in order) endAfter(order.milliseconds + grace);
}

/** Ends the script that is loaded, with any order under way, and tells nobody. */
function abandon() {
  if (pending || workerIsTaken) discard();
  clearTimeout(pending?.timer);
  pending = undefined;
}

/** Ends the present run, and has an interpreter ready for the next. */
function stop() {
  judge?.close();
  judge = undefined;
  abandon();
  warm();
}

/** Begins a run, and returns the name of the channel on which its judge is heard. */
function listen() {
  stop();
  judge = new BroadcastChannel(`rookery run ${crypto.getRandomValues(new Uint32Array(4)).join("")}`);
  judge.onmessage = (event) => pass(event.data);
  return judge.name;
}

window.rookery[BUNDLE] = { listen, stop };
warm();
