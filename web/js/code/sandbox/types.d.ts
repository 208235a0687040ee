/** The judge first sends a driver's script, and then the requests that it is to serve. */
type Order = { script: string } | Question;

interface Question {
  request: string;
  milliseconds: number;
  bytes: number;
}

/** What came of an order; see driver.Reply in Go. */
interface Reply {
  Stdout?: string;
  Stderr?: string;
  End?: "time" | "output" | "memory" | "died";
  Why?: string;
  Line?: number;
}

/** A sandbox's message to the page. */
interface News {
  reply: Reply;
  /** The code is being interrupted. If it does not stop, this reply stands. */
  early?: boolean;
  /** The worker can take no more orders. */
  spent?: boolean;
  /** The worker can take no other script. */
  taken?: boolean;
}

/** A language's interpreter. Each function throws if the code is interrupted. */
interface Runtime {
  /** Whether it can load one script after another. One that starts quickly is simply replaced. */
  reusable: boolean;
  /** Runs a driver's script in a namespace of its own. */
  load(script: string): void;
  serve(request: string): void;
  /** Returns the line of the user's source that was running when an error was thrown, or 0. */
  lineOf(error: unknown): number;
}

/** What an interpreter reports to. */
interface Watcher {
  write(descriptor: number, text: string): void;
  /** Whether the code has passed a limit. */
  mustStop(): boolean;
}
