// Makes a tap apply once, and to what the person saw. It watches the page, so every control has it without asking.
//
// It stops the pointer from reaching a control, and never disables one, so keyboards and screen readers are unaffected.

const CONTROLS = "button, summary, a[href], label.check, [role=option], input[type=checkbox]:not(label *)";
/** How long after a tap another in the same place is its double, in milliseconds. */
const DOUBLE = 500;
/** How long it takes to notice that a control has taken another's place. */
const MOMENT = 600;
/** A control that has moved by fewer pixels than this has stayed. */
const STILL = 4;

/** @typedef {{ control: Element, box: DOMRect, meaning: string }} Seen */

/** @type {Seen[]} */
let seen = [];
let [due, changed] = [false, false];
/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();

/**
 * A control's words, without its counts, and the text or heading that it stands under.
 * @param {Element} control
 */
function meaningOf(control) {
  const subject = control.closest("li, article, .card, dialog")?.querySelector(".written, h2, h3, strong, bdi");
  const above = subject && subject.compareDocumentPosition(control) === Node.DOCUMENT_POSITION_FOLLOWING;
  const words = control.getAttribute("aria-label") ?? control.textContent ?? "";
  return `${words.replace(/\P{L}/gu, "")} ${above ? subject.textContent : ""}`;
}

/** The controls that a pointer can reach. */
function look() {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  return [...top.querySelectorAll(CONTROLS)].flatMap((control) => {
    const box = control.getBoundingClientRect();
    return box.width > 0 && box.bottom > 0 && box.top < innerHeight ? [{ control, box, meaning: meaningOf(control) }] : [];
  });
}

/**
 * Whether a tap that was aimed at something else could land on this control now.
 * @param {Seen} now
 */
function hasSlippedIn({ control, box, meaning }) {
  const own = seen.find((before) => before.control === control);
  const under = seen.filter(({ box: was }) => was.left < box.right && box.left < was.right && was.top < box.bottom && box.top < was.bottom);
  const isSame = (/** @type {Seen} */ before) => before.meaning === meaning && (!own || before === own);
  return !under.some((before) => isSame(before) && Math.abs(before.box.top - box.top) < STILL) && !under.every(isSame);
}

/** It runs before the frame is painted. */
function compare() {
  const now = look();
  // A link does no harm, and a menu opens only when it is asked to.
  for (const { control } of now.filter((one) => changed && !one.control.matches("a, [role=menuitem]") && hasSlippedIn(one))) {
    control.setAttribute("data-unsettled", "");
    clearTimeout(timers.get(control));
    timers.set(control, window.setTimeout(() => control.removeAttribute("data-unsettled"), MOMENT));
  }
  [seen, due, changed] = [now, false, false];
}

function compareSoon() {
  if (!due) requestAnimationFrame(compare);
  due = true;
}

/**
 * Covers the place of a tap for a moment, whatever comes to lie there.
 * @param {Element} parent
 * @param {MouseEvent} tap
 */
function cover(parent, { clientX, clientY }) {
  const lid = Object.assign(document.createElement("div"), { className: "tap-lid" });
  Object.assign(lid.style, { left: `${clientX}px`, top: `${clientY}px` });
  for (const type of ["pointerdown", "mousedown", "click"]) lid.addEventListener(type, swallow);
  parent.append(lid);
  setTimeout(() => lid.remove(), DOUBLE);
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {MouseEvent} event */
function onClick(event) {
  const control = event.target instanceof Element && event.target.closest(CONTROLS);
  // A click by keyboard has no count. `data-repeats` marks a control that is meant to be tapped quickly, such as a +.
  if (!control || event.detail === 0 || control.matches("[data-repeats]")) return;
  if (event.detail > 1) return swallow(event);
  for (const parent of [document.body, ...document.querySelectorAll("dialog[open]")]) cover(parent, event);
}

new MutationObserver(() => {
  changed = true;
  compareSoon();
}).observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter: ["open", "hidden", "class"] });
for (const type of ["scroll", "resize"]) addEventListener(type, compareSoon, { capture: true, passive: true });
addEventListener("click", onClick, { capture: true });

export {};
