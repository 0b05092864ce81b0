/**
 * Building elements, and patching the page to match them. Text only ever goes in as text, never as markup.
 *
 * Of the attributes, `--names` are CSS variables, `.names` are properties and `onclick` and the like are
 * listeners. `key` says which element this is among its siblings; without one, its id or else its first class
 * does. `onarrive(element, top)` runs when a patch puts it in the page, as `top` or inside it.
 */

import { directionOf } from "./sentences.js";

/** @typedef {Node | string | number | false | null | undefined | Child[]} Child */
/** @typedef {Record<string, string | number | boolean | object | null | undefined | ((...given: any[]) => unknown)>} Attributes */

/** @type {WeakMap<Node, Attributes>} */
const described = new WeakMap();
/** A patch leaves alone any other child, such as an animation's. */
const drawn = new WeakSet();

/** @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, attributes?: Attributes, ...children: Child[]) => HTMLElementTagNameMap[Tag]} */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/** @type {<Tag extends keyof SVGElementTagNameMap>(tag: Tag, attributes?: Attributes, ...children: Child[]) => SVGElementTagNameMap[Tag]} */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} path Of a decorative picture, on a 24 by 24 grid. */
export function icon(path, className = "icon") {
  const attributes = { viewBox: "0 0 24 24", class: className, "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: path }));
}

/** @type {(label: Child, onclick: (event: any) => unknown, more?: Attributes) => HTMLButtonElement} */
export function smallButton(label, onclick, more) {
  return h("button", { type: "button", class: "button small", onclick, ...more }, label);
}

/** @type {(picture: Child, name: string, onclick: () => unknown) => HTMLButtonElement} */
export function squareButton(picture, name, onclick) {
  return smallButton(picture, onclick, { class: "button small square", "aria-label": name });
}

/** @type {(tag: "p" | "span" | "b", text: string, more?: Attributes) => HTMLElement} People's own words. */
export function written(tag, text, more) {
  return h(tag, { dir: directionOf(text), ...more }, text);
}

/**
 * A sentence with elements in its blanks, wherever its language puts them.
 * @param {string} sentence
 * @param {Record<string, Node>} elements
 */
export function withElements(sentence, elements) {
  return sentence.split(/\{(\w+)\}/).map((part, index) => (index % 2 ? elements[part] : part));
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {(place: Element, selector: string) => HTMLInputElement[]} */
export function inputs(place, selector) {
  return /** @type {HTMLInputElement[]} */ ([...place.querySelectorAll(selector)]);
}

/**
 * Makes `parent` hold these children. It keeps each element that is still wanted, and with it the focus, the
 * scrolling and whatever was typed or ticked. An element that is in the page may be given here, but never to `h`.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, ...children) {
  const old = [...parent.childNodes].filter((node) => drawn.has(node));
  const wanted = nodes(children);
  const spare = old.filter((node) => !wanted.includes(node));
  const result = wanted.map((node) => {
    const place = node.parentNode === parent ? -1 : spare.findIndex((each) => isSame(each, node));
    return place < 0 ? node : update(spare.splice(place, 1)[0], node);
  });
  if (spare.some(hasFocus))
    /** @type {HTMLElement | null} */ (parent.closest("[tabindex]"))?.focus({ preventScroll: true });
  for (const node of spare) node.remove();

  const staying = old.filter((node) => !spare.includes(node));
  let ahead = staying;
  for (const node of result) {
    // Moving an element takes its focus, so the others move around it.
    if (node === ahead[0] || (ahead.includes(node) && hasFocus(node))) {
      ahead = ahead.slice(ahead.indexOf(node) + 1);
    } else {
      ahead = ahead.filter((each) => each !== node);
      parent.insertBefore(node, ahead[0] ?? null);
    }
  }
  for (const top of result) if (top instanceof Element && !staying.includes(top)) arrive(top);
}

/** @type {<E extends Element>(element: E, attributes: Attributes, children: Child[]) => E} */
function build(element, attributes, children) {
  element.append(...nodes(children));
  describe(element, attributes);
  return element;
}

/** @type {(children: Child[]) => ChildNode[]} */
function nodes(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return nodes(child);
    if (!child && child !== 0) return [];
    const node = child instanceof Node ? /** @type {ChildNode} */ (child) : new Text(String(child));
    drawn.add(node);
    return [node];
  });
}

/** @type {(element: any, attributes: Attributes) => void} */
function describe(element, attributes) {
  // Compared with the last description, and not with the element, which people and scripts change too.
  const before = described.get(element);
  for (const name of Object.keys({ ...before, ...attributes })) {
    const value = attributes[name];
    const isAbsent = value === false || value === null || value === undefined;
    if (name.startsWith(".")) element[name.slice(1)] = value;
    else if (name === "key" || value === before?.[name]) continue;
    // The browser would take a listener's `false` for `preventDefault`.
    else if (typeof value === "function") element[name] = (/** @type {Event} */ event) => void value(event);
    else if (name.startsWith("on")) element[name] = null;
    else if (name.startsWith("--")) element.style.setProperty(name, isAbsent ? "" : value);
    // A browser keeps what was typed or ticked from an attribute, but not from the next radio button's.
    else if (name === "checked" && before && element.type === "radio") continue;
    else if (isAbsent) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : value);
  }
  described.set(element, attributes);
}

/** @type {(old: Node, wanted: Node) => boolean} */
function isSame(old, wanted) {
  if (old.nodeName !== wanted.nodeName) return false;
  const [was, is] = [described.get(old), described.get(wanted)];
  if (!was || !is) return old instanceof Text || old.isEqualNode(wanted);
  return keyOf(was) === keyOf(is);
}

/** @param {Attributes} attributes */
function keyOf(attributes) {
  return attributes.key ?? attributes.id ?? String(attributes.class || "").split(" ")[0];
}

/** @type {(old: ChildNode, wanted: Node) => ChildNode} */
function update(old, wanted) {
  const attributes = described.get(wanted);
  if (attributes && old instanceof Element) {
    patch(old, [...wanted.childNodes]);
    describe(old, attributes);
  } else if (old.nodeValue !== wanted.nodeValue) old.nodeValue = wanted.nodeValue;
  return old;
}

/** @param {Node} node */
function hasFocus(node) {
  return node.contains(document.activeElement);
}

/** @param {Element} top */
function arrive(top) {
  for (const element of [top, ...top.querySelectorAll("*")]) {
    const onarrive = described.get(element)?.onarrive;
    if (typeof onarrive === "function") onarrive(element, top);
  }
}
