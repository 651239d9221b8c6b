// A spline's knots, as points to drag. They are joined by straight lines; the library's curve is smooth.

import { onDrag } from "../page/dom.js";

const [WIDTH, HEIGHT, MARGIN] = [320, 130, 16];
const MAX_KNOTS = 32;

function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

/** Maps a list's numbers, with a little room to spare, onto a length. */
function scaleOf(values, length) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const span = high - low || 1;
  const unit = (length - 2 * MARGIN) / span;
  const decimals = Math.min(20, Math.max(0, 3 - Math.ceil(Math.log10(span))));
  return { unit, place: (value) => MARGIN + (value - low) * unit, round: (value) => Number(value.toFixed(decimals)) };
}

/** Returns the picture, and a function that draws the knots anew. `moved(inputs, outputs)` follows a drag. */
export function curve(moved) {
  const svg = shape("svg", { class: "curve", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" });

  function draw(inputs, outputs) {
    const isDrawable = inputs.length === outputs.length && inputs.length <= MAX_KNOTS;
    if (!isDrawable || ![...inputs, ...outputs].every(Number.isFinite)) return svg.replaceChildren();
    const [across, up] = [scaleOf(inputs, WIDTH), scaleOf(outputs, HEIGHT)];
    const point = (i) => [across.place(inputs[i]), HEIGHT - up.place(outputs[i])];
    const line = shape("polyline", {});
    const knots = inputs.map(() => shape("circle", { r: 7 }));
    const place = () => {
      line.setAttribute("points", inputs.map((_, i) => point(i)).join(" "));
      for (const [i, knot] of knots.entries()) knot.setAttribute("transform", `translate(${point(i)})`);
    };
    for (const [i, knot] of knots.entries()) {
      let [x, y] = [inputs[i], outputs[i]];
      onDrag(knot, (dx, dy) => {
        const pixel = 1 / svg.getScreenCTM().a;
        [x, y] = [x + (dx * pixel) / across.unit, y - (dy * pixel) / up.unit];
        const input = across.round(x);
        // The inputs must rise, so a knot cannot pass its neighbours.
        if (input > (inputs[i - 1] ?? -Infinity) && input < (inputs[i + 1] ?? Infinity)) inputs[i] = input;
        outputs[i] = up.round(y);
        place();
        moved(inputs, outputs);
      });
      knot.addEventListener("lostpointercapture", () => draw(inputs, outputs));
    }
    svg.replaceChildren(line, ...knots);
    place();
  }

  return { svg, draw };
}
