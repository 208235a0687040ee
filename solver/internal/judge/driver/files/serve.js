// Serves the judge's requests. SOURCE and FILE stand above, and so does call.js.

const MARK = "\x1erookery ";
const LEAST_TIMED = 20; // milliseconds; a browser's clock may tick only once in each

/**
 * What the driver needs of Node, or of the page's sandbox.
 * @typedef {object} Host
 * @property {(code: string, file: string) => any} evaluate
 * @property {(descriptor: number, text: string) => void} write
 * @property {() => Promise<void>} idle resolves once no other promise has work to do
 * @property {() => number} now in milliseconds
 * @property {(name: string) => any} [require]
 */

/** Thrown by process.exit, to leave the user's code. */
class Exit extends Error {}

/** @param {unknown} value */
function show(value) {
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  try {
    return textOf(value);
  } catch {
    return String(value); // it holds itself
  }
}

/** The part of Node that a solution uses, with one test for its standard input. */
class Environment {
  /**
   * @param {Host} host
   * @param {string} input
   */
  constructor(host, input) {
    this.host = host;
    this.lines = input.trimEnd().split("\n");
    this.wasRead = false;
    /** @type {Function[]} what is to run once the code at the top has */
    this.later = [];
  }

  readLine() {
    this.wasRead = true;
    return this.lines.shift();
  }

  readAll() {
    this.wasRead = true;
    return this.lines.splice(0).map((line) => line + "\n").join("");
  }

  /**
   * Returns a stream that gives each of its listeners the input, and then says that it has ended.
   * @param {string} event that carries the input
   * @param {() => string | undefined} read
   */
  stream(event, read) {
    /** @type {Record<string, Function[]>} */
    const listeners = { [event]: [], end: [], close: [] };
    const later = this.later;
    /** @type {any} */
    const stream = {
      on(/** @type {string} */ name, /** @type {Function} */ listener) {
        listeners[name]?.push(listener);
        if (name === event && listeners[name].length === 1) later.push(flow);
        return stream;
      },
      once(/** @type {string} */ name, /** @type {Function} */ listener) {
        if (name !== event) return stream.on(name, listener);
        later.push(() => listener(read()));
        return stream;
      },
      question: (/** @type {string} */ _, /** @type {Function} */ listener) => stream.once(event, listener),
      close: () => later.push(() => [...listeners.end.splice(0), ...listeners.close.splice(0)].forEach((listener) => listener())),
      async *[Symbol.asyncIterator]() {
        for (let text; (text = read()); ) yield text;
      },
    };
    const flow = () => {
      for (let text; (text = read()); ) for (const listener of listeners[event]) listener(text);
      stream.close();
    };
    stream.resume = stream.pause = stream.setEncoding = () => stream;
    return stream;
  }

  /** Returns the names that the source can use, with their values. */
  globals() {
    const { host } = this;
    /** @param {number} descriptor */
    const printer = (descriptor) => (/** @type {unknown[]} */ ...values) => host.write(descriptor, values.map(show).join(" ") + "\n");
    /** @param {number} descriptor */
    const writer = (descriptor) => ({ fd: descriptor, write: (/** @type {unknown} */ text) => host.write(descriptor, String(text)) });
    const [log, error, quiet] = [printer(1), printer(2), () => {}];
    const console = { log, info: log, debug: log, dir: log, table: log, error, warn: error, assert: quiet, time: quiet, timeEnd: quiet };
    const process = {
      stdin: Object.assign(this.stream("data", () => this.readAll()), { fd: 0 }),
      stdout: writer(1),
      stderr: writer(2),
      argv: ["node", FILE],
      env: host.require?.("process").env ?? {},
      exit(/** @type {number} */ status) {
        throw status ? new Error(`the program ended with exit status ${status}`) : new Exit();
      },
    };
    const realFiles = host.require?.("fs");
    /** @type {(file: unknown, options: unknown) => unknown} */
    const readFileSync = (file, options) => (file === 0 || file === "/dev/stdin" || !realFiles ? this.readAll() : realFiles.readFileSync(file, options));
    const readline = () => this.readLine();
    /** @type {Record<string, unknown>} */
    const modules = { process, fs: { ...realFiles, readFileSync }, readline: { createInterface: () => this.stream("line", readline) } };
    const module = { exports: {} };
    /** @param {string} name */
    const require = (name) => {
      const found = modules[name.replace("node:", "")] ?? host.require?.(name);
      if (!found) throw new Error(`the module ${name} is not here`);
      return found;
    };
    require.main = module;
    const setTimeout = (/** @type {Function} */ callback) => this.later.push(callback);
    return { console, process, require, module, exports: module.exports, readline, print: log, setTimeout, setImmediate: setTimeout };
  }

  /** Runs what the source left for later. */
  async drain() {
    do {
      await this.later.shift()?.();
      await this.host.idle();
    } while (this.later.length > 0);
  }
}

/** Turns a module's imports and exports into plain statements, and leaves each line where it was. */
function plainSource() {
  return SOURCE.replace(/^#!/, "//")
    .replace(/^import +(?:\* +as +)?([^;'"]+?) +from +(['"].+?['"])/gm, (_, names, from) => `const ${names.replace(/ as /g, ": ")} = require(${from})`)
    .replace(/^export +default +(?!(?:async +)?(?:function\*?|class) +[\w$])/gm, "module.exports = ")
    .replace(/^export +(?:default +)?/gm, "");
}

/** Runs the source once, and so learns whether it reads its input or offers a function. */
class Driver {
  /** @param {Host} host */
  constructor(host) {
    this.host = { ...host };
    /** @type {Function | undefined} */
    this.source = undefined;
    /** @type {Function | undefined} */
    this.solution = undefined;
    /** @type {unknown} what a promise threw that nothing waited for */
    this.rejection = undefined;
  }

  /** @param {unknown[]} given */
  async runSource(given) {
    const environment = new Environment(this.host, given.map((value) => JSON.stringify(value)).join("\n"));
    const globals = environment.globals();
    // The inner function lets the source declare the names of the outer one again.
    const start = `(function (${Object.keys(globals)}) { return async function () { arguments[0]((_name) => eval(_name)); `;
    this.source ??= this.host.evaluate(`${start}${plainSource()}\n} })`, FILE);
    /** @type {(name: string) => any} */
    let lookUp = () => undefined;
    /** @type {any} */
    let failure;
    try {
      const running = this.source?.(...Object.values(globals))((/** @type {any} */ given) => (lookUp = given));
      await Promise.all([running, environment.drain()]);
      failure = this.rejection;
    } catch (error) {
      failure = error;
    }
    this.rejection = undefined;
    if (failure instanceof Exit) failure = undefined;

    if (environment.wasRead) {
      if (failure) throw failure;
      return;
    }
    // An example that fails is no reason to run no test.
    const inExample = linesIn(failure, FILE).length > 1 || failure?.name === "AssertionError";
    if (failure && !inExample) throw failure;
    const names = [...namesIn(SOURCE).filter((name) => !(name in globals)), "module.exports"];
    try {
      this.solution = findSolution(functionsIn(names, lookUp), given.length);
    } catch (unfit) {
      throw failure ?? unfit;
    }
  }

  /** @type {(rows: string, k: number) => Promise<string>} */
  async answer(rows, k) {
    if (!this.solution) await this.runSource(argumentsOf(rows, k));
    if (!this.solution) return "program";
    return "answer " + textOf(await this.solution(...argumentsOf(rows, k)));
  }

  /** @type {(rows: string, k: number) => Promise<string>} */
  async time(rows, k) {
    if (!this.solution) await this.runSource(argumentsOf(k ? "0" : rows, Math.min(k, 1)));
    const call = this.solution ?? ((/** @type {unknown[]} */ ...given) => this.runWhole(given));
    for (let calls = 1; ; calls *= 4) {
      const copies = Array.from({ length: calls }, () => argumentsOf(rows, k));
      const start = this.host.now();
      let result;
      for (const given of copies) {
        result = call(...given);
        if (result instanceof Promise) result = await result;
        if (k > 0 && !Array.isArray(result)) result = Array.from(result);
      }
      const took = this.host.now() - start;
      if (took >= LEAST_TIMED || calls * rows.length > 1_000_000) return `time ${took / 1000 / calls} ${k > 0 ? result.length : result}`;
    }
  }

  /**
   * Runs a whole program, and returns what it printed, read as JSON.
   * @param {unknown[]} given
   */
  async runWhole(given) {
    const { write } = this.host;
    let printed = "";
    this.host.write = (descriptor, text) => (descriptor === 1 ? void (printed += text) : write(descriptor, text));
    await this.runSource(given).finally(() => (this.host.write = write));
    return JSON.parse(printed);
  }

  /** @param {string} request */
  async reply(request) {
    const [rows, k, timed] = request.split(" ");
    try {
      return await (timed ? this.time(rows, Number(k)) : this.answer(rows, Number(k)));
    } catch (error) {
      if (error instanceof Unfit) return `unfit 0 ${error.message}`;
      // An unclosed bracket shows only in the line that the driver adds.
      const line = Math.min(linesIn(error, FILE)[0] ?? 0, SOURCE.trimEnd().split("\n").length);
      return `${this.source ? "error" : "unfit"} ${line} ${describe(error)}`;
    }
  }

  /** @param {string} request */
  async serve(request) {
    const reply = await this.reply(request);
    this.host.write(2, MARK + "\n");
    this.host.write(1, MARK + reply + "\n");
  }
}

/** @param {(name: string) => any} require Node's */
async function serveInNode(require) {
  const [fs, vm, process] = [require("fs"), require("vm"), require("process")];
  const driver = new Driver({
    evaluate: (code, filename) => vm.runInThisContext(code, { filename }),
    write: (descriptor, text) => fs.writeFileSync(descriptor, text),
    idle: () => new Promise(require("timers").setImmediate),
    now: () => require("perf_hooks").performance.now(),
    require: require("module").createRequire(require("path").resolve(FILE)),
  });
  process.on("unhandledRejection", (/** @type {unknown} */ reason) => (driver.rejection = reason));
  for await (const request of require("readline").createInterface({ input: process.stdin })) await driver.serve(request);
}

// The page's sandbox makes a Driver itself.
if (typeof require === "function") serveInNode(require);
