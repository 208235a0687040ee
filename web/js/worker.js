// Runs the solver in a Web Worker. The first message brings the compiled module
// and a port for reporting a crash; every later one is a question.

/**
 * Watches Go's output for the line that says why it is about to exit.
 * @returns {() => string | undefined}
 */
function watchLastWords() {
  const kept = 4096;
  const write = fs.writeSync;
  const decoder = new TextDecoder();
  let output = "";
  /** @type {string | undefined} */
  let cause;
  fs.writeSync = (fd, bytes) => {
    output = output.slice(-kept) + decoder.decode(bytes);
    cause ??= output.match(/^(?:panic|fatal error): .*(?=\n)/m)?.[0];
    return write(fd, bytes);
  };
  return () => cause;
}

onmessage = async (/** @type {MessageEvent<WebAssembly.Module>} */ first) => {
  /** @param {unknown} reason */
  const crash = (reason) => first.ports[0].postMessage(String(reason));
  /** @type {Question[]} */
  const early = [];
  onmessage = (event) => early.push(event.data);

  try {
    const go = new Go();
    const lastWords = watchLastWords();
    go.exit = (code) => {
      crash(lastWords() ?? `the solver exited with status ${code}`);
      close();
    };
    go.run(await WebAssembly.instantiate(first.data, go.importObject)).catch(crash);
    onmessage = (event) => rookerySolve(event.data);
    for (const question of early) rookerySolve(question);
  } catch (error) {
    crash(error);
  }
};
