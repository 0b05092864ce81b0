/** How guests get in: the QR code, the address and the link, kept current while they are on show. */

import { byId, h, patch, withElements } from "../lib/dom.js";
import { root } from "../lib/requests.js";
import { say } from "../lib/sentences.js";
import { recall, remember } from "../lib/storage.js";
import { code } from "../room/state.js";

const REFRESH = 5000;
/** @type {{addresses: string[], for_phones: boolean}} */
let reach = JSON.parse(byId("inside").dataset.reach ?? "");
/** @type {string | null} */
let picked = recall("address");
let isCopied = false;

/** @param {string} address */
const short = (address) => address.replace("http://", "");

export function invitation() {
  return h("section", { class: "invitation", onarrive: keepCurrent }, contents());
}

function drawAll() {
  for (const element of document.querySelectorAll(".invitation")) patch(element, contents());
}

/** @param {Element} element */
async function keepCurrent(element) {
  if (!element.isConnected) return;
  setTimeout(keepCurrent, REFRESH, element);
  if (document.hidden) return;
  reach = await fetch(`${root}/api/addresses`)
    .then((response) => (response.ok ? response.json() : reach))
    .catch(() => reach);
  drawAll();
}

function contents() {
  const { addresses, for_phones: forPhones } = reach;
  const at = addresses.find((each) => each === picked) ?? addresses[0];
  const how = forPhones ? say("Scan it, or open {address} and type") : say("Open {address} and type");
  const qr = `${root}/r/${code}/qr.svg?${new URLSearchParams({ at })}`;
  const link = h("input", {
    readonly: true,
    value: `${at}/r/${code}`,
    "aria-label": say("Link to this room"),
  });
  const words = isCopied ? say("Copied") : say("Copy link");
  const button = h("button", { class: "button small", "aria-live": "polite", onclick: copy }, words);
  const directions = h("p", {}, withElements(how, { address: h("b", {}, short(at)) }));
  return [
    h("img", { src: qr, alt: say("QR code for joining this room") }),
    h("div", { class: "stack" }, directions, h("p", { class: "code" }, code)),
    h("div", { class: "sharing" }, h("div", { class: "row" }, link, button), help(at)),
  ];
}

/** @param {string} at */
function help(at) {
  const { addresses, for_phones: forPhones } = reach;
  const troubles = [
    forPhones
      ? say("Phones must be on the same Wi-Fi as the computer that runs Daresay, unless it is hosted online.")
      : say(
          "Only this computer can reach that address. To let phones in, put it on the same Wi-Fi and start Daresay without --host.",
        ),
    say("That computer’s firewall must let Daresay, or Python, accept connections."),
    say("A guest network, a hotel’s Wi-Fi or a VPN may keep devices apart. A phone’s hotspot usually works."),
  ].map((line) => h("p", { class: "quiet" }, line));
  const choices = addresses.map((address) => {
    const input = h("input", {
      type: "radio",
      name: "address",
      checked: address === at,
      onchange: () => pick(address),
    });
    return h("label", { key: address, class: "choice" }, input, short(address));
  });
  const legend = h("legend", {}, say("Try another of this computer’s addresses"));
  /** @param {{target: HTMLDetailsElement}} event */
  const ontoggle = ({ target }) =>
    target.closest(".invitation")?.toggleAttribute("data-helping", target.open);
  return h(
    "details",
    { open: !forPhones, ontoggle },
    h("summary", {}, say("Phones can’t connect?")),
    h("div", { class: "stack" }, troubles),
    addresses.length > 1 && h("fieldset", { class: "choices" }, legend, choices),
  );
}

/** @param {string} address */
function pick(address) {
  picked = address;
  remember("address", address);
  drawAll();
}

/** @param {{target: HTMLElement}} event */
function copy({ target }) {
  const link = /** @type {HTMLInputElement} */ (target.previousElementSibling);
  link.focus();
  link.setSelectionRange(0, link.value.length);
  // A home network's address is not a secure context, so it has no clipboard API.
  if (!document.execCommand("copy")) return;
  target.focus();
  setCopied(true);
  setTimeout(setCopied, 2000, false);
}

/** @param {boolean} copied */
function setCopied(copied) {
  isCopied = copied;
  drawAll();
}
