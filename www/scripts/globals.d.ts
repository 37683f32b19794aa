interface Glue {
  default(options?: { module_or_path: WebAssembly.Module }): Promise<unknown>;
}

interface Window {
  /** From head.js: the page's bundle, or nothing if that could not be had the quick way. */
  earlyBundle?: Promise<[Glue, WebAssembly.Module] | undefined>;
  /** From boot.js, for the Rust side. */
  links: typeof import("./zlib.js");
}
