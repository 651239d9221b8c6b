// Turns the panel's fields into options of `ransu noise`.

import { read } from "../page/numbers.js";
import { fractalOptions, textOf } from "./graph.js";

const CUSTOM = "custom";

const withoutEmpty = (options) => Object.fromEntries(Object.entries(options).filter(([, value]) => value));

/** Disables the fields that the others leave no use for. */
export function enableFields(form) {
  const fields = form.elements;
  const projection = fields.projection.value;
  const isFlat = projection === "";
  const hasFrames = projection !== "cube" && fields.frames.value.trim() !== "";
  const isLit = projection !== "cube" && fields.lit.checked;
  const hasColours = fields.output.value.startsWith("png") || isLit;
  const enabled = {
    height: isFlat,
    tile: isFlat,
    x: isFlat,
    y: isFlat,
    z: isFlat && !hasFrames,
    frames: projection !== "cube",
    speed: hasFrames,
    play: hasFrames,
    lit: projection !== "cube",
    light: isLit,
    strength: isLit || fields.output.value.startsWith("normal"),
    ramp: hasColours,
    colours: hasColours && fields.ramp.value === CUSTOM,
  };
  for (const [name, isEnabled] of Object.entries(enabled)) fields[name].disabled = !isEnabled;
}

/** The columns of the atlas that is nearest to a square. */
export function columnsFor(frames) {
  let columns = Math.ceil(Math.sqrt(frames));
  while (frames % columns !== 0) columns++;
  return columns;
}

/** The options that say where the pixels lie, and the seed. */
export function layoutOptions({ elements: fields }) {
  const value = (name) => (fields[name].disabled ? "" : read(fields[name]));
  const projection = fields.projection.value;
  const [width, frames, zoom] = ["width", "frames", "zoom"].map(value);
  const height = { "": value("height"), cube: width, equirect: Math.ceil(width / 2) }[projection];
  const origin = ["x", "y", "z"].map(value).filter(Boolean).join();
  return withoutEmpty({
    seed: value("seed"),
    size: `${width}x${height}`,
    origin: origin !== "0,0" && origin,
    zoom: zoom !== "1" && zoom,
    tile: fields.tile.checked && !fields.tile.disabled && "on",
    frames,
    speed: value("speed"),
    atlas: frames && `${columnsFor(frames)}x${frames / columnsFor(frames)}`,
    projection,
  });
}

/** The options that give a node. A plain fractal needs no graph, which keeps its command short. */
export function nodeOptions({ graph, definition, node }, layout, choices) {
  return (!layout.seed && fractalOptions(node, choices)) || { graph: textOf(graph, definition, node) };
}

/** The options for one of the menu's outputs. A node on the way to the result is gray, and spans the shades. */
export function outputOptions({ elements: fields }, output, isResult) {
  const ends = [fields.low, fields.high].map(read).filter(Boolean);
  if (ends.length === 1) throw new Error("Give both Black at and White at, or neither.");
  if (ends.length === 2 && Number(ends[0]) === Number(ends[1])) throw new Error("Black at and White at must differ.");
  const range = isResult && ends.join();
  if (output.startsWith("normal")) {
    const strength = read(fields.strength);
    return withoutEmpty({ "normal-map": "on", "green-down": output === "normal-down" && "on", strength, range });
  }
  const ramp = fields.ramp.value === CUSTOM ? fields.colours.value : fields.ramp.value;
  return withoutEmpty({
    range: isResult ? range : "fit",
    ramp: isResult && output.startsWith("png") && ramp !== "gray" && ramp,
    format: output !== "png" && output,
  });
}
