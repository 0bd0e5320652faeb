// Tells a browser that is too old for the site so. This is no module, and uses no newer syntax than 2015's,
// so that it runs where the rest of the code cannot even be read.

const isNewEnough =
  "CSS" in window &&
  CSS.supports("selector(:has(a))") && // Firefox 121
  CSS.supports("color", "color-mix(in srgb, red, red)") && // Chrome 111
  matchMedia("(width >= 0px)").matches && // Safari 16.4
  "timeout" in AbortSignal;

if (!isNewEnough) {
  const name = document.querySelector('meta[property="og:site_name"]');
  const notice = document.createElement("p");
  notice.className = "notice warn";
  notice.setAttribute("role", "alert");
  notice.textContent =
    `This browser is too old for ${name ? name.getAttribute("content") : "this game"}, which may not work in it. ` +
    "Update to Safari 16.4, Chrome 111, Firefox 121 or later.";
  const main = document.getElementById("main");
  if (main) main.before(notice);
}
