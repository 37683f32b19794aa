// One drill's page fades into the next. Both pages must ask for that, and no other kind does.
//
// This also holds the parser until the sheet that asks has come, or Chromium may not see it in time.

addEventListener("pageswap", ({ viewTransition, activation }) => {
  if (!viewTransition) return;
  const root = new URL(document.documentElement.dataset.root ?? "", location.href);
  const path = activation?.entry.url?.slice(root.href.length) ?? "";
  if (!/^[^/]+\/practice\//.test(path)) {
    viewTransition.ready.catch(() => {});
    viewTransition.skipTransition();
  }
});
