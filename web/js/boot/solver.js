// Starts the Web Workers that answer questions. The other side is worker.js.

/** @type {Map<Program, Promise<WebAssembly.Module>>} */
const programs = new Map();

/** Resolves once no worker is still to give its first reply. */
let firstReplies = Promise.resolve();

/**
 * Compiles a program once. After a failure the next call tries again.
 * @param {Program} name
 * @returns {Promise<WebAssembly.Module>}
 */
function loadProgram(name) {
  let module = programs.get(name);
  if (!module) {
    module = WebAssembly.compileStreaming(download(build[name]));
    programs.set(name, module);
    module.catch(() => programs.delete(name));
  }
  return module;
}

/**
 * Starts a worker. Neither callback runs before this returns, or after stop or a crash.
 * @param {Program} program
 * @param {(data: unknown) => void} onMessage
 * @param {(reason: string) => void} onCrash
 * @returns {{post(question: Question): void, stop(): void}}
 */
function startWorker(program, onMessage, onCrash) {
  /** @type {Worker | undefined} */
  let worker;
  /** @type {Question[] | undefined} what was posted before the worker had its module */
  let queue = [];
  let stopped = false;
  // Crashes have a channel of their own, so that answers need no envelope.
  const crashes = new MessageChannel();

  let replied = () => {};
  const firstReply = new Promise((resolve) => (replied = () => resolve(undefined)));
  firstReplies = firstReplies.then(() => firstReply);

  const stop = () => {
    stopped = true;
    replied();
    worker?.terminate();
    crashes.port1.close();
  };
  /** @param {string} reason */
  const crash = (reason) => {
    if (stopped) return;
    stop();
    onCrash(reason);
  };
  const launch = async () => {
    worker = new Worker(build.worker);
    worker.onmessage = (event) => {
      replied();
      if (!stopped) onMessage(event.data);
    };
    worker.onmessageerror = () => crash("an answer could not be read");
    worker.onerror = (event) => {
      event.preventDefault();
      crash(event.message || "the solver's script could not be downloaded");
    };
    crashes.port1.onmessage = (event) => crash(event.data);

    worker.postMessage(await loadProgram(program), [crashes.port2]);
    for (const question of queue ?? []) worker.postMessage(question);
    queue = undefined;
  };
  launch().catch((error) => crash(`the solver could not be loaded (${error.message})`));

  return {
    post(question) {
      if (queue) queue.push(question);
      else worker?.postMessage(question);
    },
    stop,
  };
}
