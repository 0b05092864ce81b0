/** The script of the page that stands in while lost files are fetched. It is inside that page, so it imports nothing. */

const ASK_EVERY = 5000;
const workers = navigator.serviceWorker;
const home = new URL(".", workers.controller?.scriptURL).pathname;

/** As page.js remembered it, since the worker's own note was lost with the files. */
function textToShow() {
  const picked = JSON.parse(localStorage.getItem(`daresay:daresay ${home} language`) ?? '""');
  const texts = [...document.querySelectorAll("template")];
  const main = (/** @type {string} */ tag) => tag.split("-")[0];
  /** @param {string} tag */
  const nearest = (tag) =>
    texts.find(({ lang }) => lang === tag) ?? texts.find(({ lang }) => main(lang) === main(tag));
  return /** @type {HTMLTemplateElement} */ (
    [picked, ...navigator.languages, "en"].map(nearest).find(Boolean)
  );
}

const text = textToShow();
document.documentElement.lang = text.lang;
document.body.append(text.content);
const bar = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));
const stuck = /** @type {HTMLElement} */ (document.getElementById("stuck"));

/** @param {boolean} isStuck */
function show(isStuck) {
  stuck.hidden = !isStuck;
  bar.hidden = isStuck;
}

async function mend() {
  const registration = await workers.ready;
  // The host may have only a newer version's files by now.
  if (!registration.installing) await registration.update().catch(() => null);
  (registration.installing ?? registration.waiting ?? registration.active)?.postMessage({ mend: true });
}

workers.addEventListener("message", ({ data, source }) => {
  if (data.progress > bar.value) {
    bar.value = data.progress;
    show(false);
  } else if (data.mended === false) show(true);
  else if (data.mended && source === workers.controller) location.reload();
});
workers.addEventListener("controllerchange", () => location.reload());
workers.startMessages();
addEventListener("online", mend);
stuck.querySelector("button")?.addEventListener("click", () => {
  show(false);
  mend();
});
// Being asked keeps a worker going, and starts one that the browser has stopped. And a host
// can come back with no word from the browser, which may have thought itself online all along.
setInterval(mend, ASK_EVERY);
mend();

export {};
