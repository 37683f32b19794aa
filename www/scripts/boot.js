// Starts the WebAssembly bundle that the page names, or says why it could not.

const page = document.documentElement;

/**
 * Starting a bundle a second time does nothing.
 * @param {string} bundle
 */
async function start(bundle) {
  const { default: instantiate } = await import(`./${bundle}.js`);
  await instantiate();
}

/** @param {unknown} error */
function showFailure(error) {
  console.error(error);
  const failure = document.getElementById("failure");
  const cause = document.getElementById("failure-cause");
  // A panic has already shown its message, which says more than the trap that follows it.
  if (!failure?.hidden || !cause) return;
  cause.textContent = error instanceof Error ? error.message : String(error);
  failure.hidden = false;
}

/**
 * What the first move does not need is fetched later: the bundle that an element names in
 * `data-needs` starts when that element is opened, or scrolls near. The attribute then goes.
 */
function startLaterBundles() {
  /** @param {IntersectionObserverEntry} entry */
  const startIfNear = async ({ target, isIntersecting }) => {
    const bundle = target.getAttribute("data-needs");
    if (!isIntersecting || !bundle) return;
    await start(bundle);
    for (const element of document.querySelectorAll(`[data-needs="${bundle}"]`)) {
      observer.unobserve(element);
      element.removeAttribute("data-needs");
    }
  };
  const observer = new IntersectionObserver(
    (entries) => Promise.all(entries.map(startIfNear)).catch(showFailure),
    { rootMargin: "600px" },
  );
  for (const element of document.querySelectorAll("[data-needs]")) observer.observe(element);
}

function prepareForOffline() {
  import("./offline.js").catch((error) => console.warn("Offline play is not available.", error));
}

document.getElementById("failure-reload")?.addEventListener("click", () => location.reload());
for (const button of document.querySelectorAll("[data-dismiss]")) {
  button.addEventListener("click", () => button.closest(".banner")?.setAttribute("hidden", ""));
}

const { bundle } = page.dataset;
(bundle ? start(bundle) : Promise.resolve())
  .then(() => page.toggleAttribute("data-ready", true), showFailure)
  .then(() => {
    startLaterBundles();
    // Last of all, so that fetching the other games never slows this one down.
    if (document.readyState === "complete") prepareForOffline();
    else addEventListener("load", prepareForOffline);
  });
