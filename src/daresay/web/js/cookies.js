/** Says so if this browser did not keep the cookie that came with the page. */

// Says so if this browser did not keep the cookie that came with the page.
const warning = document.getElementById("no-cookies");
if (warning) {
  warning.querySelector("button")?.addEventListener("click", () => warning.remove());
  fetch(`${root}/api/ping`)
    .then((response) => response.json())
    .then(({ cookie }) => warning.toggleAttribute("hidden", cookie !== false))
    .catch(() => null);
}
