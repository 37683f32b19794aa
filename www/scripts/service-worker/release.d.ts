/** What this service worker serves. The build writes it at the head of the script. */
declare const RELEASE: {
  /** Changes when any file of the site does. */
  id: string;
  /** The folder of code and styles, `app-<hash>/`. */
  app: string;
  /** Every address to keep, relative to the site's root, and its SHA-256 digest in base64. */
  files: Record<string, string>;
};
