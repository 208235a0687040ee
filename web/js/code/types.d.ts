interface Window {
  /** The boot script's object. Each bundle's script adds itself to it, under the bundle's name. */
  rookery: Record<string, unknown>;
}

/** The name of the bundle, which the builder puts in. */
declare const BUNDLE: string;
