/** The code holds no function to call. */
class Unfit extends Error {}

/** @typedef {{name: string, owner?: any, text: string, length: number, call: Function}} Candidate */

/**
 * Lists the user's functions and methods.
 * @param {string[]} names those that the source may declare
 * @param {(name: string) => any} lookUp evaluates a name at the source's top level
 * @returns {Candidate[]}
 */
function functionsIn(names, lookUp) {
  /** @type {Map<Function, Candidate>} */
  const found = new Map();
  /** @type {(name: string, value: any, call: Function, owner?: any) => void} */
  const add = (name, value, call, owner) => {
    const text = typeof value === "function" ? String(value) : "[native code]";
    if (found.has(value) || name === "constructor" || /^class\b|\[native code\]/.test(text)) return;
    found.set(value, { name, owner, text, length: value.length, call });
  };
  /** @param {any} object */
  const membersOf = (object) => Object.entries(Object.getOwnPropertyDescriptors(object));
  for (const name of new Set(names)) {
    let value;
    try {
      value = lookUp(name);
    } catch {
      continue; // it is declared within some function
    }
    if (typeof value !== "function" || String(value).includes("[native code]")) continue;
    const Class = value;
    const methods = membersOf(Class.prototype ?? {}).filter(([member]) => member !== "constructor");
    for (const [member, { value }] of methods) add(member, value, (/** @type {any[]} */ ...all) => new Class()[member](...all), Class);
    for (const [member, { value }] of membersOf(Class)) add(member, value, (/** @type {any[]} */ ...all) => Class[member](...all), Class);
    if (methods.length === 0) add(name, value, value);
  }
  return [...found.values()];
}

/** @param {string} source */
function namesIn(source) {
  const declarations = source.matchAll(/\b(?:function\b\s*\*?|class\s)\s*([\w$]+)|([\w$]+)\s*=\s*(?:async\b|function\b|class\b|\(|[\w$]+\s*(?:=>|\())/g);
  return Array.from(declarations, (match) => match[1] ?? match[2]);
}

/**
 * Of the functions that take so many arguments, returns the one that the others do not call.
 * @param {Candidate[]} everything
 * @param {number} arity
 */
function findSolution(everything, arity) {
  const fitting = everything.filter((c) => c.length === arity);
  if (fitting.length === 0) throw new Unfit(`There is no function or method that takes ${arity === 1 ? "(board)" : "(board, k)"}.`);
  let best = fitting.filter((c) => !/^[^{]*\{\s*throw [^\n]*your code here\s*\}$/.test(c.text));
  if (best.length === 0) throw new Unfit("The function is not written yet.");

  /** @type {(start: Candidate, goal: Candidate) => boolean} */
  const reaches = (start, goal) => {
    const reached = new Set([start]);
    for (const caller of reached) {
      const words = caller.text.replace(/\/\/.*|\/\*[^]*?\*\//g, "").split(/[^\w$]+/);
      for (const c of everything) if (words.includes(c.name)) reached.add(c);
    }
    return reached.has(goal);
  };
  /** @type {((c: Candidate) => boolean)[]} */
  const preferences = [
    (c) => /\b(return|yield)\b *[^;\s}]|^[^{]*=>\s*[^{\s]/.test(c.text),
    (c) => !best.some((other) => reaches(other, c) && !reaches(c, other)),
    (c) => !c.owner || c.owner.name === "Solution",
    (c) => !c.name.startsWith("_"),
    (c) => Boolean(c.owner),
    (c) => /rook|captur|place|solve|solution/i.test(c.name),
  ];
  for (const isLikelier of preferences) {
    if (best.some(isLikelier)) best = best.filter(isLikelier);
  }
  if (best.length > 1) throw new Unfit(`Both ${best[0].name} and ${best[1].name} could be the solution, and neither calls the other: remove one.`);
  return best[0].call;
}

/**
 * @param {string} rows
 * @param {number} k 0 stands for a position
 */
function argumentsOf(rows, k) {
  const board = rows.split("/").map((row) => [...row]);
  return k === 0 ? [board] : [board.map((row) => row.map(Number)), k];
}

/**
 * Writes a result as JSON. Any collection will do for a list.
 * @param {unknown} result
 */
function textOf(result) {
  if (result === undefined || result === null) throw new TypeError(`the function returned ${result}: is a return missing?`);
  /** @type {(value: any) => unknown} */
  const plain = (value) => {
    if (typeof value === "bigint") return Number(value);
    if (typeof value === "number" && !Number.isFinite(value)) return String(value);
    return typeof value === "object" && value?.[Symbol.iterator] ? Array.from(value, plain) : value;
  };
  return JSON.stringify(plain(result));
}

/**
 * Returns the lines of a file that an error passed through, the deepest first.
 * @param {any} error
 * @param {string} file
 */
function linesIn(error, file) {
  return String(error?.stack).split(file + ":").slice(1).map((rest) => parseInt(rest));
}

/** @param {unknown} error */
function describe(error) {
  return String(error).replace(/\s+/g, " ");
}
