// Says so when the page does not start. It is copied into each page, since any file may be the
// one that is missing. The cure is in mend.js, which costs nothing until it is needed.
{
  const page = document.documentElement;
  const SLOW_MS = 20_000;
  const HOST_PATIENCE_MS = 8_000;

  // DOMContentLoaded would wait for boot.js, which may never come.
  const parsed = new Promise((resolve) => document.addEventListener("readystatechange", resolve));

  /** @param {string} id */
  const show = async (id, cause = "") => {
    await parsed;
    const banner = document.getElementById(id);
    // A panic has already shown its message, which says more than the trap that follows it.
    if (!banner?.hidden) return;
    banner.hidden = false;
    banner.querySelector("span")?.replaceChildren(cause);
  };

  /**
   * No cache can answer for this address, so having the script shows that the host is there.
   * @returns {Promise<typeof import("./mend.js")>}
   */
  const mender = () =>
    new Promise((resolve, reject) => {
      const address = new URL(`${page.dataset.root}mend.js?${Math.random()}`, location.href);
      import(address.href).then(resolve, reject);
      setTimeout(reject, HOST_PATIENCE_MS);
    });

  const fail = () => show("failure", "Part of it could not be loaded.");
  setTimeout(
    () => document.querySelector(":root[data-ready], #failure:not([hidden])") ?? show("slow"),
    SLOW_MS,
  );

  const sayUnreachable = () => {
    show("unreachable");
    // The player has seen it, and may be trying again. Until the press is over, nothing may move.
    const hide = () => document.getElementById("unreachable")?.setAttribute("hidden", "");
    for (const type of ["click", "keydown"])
      addEventListener(type, hide, { once: true, capture: true });
  };

  /** @param {boolean} isNeeded */
  const missing = async (isNeeded) => {
    const host = await mender().catch(() => undefined);
    if (host?.followRelease() || !isNeeded) return;
    if (host) fail();
    else sayUnreachable();
  };

  window.trouble = { fail, missing };

  /** Without its styles the page is no use, and the message would be at its foot. */
  const cover = async () => {
    await fail();
    const style = "position:fixed;inset:0;z-index:9;padding:1em;background:Canvas;zoom:1.5";
    const banner = document.getElementById("failure");
    if (banner) banner.style.cssText = style;
  };

  /** @param {ErrorEvent} event A file that did not come, or a script that could not be read. */
  const notice = ({ target, filename }) => {
    const file =
      target instanceof Element
        ? (target.getAttribute("src") ?? target.getAttribute("href"))
        : filename;
    if (file?.endsWith("/site.css")) cover();
    else if (/\/(boot\.js|app-\w+\/\w+\.css)$/.test(file ?? "")) fail();
  };
  addEventListener("error", notice, true);

  /** @param {unknown} error */
  const noticeTrap = (error) => error instanceof WebAssembly.RuntimeError && show("failure");
  addEventListener("error", ({ error }) => error && noticeTrap(error));
  addEventListener("unhandledrejection", ({ reason }) => noticeTrap(reason));

  addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement && target.matches("[data-mend]"))) return;
    target.textContent = "Reloading…";
    mender()
      .then((host) => host.mend())
      .finally(() => location.reload());
  });
}
