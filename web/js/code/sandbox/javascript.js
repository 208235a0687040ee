// JavaScript, as QuickJS. The browser's own engine would need a weaker security policy.

import variant from "@jitl/quickjs-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant } from "quickjs-emscripten-core";
import { serve } from "./serve.js";

// QuickJS must find its stack full before the browser does, or the error cannot be caught.
const stackSize = 200 << 10;

/** Gives the driver its host, and returns the function that serves a request. */
const connect = `(evaluate, write, now) => {
  const waiting = [];
  const driver = new Driver({ evaluate, write, now, idle: () => new Promise((resolve) => waiting.push(resolve)) });
  const wake = () => waiting.splice(0).map((resolve) => resolve()).length;
  return { serve: (request) => driver.serve(request), wake };
}`;

serve(async (watcher) => {
  const quickJS = await newQuickJSWASMModuleFromVariant(variant);
  const context = quickJS.newContext();
  context.runtime.setMaxStackSize(stackSize);
  context.runtime.setInterruptHandler(watcher.mustStop);
  /** @type {import("quickjs-emscripten-core").QuickJSHandle} */
  let driver;

  /**
   * @param {string} method of the driver
   * @param {string} argument
   */
  const call = (method, argument = "") => {
    using text = context.newString(argument);
    using result = context.unwrapResult(context.callMethod(driver, method, [text]));
    return context.typeof(result) === "number" ? context.getNumber(result) : 0;
  };

  return {
    reusable: false,
    load(script) {
      using evaluate = context.newFunction("evaluate", (code, file) => context.evalCode(context.getString(code), context.getString(file), { type: "global" }));
      using write = context.newFunction("write", (descriptor, text) => watcher.write(context.getNumber(descriptor), context.getString(text)));
      using now = context.newFunction("now", () => context.newNumber(performance.now()));
      using start = context.unwrapResult(context.evalCode(`${script}\n;${connect}`, "driver", { type: "global" }));
      driver = context.unwrapResult(context.callFunction(start, context.undefined, evaluate, write, now));
    },
    serve(request) {
      call("serve", request);
      do context.unwrapResult(context.runtime.executePendingJobs());
      while (call("wake") > 0);
    },
    lineOf: () => 0, // for an interrupt QuickJS may give the line on which the function starts
  };
});
