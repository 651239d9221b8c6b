// The controls that the editor's cards are made of.

import { element } from "../page/dom.js";
import { parseNumber, read } from "../page/numbers.js";
import { curve } from "./curve.js";

/** About so many positions on a slider. */
const POSITIONS = 200;

export const row = (label, ...controls) =>
  element("div", { className: "field" }, element("span", {}, label), ...controls);

export const button = (text, ariaLabel, onclick, more) =>
  element("button", { type: "button", ariaLabel, title: ariaLabel, onclick, ...more }, text);

/** A menu of `[value, text]` pairs, or of values that are their own text. */
export function menu(ariaLabel, entries, value, chosen) {
  const options = entries.map((entry) => (Array.isArray(entry) ? new Option(entry[1], entry[0]) : new Option(entry)));
  const select = element("select", { ariaLabel }, ...options);
  select.value = value;
  select.addEventListener("change", () => chosen(select.value));
  return select;
}

/** A slider that covers the parameter's useful values, and its present one. */
function slider({ label, slider: [low, high], log, whole }, value) {
  const range = element("input", { type: "range", ariaLabel: `${label.trim()} slider` });
  const isOutside = value < low || value > high;
  if (log && value > 0) {
    range.dataset.log = "";
    const [min, max] = [Math.min(low, value / 2), Math.max(high, 2 * value)].map(Math.log10);
    return Object.assign(range, { min, max, step: (max - min) / POSITIONS });
  }
  const reach = isOutside && !whole ? 10 ** Math.ceil(Math.log10(Math.abs(value) * 1.01)) : Math.abs(value);
  const [min, max] = [value < low ? -reach : low, value > high ? reach : high];
  return Object.assign(range, {
    min,
    max,
    step: whole ? 1 : 10 ** Math.floor(Math.log10((2 * (max - min)) / POSITIONS)),
  });
}

/** A number's slider, if it has one, and its field. `changed` gets each valid number, in plain digits. */
export function numberControls(parameter, text, changed) {
  const field = element("input", { type: "text", className: "number", value: text, ariaLabel: parameter.label.trim() });
  Object.assign(field.dataset, { range: parameter.range }, parameter.whole && { whole: "" });
  const controls = parameter.slider ? [slider(parameter, Number(text)), field] : [field];
  for (const control of controls) {
    control.addEventListener("input", () => {
      try {
        changed(read(field));
      } catch {
        // The panel says what is wrong with the field.
      }
    });
  }
  return controls;
}

/** A spline's two lists, as text and as a curve. `changed` gets the text of both. */
export function splineControls(lists, changed) {
  const fields = lists.map(({ items, parameter }) =>
    element("input", { type: "text", value: items.join(", "), ariaLabel: parameter.label }),
  );
  const numbers = () => fields.map(({ value }) => value.split(",").map((item) => Number(parseNumber(item))));
  const report = () => changed(fields.map(({ value }) => `[${value}]`));
  const { svg, draw } = curve((...moved) => {
    for (const [i, field] of fields.entries()) field.value = moved[i].join(", ");
    report();
  });
  for (const field of fields) {
    field.addEventListener("input", () => {
      draw(...numbers());
      report();
    });
  }
  draw(...numbers());
  return [svg, ...fields.map((field) => row(field.ariaLabel, field))];
}
