interface Glue {
  default(options?: { module_or_path: WebAssembly.Module }): Promise<unknown>;
}

/** The host's folder of code and styles, `app-<hash>/`. The build writes it at the head of mend.js. */
declare const HOST_APP: string;

interface Window {
  /** From watch.js. */
  trouble: {
    /** Says that the page cannot go on, and offers to reload it. */
    fail(): void;
    /**
     * A file could not be had after the page started. If a new release has replaced it, moves to
     * that. Otherwise says what is wrong, if `isNeeded`; the caller may have said so itself.
     */
    missing(isNeeded: boolean): void;
  };
  /** From head.js: the page's bundle, or nothing if that could not be had the quick way. */
  earlyBundle?: Promise<[Glue, WebAssembly.Module] | undefined>;
  /** From boot.js, for the Rust side. */
  links: typeof import("./zlib.js");
  offerToShare(words: string, link: string): Promise<boolean | void>;
  playNotes: typeof import("./speaker.js").play;
  /** From boot.js, for the Rust side: the archive's bundle, which is fetched on first use. */
  archive: { fileGame(): void; recall(game: string, slot: string): Promise<void> };
}
