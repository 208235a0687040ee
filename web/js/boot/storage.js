/**
 * Where the browser blocks a storage, merely naming it throws, which Go cannot
 * recover from. This puts an empty one in its place whose methods throw instead.
 * @param {"localStorage" | "sessionStorage"} name
 */
function guardStorage(name) {
  try {
    void window[name].length;
  } catch {
    const refuse = () => {
      throw new DOMException("The browser blocks storage for this site.", "SecurityError");
    };
    /** @type {Storage} */
    const blocked = { length: 0, key: () => null, getItem: refuse, setItem: refuse, removeItem: refuse, clear: refuse };
    Object.defineProperty(window, name, { value: blocked, configurable: true });
  }
}

/**
 * @param {string} key
 * @returns {string | null} the stored value, or null if it is absent or out of reach
 */
function stored(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}
