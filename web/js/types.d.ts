/** Go's runtime support, from the toolchain's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  exit: (code: number) => void;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** Where wasm_exec.js sends Go's output. */
declare var fs: { writeSync(fd: number, bytes: Uint8Array): number };

/** A question as JSON, alone or with the bytes of its text. */
type Question = string | { message: string; text: Uint8Array };

/** Set by the solver's Go code. It replies with postMessage. */
declare var rookerySolve: (question: Question) => void;

/** An area of a picture, and the size to scale it to. */
type PicturePart = Record<"left" | "top" | "right" | "bottom" | "width" | "height", number>;

/** Written above the service worker by the site's builder. */
declare const site: {
  version: string;
  /** The SHA-256 of each file to keep offline, the page apart, by relative URL. */
  files: Record<string, string>;
};

/** Files that are sent on their first use, and then kept. */
interface Bundle {
  /** Its relative URL, "assets/bundles/NAME/HASH/". */
  folder: string;
  /** The bytes of all its files, unpacked. */
  size: number;
  /** The SHA-256 of each file, by relative URL. */
  files: Record<string, string>;
}

/** Written above the service worker and the boot script by the site's builder. */
declare const bundles: Record<string, Bundle>;

/** A service worker's reply to "report". */
interface CacheReport {
  version: string;
  /** Whether every file is in the cache. */
  complete: boolean;
}
