// The 404 page is served at any depth, so it finds the site's root by asking each folder above it
// for the manifest. Offline, only the root answers.
for (let url = new URL(".", location.href); ; url = new URL("..", url)) {
  const response = await fetch(new URL("manifest.webmanifest", url)).catch(() => undefined);
  if (response?.ok) document.querySelector("a")?.setAttribute("href", url.href);
  if (response?.ok || url.pathname === "/") break;
}
