// Fetches and compiles the page's bundle while its HTML is still being read. boot.js starts it.
{
  const { app, bundle, dealtBy, unsupported } = document.documentElement.dataset;

  const loadBundle = () =>
    Promise.all([
      import(new URL(`${app}${bundle}.js`, location.href).href),
      WebAssembly.compileStreaming(fetch(`${app}${bundle}_bg.wasm`)),
    ]);

  const prefetchDealer = () => {
    for (const file of ["worker-boot.js", `${dealtBy}.js`, `${dealtBy}_bg.wasm`]) {
      const link = document.createElement("link");
      document.head.append(Object.assign(link, { rel: "prefetch", href: app + file }));
    }
  };

  // On a slow link whatever follows the wasm waits for it, so the styles are asked for first.
  const loadOverNetwork = async () => {
    await new Promise((resolve) => setTimeout(resolve));
    const loading = loadBundle();
    if (dealtBy) prefetchDealer();
    return loading;
  };

  if (bundle && !unsupported) {
    const isCached = navigator.serviceWorker?.controller;
    window.earlyBundle = (isCached ? loadBundle() : loadOverNetwork()).catch(() => undefined);
  }
}
