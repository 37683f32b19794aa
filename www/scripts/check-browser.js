// ES5, for old browsers.
(function () {
  var page = document.documentElement;
  var isRecent =
    "CompressionStream" in window && CSS.supports("color", "color-mix(in srgb, red, red)");
  if (!page.getAttribute("data-bundle") || (isRecent && window.WebAssembly)) return;

  page.setAttribute("data-unsupported", "true");
  document.addEventListener("DOMContentLoaded", function () {
    var message = document.createElement("main");
    message.textContent = isRecent
      ? "These games need WebAssembly, which is switched off. Allow it for this site (Lockdown Mode blocks it), or use another browser."
      : "This browser is too old for these games. They need iOS or Safari 16.4, Chrome 111, Firefox 114 or later.";
    message.style.cssText = "max-width:30em;margin:3em auto;padding:1em;font:1.2em/1.5 sans-serif";
    document.body.textContent = "";
    document.body.appendChild(message);
    for (var i = 0; i < document.styleSheets.length; i++) document.styleSheets[i].disabled = true;
  });
})();
