// What is wrong with the page as it is now, as [check, what] pairs.
async ({ isPhone, canScroll }) => {
  const FINGER = 44;
  const LONGEST_WORD = 20; // a name that is longer may fit no line
  const found = [];

  await document.fonts.ready;
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);

  const root = document.querySelector("dialog[open]") ?? document.body;
  const isSeen = (element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const named = (element) => (element.textContent.trim() || element.outerHTML).slice(0, 60);

  function piecesOf(text, start = 0, end = text.length) {
    const range = new Range();
    range.setStart(text, start);
    range.setEnd(text, end);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  }

  /** A line's box is taller than its letters. */
  function sticksOut(piece, box, axis) {
    if (axis === "X") return piece.left < box.left - 1.5 || piece.right > box.right + 1.5;
    return piece.top + piece.height / 4 < box.top || piece.bottom - piece.height / 4 > box.bottom;
  }

  function isCutOff(text, axis) {
    const pieces = piecesOf(text);
    const leaves = (box) => pieces.some((piece) => sticksOut(piece, box, axis));
    for (let around = text.parentElement; around !== document.body; around = around.parentElement) {
      const style = getComputedStyle(around);
      const [overflow, box] = [style[`overflow${axis}`], around.getBoundingClientRect()];
      // Cut on purpose: with an ellipsis, or down to nothing for a screen reader alone.
      if (style.textOverflow === "ellipsis" && !/flex|grid/.test(style.display) && axis === "X") return false;
      if (style.webkitLineClamp !== "none" || (overflow !== "visible" && box.width <= 1)) return false;
      if (style.maskImage !== "none") return false;
      const scrolls = /auto|scroll/.test(overflow) && (canScroll || root !== document.body);
      if (scrolls && !around.matches(".words")) {
        // Nothing scrolls back past its start.
        const start = axis === "X" ? box.left - around.scrollLeft : box.top - around.scrollTop;
        return leaves({ left: start, top: start, right: Infinity, bottom: Infinity });
      }
      if ((overflow !== "visible" || around.matches(".button, .choice")) && leaves(box)) return true;
    }
    return leaves({ left: 0, right: innerWidth, top: -scrollY, bottom: canScroll ? Infinity : innerHeight });
  }

  function brokenWords(text) {
    if (getComputedStyle(text.parentElement).hyphens === "auto") return [];
    const lines = (start, length) =>
      new Set(piecesOf(text, start, start + length).map(({ top }) => top)).size;
    return [...text.data.matchAll(/\p{L}+/gu)]
      .filter(({ 0: word, index }) => word.length <= LONGEST_WORD && lines(index, word.length) > 1)
      .map(([word]) => word);
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const owner = text.parentElement;
    if (!text.data.trim() || !isSeen(owner) || owner.closest(".unseen, .wordless, select, textarea"))
      continue;
    if (isCutOff(text, "X") || isCutOff(text, "Y")) found.push(["cut off", text.data.trim().slice(0, 60)]);
    for (const word of brokenWords(text)) found.push(["broken word", word]);
  }

  const page = document.documentElement;
  if (page.scrollWidth > innerWidth) found.push(["sideways scroll", `${page.scrollWidth} px`]);
  if (!isPhone) return found;

  for (const control of [...root.querySelectorAll("a, button, summary, input, select, textarea")].filter(
    isSeen,
  )) {
    const { offsetWidth, offsetHeight } = control.closest("label") ?? control;
    if (Math.min(offsetWidth, offsetHeight) < FINGER) found.push(["small control", named(control)]);
  }

  // After Dark's limits are confirmed only after scrolling past them all.
  const moves = [...root.querySelectorAll("[data-action]:not([data-action^=set-limits])")].slice(0, 4);
  function isInReach(move) {
    const { x, y, width, height } = move.getBoundingClientRect();
    return move.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  }
  const award = root.querySelector("[data-text-size=normal] .awards li");
  if (award && !isInReach(award)) found.push(["out of sight", named(award)]);
  for (const move of moves) if (!isInReach(move)) found.push(["out of reach", named(move)]);
  return found;
};
