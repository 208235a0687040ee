// Starts the solver's Web Workers. The other side is worker.js.

/** @type {Promise<WebAssembly.Module> | undefined} */
let solverModule;

/**
 * Compiles the solver once. After a failure the next call tries again.
 * @returns {Promise<WebAssembly.Module>}
 */
function loadSolver() {
  solverModule ??= WebAssembly.compileStreaming(download(build.solver)).catch((error) => {
    solverModule = undefined;
    throw error;
  });
  return solverModule;
}

/**
 * Starts a solver. Neither callback runs before this returns, or after stop or a crash.
 * @param {(data: unknown) => void} onMessage
 * @param {(reason: string) => void} onCrash
 * @returns {{post(question: Question): void, stop(): void}}
 */
function startWorker(onMessage, onCrash) {
  /** @type {Worker | undefined} */
  let worker;
  /** @type {Question[] | undefined} what was posted before the worker had its module */
  let queue = [];
  let stopped = false;
  // Crashes have a channel of their own, so that answers need no envelope.
  const crashes = new MessageChannel();

  const stop = () => {
    stopped = true;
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
    worker.onmessage = (event) => stopped || onMessage(event.data);
    worker.onmessageerror = () => crash("an answer could not be read");
    worker.onerror = (event) => {
      event.preventDefault();
      crash(event.message || "the solver's script could not be downloaded");
    };
    crashes.port1.onmessage = (event) => crash(event.data);

    worker.postMessage(await loadSolver(), [crashes.port2]);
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
