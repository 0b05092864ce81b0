/** How guests get in: the QR code, the address and the link, kept current while they are on show. */

import { root } from "./api.js";
import { byId, h, redraw, withElements } from "./dom.js";
import { recall, remember } from "./memory.js";
import { say } from "./say.js";

/** @typedef {{addresses: string[], for_phones: boolean}} Reach */

const REFRESH = 5000;
const { code = "", reach: given = "" } = byId("inside").dataset;
/** @type {Reach} */
let reach = JSON.parse(given);
/** @type {string | null} */
let picked = recall("address");

export function invitation() {
  const picture = h("img", { alt: say("QR code for joining this room") });
  const how = h("p");
  const link = h("input", { readonly: true, "aria-label": say("Link to this room") });
  const advice = h("div", { class: "stack" });
  const choices = h("fieldset", { class: "choices" });
  const help = h("details", {}, h("summary", {}, say("Phones can’t connect?")), advice, choices);
  const element = h(
    "section",
    { class: "invitation" },
    picture,
    h("div", { class: "stack" }, how, h("p", { class: "code" }, code)),
    h("div", { class: "sharing" }, h("div", { class: "row" }, link, copyButton(link)), help),
  );

  help.addEventListener("toggle", () => element.classList.toggle("helping", help.open));

  /** @param {string} address */
  function pick(address) {
    picked = address;
    remember("address", address);
    draw();
  }

  function draw() {
    const { addresses, for_phones: forPhones } = reach;
    const address = addresses.find((each) => each === picked) ?? addresses[0];
    if (redraw(how, [address, forPhones], () => directions(address, forPhones))) {
      picture.src = `${root}/r/${code}/qr.svg?${new URLSearchParams({ at: address })}`;
      link.value = `${address}/r/${code}`;
    }
    if (redraw(advice, forPhones, () => troubles(forPhones))) help.open = !forPhones;
    choices.hidden = addresses.length < 2;
    redraw(choices, addresses, () => [
      h("legend", {}, say("Try another of this computer’s addresses")),
      addresses.map((each) =>
        h(
          "label",
          { class: "choice" },
          h("input", {
            type: "radio",
            name: "address",
            checked: each === address,
            onchange: () => pick(each),
          }),
          short(each),
        ),
      ),
    ]);
  }

  async function refresh() {
    if (!element.isConnected) return;
    if (!document.hidden) reach = (await fetchReach()) ?? reach;
    draw();
    setTimeout(refresh, REFRESH);
  }

  draw();
  // The menu may be opened long after the page was made. By then the caller has put this in it.
  setTimeout(refresh);
  return element;
}

/** @returns {Promise<Reach | null>} */
function fetchReach() {
  return fetch(`${root}/api/addresses`)
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
}

/** @param {string} address */
function short(address) {
  return address.replace("http://", "");
}

/**
 * @param {string} address
 * @param {boolean} forPhones
 */
function directions(address, forPhones) {
  const sentence = forPhones ? say("Scan it, or open {address} and type") : say("Open {address} and type");
  return withElements(sentence, { address: h("b", {}, short(address)) });
}

/** @param {boolean} forPhones */
function troubles(forPhones) {
  const alone = say(
    "Only this computer can reach that address. To let phones in, put it on the same Wi-Fi and start Daresay without --host.",
  );
  const usual = [
    say("Phones must be on the same Wi-Fi as the computer that runs Daresay, unless it is hosted online."),
    say("That computer’s firewall must let Daresay, or Python, accept connections."),
    say("A guest network, a hotel’s Wi-Fi or a VPN may keep devices apart. A phone’s hotspot usually works."),
  ];
  return (forPhones ? usual : [alone, ...usual.slice(1)]).map((line) => h("p", { class: "quiet" }, line));
}

/** @param {HTMLInputElement} link */
function copyButton(link) {
  const button = h(
    "button",
    { class: "button small", "aria-live": "polite", onclick: copy },
    say("Copy link"),
  );
  function copy() {
    link.focus();
    link.setSelectionRange(0, link.value.length);
    // A home network's address is not a secure context, so it has no clipboard API.
    if (!document.execCommand("copy")) return;
    button.focus();
    button.textContent = say("Copied");
    setTimeout(() => button.replaceChildren(say("Copy link")), 2000);
  }
  return button;
}
