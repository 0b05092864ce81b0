/** The script of the page that stands in while lost files are fetched. It is inside that page, so it imports nothing. */

const ASK_EVERY = 5000;
const workers = navigator.serviceWorker;
const bar = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));
const stuck = /** @type {HTMLElement} */ (document.getElementById("stuck"));

/** @param {boolean} isStuck */
function show(isStuck) {
  stuck.hidden = !isStuck;
  bar.hidden = isStuck;
}

async function mend() {
  show(false);
  const registration = await workers.ready;
  // The host may have only a newer version's files by now.
  if (!registration.installing) await registration.update().catch(() => null);
  (registration.installing ?? registration.waiting ?? registration.active)?.postMessage({ mend: true });
}

workers.addEventListener("message", ({ data, source }) => {
  if (data.progress) bar.value = data.progress;
  else if (data.mended === false) show(true);
  else if (data.mended && source === workers.controller) location.reload();
});
workers.addEventListener("controllerchange", () => location.reload());
workers.startMessages();
addEventListener("online", mend);
stuck.querySelector("button")?.addEventListener("click", mend);
// Being asked keeps a worker going, and starts one that the browser has stopped.
setInterval(() => stuck.hidden && mend(), ASK_EVERY);
mend();

export {};
