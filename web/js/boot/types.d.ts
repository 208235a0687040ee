/** The programs that workers run; see protocol.Program. */
type Program = "core" | "extras";

/** What the boot script gives the page's Go code. */
interface Rookery {
  version: string;
  startWorker: typeof startWorker;
  /** The names of the bundles that this build has. */
  bundles: string[];
  loadBundle: typeof loadBundle;
  openPicture: typeof openPicture;
  /** The event "rookery:status" on window announces each change. */
  status: typeof appStatus;
  install(): void;
  applyUpdate(): void;
}

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

interface Window {
  rookery: Rookery;
}

interface WindowEventMap {
  beforeinstallprompt: InstallOffer;
}

interface Navigator {
  /** On iOS, whether the page was opened from the home screen. */
  standalone?: boolean;
}
