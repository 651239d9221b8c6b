/** Makes an element. Strings among its children stay text. */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const paragraphs = (lines) => lines.map((line) => element("p", {}, line));

/** A number to three significant digits. */
export const short = (number) => String(Number(number.toPrecision(3)));

/** Calls `changed(event)` whenever a form's fields may have changed, by the user's hand or from the address. */
export function onChange(form, changed) {
  for (const type of ["input", "change", "restore"]) form.addEventListener(type, changed);
}

/** Sets fields, as if the user had. */
export function setFields(form, values) {
  for (const [name, value] of Object.entries(values)) form.elements[name].value = value;
  form.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Calls `moved(dx, dy)`, in CSS pixels, while one pointer drags the target, and `pinched(ratio, x, y)` while two do. */
export function onDrag(target, moved, pinched = () => {}) {
  const pointers = new Map();
  const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
  target.addEventListener("pointerdown", (down) => {
    if (down.button !== 0) return;
    target.setPointerCapture(down.pointerId);
    pointers.set(down.pointerId, down);
  });
  target.addEventListener("pointermove", (move) => {
    const last = pointers.get(move.pointerId);
    if (!last) return;
    pointers.set(move.pointerId, move);
    const other = [...pointers.values()].find((pointer) => pointer !== move);
    if (!other) moved(move.clientX - last.clientX, move.clientY - last.clientY);
    else if (apart(last, other) > 0) pinched(apart(move, other) / apart(last, other), other.clientX, other.clientY);
  });
  target.addEventListener("lostpointercapture", (end) => pointers.delete(end.pointerId));
}

/** Calls `moved(right, down)`, each -1, 0 or 1, for the arrow keys. */
export function onArrows(target, moved) {
  target.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    moved(...step);
  });
}
