import { settingsOf } from "../page/address.js";
import { onArrows, onChange, onDrag, setFields } from "../page/dom.js";
import { connect } from "../page/panel.js";
import { ask } from "../page/server.js";
import { offerResults } from "../page/takeaway.js";
import { describe } from "./lattice.js";
import { lcgOf } from "./pairs.js";
import { sheet } from "./sheet.js";

const OWN_LCG = "pairs";
const USUAL_PITCH = 0.35;
const NO_LATTICE = "Not an LCG, so there are no planes to seek. Its points should look like a cloud from every side.";

const dot = (u, v) => u.reduce((sum, component, i) => sum + component * v[i], 0);
const corner = (bits) => [bits & 1, (bits >> 1) & 1, bits >> 2];

function draw(canvas, points, yaw, pitch) {
  const right = [Math.cos(yaw), Math.sin(yaw), 0];
  const up = [-Math.sin(yaw) * Math.sin(pitch), Math.cos(yaw) * Math.sin(pitch), Math.cos(pitch)];
  const centred = (point) => point.map((x) => x - 0.5);
  const project = (point) => [right, up].map((axis) => 0.5 + 0.56 * dot(centred(point), axis));
  const pen = sheet(canvas);
  pen.dots(points.map(project), 2.5);
  for (let from = 0; from < 8; from++) {
    for (const axis of [1, 2, 4]) {
      if (!(from & axis)) pen.line(project(corner(from)), project(corner(from | axis)));
    }
  }
}

/** The yaw and pitch that put the line of sight at right angles to a normal, from a little above if that is possible. */
function edgeOn([x, y, z]) {
  const lean = (z * Math.tan(USUAL_PITCH)) / Math.hypot(x, y);
  return Math.abs(lean) <= 1 ? [Math.atan2(y, x) - Math.asin(lean), USUAL_PITCH] : [Math.atan2(y, x), 0];
}

export function startTriples(form, pairs) {
  const canvas = form.querySelector("canvas");
  const button = form.querySelector("#edge-on");
  const { engine, yaw, pitch } = form.elements;
  const angles = () => [yaw, pitch].map((field) => Number(field.value) || 0);
  const turnTo = (...to) => setFields(form, { yaw: to[0].toFixed(5), pitch: to[1].toFixed(5) });
  const turnBy = (right, down) => turnTo(angles()[0] - right, angles()[1] + down);
  let cube = { points: [], planes: null };

  onDrag(canvas, (dx, dy) => turnBy(dx / 150, dy / 150));
  onArrows(canvas, (right, down) => turnBy(right / 50, down / 50));
  button.addEventListener("click", () => turnTo(...edgeOn(cube.planes.normal)));
  onChange(form, () => draw(canvas, cube.points, ...angles()));
  offerResults(form);

  async function update() {
    const lcg = engine.value === OWN_LCG && lcgOf(pairs);
    cube = await ask("triples", {
      engine: lcg ? `lcg:${lcg.multiplier},${lcg.increment},${lcg.modulus}` : engine.value,
    });
    button.disabled = !cube.planes;
    draw(canvas, cube.points, ...angles());
    return { lines: cube.planes ? describe(cube.planes, "plane") : [NO_LATTICE], command: cube.command };
  }
  const refresh = connect(form, update, () => (engine.value === OWN_LCG ? settingsOf(pairs) : engine.value));
  pairs.addEventListener("input", refresh);
}
