// Starts the WebAssembly bundle that the page names, or says why it could not.

const page = document.documentElement;
/** Long enough for the board to be drawn, and for its worker to be asked for first. */
const SETTLE_MS = 500;
/** How long an old game is waited for. */
const RECALL_MS = 5_000;

/** @type {Map<string, Promise<any>>} */
const starting = new Map();
let failures = 0;

/**
 * Starts a bundle once, and gives its exports. After a failure, asking again tries again.
 * @param {string} bundle
 */
function start(bundle) {
  const load = async () => {
    const [glue, wasm] = await Promise.all([
      // A browser remembers an address that it failed to import.
      import(`./${bundle}.js${failures ? `?${failures}` : ""}`),
      fetch(new URL(`./${bundle}_bg.wasm`, import.meta.url)),
    ]);
    await glue.default({ module_or_path: wasm });
    return glue;
  };
  const started = starting.get(bundle) ?? load();
  starting.set(bundle, started);
  return started.catch((error) => {
    starting.delete(bundle);
    failures++;
    throw error;
  });
}

/** The usual way copes with a wrong media type, and explains any other failure. */
async function startOwnBundle() {
  const early = await window.earlyBundle;
  if (early) {
    const [glue, module] = early;
    await glue.default({ module_or_path: module });
  } else if (page.dataset.bundle) {
    await start(page.dataset.bundle);
  }
}

/** @param {unknown} error */
function showFailure(error) {
  console.error(error);
  window.trouble.fail();
}

/**
 * What the first move does not need is fetched later: the bundle that an element names in
 * `data-needs` starts when that element is opened, or scrolls near. The attribute then goes.
 * If it cannot be fetched, that element says so, and the game plays on.
 */
function startLaterBundles() {
  /** @param {IntersectionObserverEntry} entry */
  const startIfNear = async ({ target, isIntersecting }) => {
    const bundle = target.getAttribute("data-needs");
    if (!isIntersecting || !bundle) return;
    target.removeAttribute("data-unavailable");
    try {
      await start(bundle);
    } catch (error) {
      console.warn(error);
      target.toggleAttribute("data-unavailable", true);
      window.trouble.missing(false);
      return;
    }
    for (const element of document.querySelectorAll(`[data-needs="${bundle}"]`)) {
      observer.unobserve(element);
      element.removeAttribute("data-needs");
    }
  };
  const observer = new IntersectionObserver((entries) => entries.forEach(startIfNear), {
    rootMargin: "600px",
  });
  for (const element of document.querySelectorAll("[data-needs]")) observer.observe(element);
}

/** The pages that are opened most start without the styles of dialogs and of the review. */
function addLaterStyles() {
  const href = new URL("after-start.css", import.meta.url).href;
  if ([...document.styleSheets].some((sheet) => sheet.href === href)) return undefined;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  // Before the game's own sheet, which may overrule it.
  document.querySelector("link[rel=stylesheet]")?.after(link);
  return new Promise((resolve) => (link.onload = link.onerror = resolve));
}

function prepareForOffline() {
  Promise.all([import("./zlib.js"), import("./share.js"), import("./offline.js")]).catch(
    (error) => {
      console.warn("Offline play is not available.", error);
    },
  );
}

/**
 * What is not filed now stays in `localStorage`, and is filed by a later page.
 * @param {boolean} isAfterGame
 */
function file(isAfterGame) {
  start("archive")
    .then((archive) => archive.file(isAfterGame))
    .catch(console.warn);
}

window.archive = {
  fileGame: () => file(true),
  recall: (game, slot) =>
    new Promise((resolve) => {
      // Another tab may be busy with the archive. If the game comes late, the page takes it up then.
      setTimeout(resolve, RECALL_MS);
      start("archive")
        .then((archive) => archive.recall(game, slot))
        .then(resolve, () => resolve());
    }),
};

const zlib = () =>
  import("./zlib.js").catch((error) => {
    window.trouble.missing(true);
    throw error;
  });

window.links = {
  pack: async (text) => (await zlib()).pack(text),
  unpack: async (base64, mostBytes) => (await zlib()).unpack(base64, mostBytes),
};
// A link is about to be opened. If this fails, so will that, and it says why.
if (location.hash) import("./zlib.js").catch(() => undefined);

window.offerToShare = (words, link) =>
  import("./share.js").then(
    ({ offer }) => offer(words, link),
    () => window.trouble.missing(true),
  );

window.playNotes = (notes, seconds) =>
  import("./speaker.js").then(({ play }) => play(notes, seconds)).catch(console.warn);

// A desktop's browser may have the function, but it has no motor.
if (!("vibrate" in navigator && navigator.maxTouchPoints)) {
  document.querySelector("[name=vibration]")?.closest("label")?.setAttribute("hidden", "");
}

for (const button of document.querySelectorAll("[data-dismiss]")) {
  button.addEventListener("click", () => button.closest(".banner")?.setAttribute("hidden", ""));
}

if (!page.dataset.unsupported)
  startOwnBundle()
    .then(() => page.toggleAttribute("data-ready", true), showFailure)
    .then(async () => {
      document.getElementById("slow")?.remove();
      await addLaterStyles();
      startLaterBundles();
      if (page.dataset.bundle) setTimeout(file, page.dataset.game ? SETTLE_MS : 0, false);
      // Last of all, so that fetching the other games never slows this one down.
      setTimeout(prepareForOffline, SETTLE_MS);
    });
