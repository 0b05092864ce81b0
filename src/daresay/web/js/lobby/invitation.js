/** How guests get in: the QR code, the address and the link, kept current while they are on show. */

import { byId, h, patch, smallButton, withElements } from "../lib/dom.js";
import { root } from "../lib/requests.js";
import { say } from "../lib/sentences.js";
import { recall, remember } from "../lib/storage.js";
import { opener } from "../room/controls.js";
import { drawSheets, openSheet } from "../room/sheet.js";
import { code, state } from "../room/state.js";

const REFRESH = 5000;
/** @type {{addresses: string[], for_phones: boolean}} */
let reach = JSON.parse(byId("inside").dataset.reach ?? "");
/** @type {string | null} */
let picked = recall("address");

/** @param {string} address */
const short = (address) => address.replace("http://", "");

export function invitation() {
  return h("section", { class: "invitation middle", onarrive: keepCurrent }, contents());
}

/** The same in a corner of the TV, during play. Its top bar has the code. */
export function forLatecomers() {
  const directions = withElements(say("Join at {address}"), { address: h("b", {}, short(bestAddress())) });
  return h("div", { class: "latecomers" }, h("p", {}, directions), qrCode());
}

export function askForCards() {
  const about = say(
    "Send this link round. Anyone who can reach this computer can write cards for the night, and sees nothing of the room.",
  );
  const link = `${bestAddress()}/r/${code}/write`;
  const afar = say(
    "This one is for guests elsewhere. It passes through Cloudflare, and works until Daresay is stopped.",
  );
  openSheet(say("Get cards in advance"), () => {
    const shared = state.room.sharing?.cards_link;
    return [
      h("p", {}, about),
      toCopy(link, say("Link for sending cards in")),
      shared && [h("p", {}, afar), toCopy(shared, say("Link for sending cards in from elsewhere"), true)],
    ];
  });
}

function bestAddress() {
  return reach.addresses.find((each) => each === picked) ?? reach.addresses[0];
}

/** @type {(link: string, label: string, isForElsewhere?: boolean) => HTMLElement} */
export function toCopy(link, label, isForElsewhere = false) {
  const forHome = state.room.sharing?.link ? say("Copy for home") : say("Copy link");
  const words = isForElsewhere ? say("Copy for elsewhere") : forHome;
  const box = h("input", { readonly: true, value: link, "aria-label": label });
  const button = smallButton(words, ({ target }) => copy(target, words), { "aria-live": "polite" });
  return h("div", { class: "link row" }, box, button);
}

function drawAll() {
  for (const element of document.querySelectorAll(".invitation")) patch(element, contents());
  drawSheets();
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

function qrCode() {
  const src = `${root}/r/${code}/qr.svg?${new URLSearchParams({ at: bestAddress() })}`;
  return h("img", { src, alt: say("QR code for joining this room") });
}

function contents() {
  const [at, forPhones] = [bestAddress(), reach.for_phones];
  const how = forPhones ? say("Scan it, or open {address} and type") : say("Open {address} and type");
  const trouble = say("Phones can’t connect?");
  const label = forPhones ? trouble : say("Only this computer can reach that address");
  const parts = [
    h("p", {}, withElements(how, { address: h("b", {}, short(at)) })),
    h("p", { class: "code" }, code),
    toCopy(`${at}/r/${code}`, say("Link to this room")),
    opener(label, () => openSheet(trouble, help), "help"),
  ];
  return [qrCode(), h("div", { class: "directions" }, parts)];
}

function help() {
  const { addresses, for_phones: forPhones } = reach;
  const troubles = [
    forPhones
      ? say("Phones must be on the same Wi-Fi as the computer that runs Daresay, unless it is hosted online.")
      : say(
          "Only this computer can reach that address. To let phones in, put it on the same Wi-Fi and start Daresay without --host.",
        ),
    say("That computer’s firewall must let Daresay, or Python, accept connections."),
    say("A guest network, a hotel’s Wi-Fi or a VPN may keep devices apart. A phone’s hotspot usually works."),
  ].map((line) => h("p", {}, line));
  const choices = addresses.map((address) => {
    const checked = address === bestAddress();
    const input = h("input", { type: "radio", name: "address", checked, onchange: () => pick(address) });
    return h("label", { key: address, class: "choice" }, input, short(address));
  });
  const legend = h("legend", {}, say("Try another of this computer’s addresses"));
  return [troubles, addresses.length > 1 && h("fieldset", { class: "addresses choices" }, legend, choices)];
}

/** @param {string} address */
function pick(address) {
  picked = address;
  remember("address", address);
  drawAll();
}

/** @type {(target: HTMLElement, words: string) => void} */
function copy(target, words) {
  const link = /** @type {HTMLInputElement} */ (target.previousElementSibling);
  // The lobby shows the link itself only for as long as it takes to copy, or if that fails.
  link.classList.add("wanted");
  link.focus();
  link.setSelectionRange(0, link.value.length);
  // A home network's address is not a secure context, so it has no clipboard API.
  if (!document.execCommand("copy")) return;
  target.focus();
  link.classList.remove("wanted");
  patch(target, say("Copied"));
  setTimeout(patch, 2000, target, words);
}
