/** Building elements. Text only ever goes in as text, never as markup. */

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes Functions become listeners, and `--names` become CSS variables.
 * @param {(Child | Child[])[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--") && (element instanceof HTMLElement || element instanceof SVGElement))
      element.style.setProperty(name, String(value));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodes(children));
  return element;
}

/** @param {(Child | Child[])[]} children */
function nodes(children) {
  return children.flat().flatMap((child) => {
    if (child instanceof Node) return [/** @type {Node | string} */ (child)];
    return child || child === 0 ? [String(child)] : [];
  });
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * A decorative picture from a path on a 24 by 24 grid.
 * @param {string} path
 */
export function icon(path, className = "icon") {
  return svg(
    "svg",
    { viewBox: "0 0 24 24", class: className, "aria-hidden": "true" },
    svg("path", { d: path }),
  );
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

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Redraws a region only when what it shows has changed, so that an update never takes the focus or a
 * half-typed name. Says whether it did.
 * @param {Element} region
 * @param {unknown} shows
 * @param {() => Child | (Child | Child[])[]} draw
 */
export function redraw(region, shows, draw) {
  const key = JSON.stringify(shows ?? null);
  if (drawn.get(region) === key) return false;
  drawn.set(region, key);
  region.replaceChildren(...nodes([draw()].flat()));
  return true;
}

/**
 * A `redraw` that keeps the focus on the control with the same words, or else in the same place.
 * @type {typeof redraw}
 */
export function redrawInFocus(region, shows, draw) {
  const controls = () => /** @type {HTMLElement[]} */ ([...region.querySelectorAll("input, button")]);
  const place = controls().findIndex((control) => control.matches(":focus"));
  const words = controls()[place]?.textContent;
  if (!redraw(region, shows, draw)) return false;
  if (place >= 0)
    (controls().find((each) => words && each.textContent === words) ?? controls()[place])?.focus();
  return true;
}
