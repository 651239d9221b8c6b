// Keeps the settings in the address's fragment, as PANEL.FIELD=VALUE for each field that is not at its default. The address
// is the only store, so a reload, a link and Back all give the same page.

import { onChange } from "./dom.js";

/**
 * A reload takes the address as it is, so a change goes there at once. But the strictest browsers allow 100 rewrites in 30
 * seconds, so after a burst, as from a drag, the rest are spaced out.
 */
const BURST = 20;
const INTERVAL_MS = 400;

let fields = [];
let timer = null;
let isNewEntry = false;

/** When the rewrites so far would have ended, at one in each interval. */
let busyUntil = 0;

const get = (field) => (field.type === "checkbox" ? (field.checked ? "on" : "off") : field.value);

function set(field, value) {
  if (field.type === "checkbox") field.checked = value === "on";
  else field.value = value;
}

/** A panel's settings as one string, which changes when any does but those that are `ignored`. */
export function settingsOf(form, ignored = []) {
  return JSON.stringify([...form.querySelectorAll("[name]")].filter(({ name }) => !ignored.includes(name)).map(get));
}

function save() {
  clearTimeout(timer);
  timer = null;
  const changed = fields.filter(({ field, usual }) => get(field) !== usual);
  const fragment = new URLSearchParams(changed.map(({ key, field }) => [key, get(field)])).toString();
  if (fragment === location.hash.slice(1)) return;
  history[isNewEntry ? "pushState" : "replaceState"](null, "", fragment ? `#${fragment}` : location.pathname);
  isNewEntry = false;
  busyUntil = Math.max(busyUntil, performance.now()) + INTERVAL_MS;
}

function restore() {
  clearTimeout(timer);
  timer = null;
  const saved = new URLSearchParams(location.hash.slice(1));
  for (const { key, field, usual } of fields) {
    set(field, saved.get(key) ?? usual);
    if (field.selectedIndex === -1) set(field, usual);
  }
  for (const form of new Set(fields.map(({ field }) => field.form))) form.dispatchEvent(new Event("restore"));
}

/** Makes a change that Back undoes. */
export function undoably(change) {
  save();
  isNewEntry = true;
  change();
  save();
  isNewEntry = false;
}

/** Takes the forms' present values as their defaults. Each form gets a `restore` event when the address has set its fields. */
export function keepInAddress(forms) {
  fields = forms.flatMap((form) =>
    [...form.querySelectorAll("[name]")].map((field) => ({
      key: `${form.id}.${field.name}`,
      field,
      usual: get(field),
    })),
  );
  for (const form of forms) {
    onChange(form, ({ type }) => {
      if (type !== "restore") timer ??= setTimeout(save, busyUntil - BURST * INTERVAL_MS - performance.now());
    });
  }
  // Whatever the user does next, such as copying the address or leaving, finds it up to date.
  const flush = () => timer !== null && save();
  for (const type of ["pointerup", "blur", "beforeunload"]) addEventListener(type, flush);
  addEventListener("popstate", restore);
  restore();
}
