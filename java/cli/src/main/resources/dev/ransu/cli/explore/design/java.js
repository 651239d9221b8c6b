// Writes the Java that builds a node of a graph, and fills an array as the command would.

import { CALLS, LITE } from "./calls.js";
import { definitionOf, isLite, neededBy, resolve, typeOf } from "./graph.js";

/** Java's keywords, and the names that the code below uses. */
const RESERVED = new Set(
  `_ abstract assert boolean break byte case catch char class const continue default do double else enum extends false final
  finally float for goto if implements import instanceof int interface long native new null package private protected public
  return short static strictfp super switch synchronized this throw throws transient true try void volatile while yield
  Axis Cellular FastNoiseLite Grid Metric Noise Seed texture values`.split(/\s+/),
);

const MAX_INT = 2 ** 31 - 1;

/** Java would read a leading 0 as octal, and refuse a large number that has no point. */
function real(value) {
  if (Object.is(value, -0)) return "-0.0";
  return /^-?\d+$/.test(value) && Math.abs(value) > MAX_INT ? `${value}.0` : String(value);
}

/** The shortest literal for the float that a text's double rounds to. Java would round the same digits only once. */
function float(value) {
  const rounded = Math.fround(value);
  let digits = 1;
  while (digits < 9 && Math.fround(Number(rounded.toPrecision(digits))) !== rounded) digits++;
  return Object.is(rounded, -0) ? "-0f" : `${Number(rounded.toPrecision(digits))}f`;
}

function long(digits) {
  const value = BigInt.asIntN(64, BigInt(digits));
  return value > MAX_INT || value < -MAX_INT ? `${value}L` : String(value);
}

class Writer {
  constructor(graph) {
    this.graph = graph;
  }

  variable(name) {
    let free = name;
    while (RESERVED.has(free) || (free !== name && definitionOf(this.graph, free))) free += "_";
    return free;
  }

  /** A named number is written where it is used, since each use may need another type. */
  digits(node) {
    const found = resolve(this.graph, node);
    return found.kind === "negation" ? `-${this.digits(found.receiver)}`.replace("--", "") : found.text;
  }

  isNumber(node) {
    return typeOf(this.graph, node) === "number";
  }

  isKey(node) {
    return resolve(this.graph, node).text.toLowerCase().startsWith("key:");
  }

  seed(node) {
    if (this.isNumber(node)) return `Seed.of(${long(this.digits(node))})`;
    if (node.kind === "name") return this.variable(node.text);
    if (node.kind === "prefixed") return `Seed.parse("${node.text}")`;
    if (!node.receiver) return this.seed(node.args[0]);
    const [label] = node.args;
    const child =
      label.kind === "quoted"
        ? JSON.stringify(label.text.slice(1, -1).replace(/\\(.)/g, "$1"))
        : long(this.digits(label));
    return `${this.seed(node.receiver)}.child(${child})`;
  }

  /** A FastNoiseLite, which is no Noise yet. */
  lite(node) {
    if (node.kind === "name") return this.variable(node.text);
    const args = node.args.map((arg) => {
      const { type, whole } = arg.parameter;
      if (type === "lite") return this.lite(arg);
      if (type === "word") return this.argument(arg);
      const value = Number(this.digits(arg));
      return whole ? value : float(value);
    });
    return `${node.text === LITE ? "FastNoiseLite.of" : `${this.lite(node.receiver)}.${node.text}`}(${args.join(", ")})`;
  }

  noise(node) {
    if (isLite(this.graph, node)) return `${this.lite(node)}.toNoise()`;
    if (this.isNumber(node)) return `Noise.constant(${real(Number(this.digits(node)))})`;
    if (node.kind === "name") return this.variable(node.text);
    if (node.kind === "negation") return `${this.noise(node.receiver)}.times(-1)`;
    if (CALLS.get(node.text).role === "source" && this.isKey(node.args[0])) {
      // Java's factories take a seed, and a key cannot be turned back into one.
      const args = [resolve(this.graph, node.args[0]), ...node.args.slice(1)].map(({ text }) => text).join(", ");
      return `Noise.parse("ransu-noise 1 source = ${node.text}(${args}) return source")`;
    }
    const takesNumbers = node.args.every((arg) => this.isNumber(arg));
    const args = node.args.map((arg) => this.argument(arg, takesNumbers));
    return `${node.receiver ? this.noise(node.receiver) : "Noise"}.${node.text}(${args.join(", ")})`;
  }

  argument(node, takesNumbers) {
    const { type, javaType } = node.parameter;
    if (type === "seed") return this.seed(node);
    if (type === "word") return `${javaType}.${node.text.toUpperCase()}`;
    if (type === "list") return `new double[] {${node.items.map((item) => real(this.item(item))).join(", ")}}`;
    return type === "number" || (type === "operand" && takesNumbers)
      ? real(Number(this.digits(node)))
      : this.noise(node);
  }

  item(text) {
    const named = definitionOf(this.graph, text.replace("-", ""));
    return named ? (text.startsWith("-") ? -1 : 1) * Number(this.digits(named.root)) : Number(text);
  }

  /** Nothing for a number or a key. */
  statements({ name, root }) {
    if (this.isNumber(root) || this.isKey(root)) return [];
    if (isLite(this.graph, root)) return [`FastNoiseLite ${this.variable(name)} = ${this.lite(root)};`];
    const [type, value] = typeOf(this.graph, root) === "seed" ? ["Seed", this.seed(root)] : ["Noise", this.noise(root)];
    return [`${type} ${this.variable(name)} = ${value};`];
  }
}

/** The calls by which the command fits a noise to a picture. */
function fitting({ seed, zoom, tile, frames, projection, size }, speed) {
  const periods = tile ? size.split("x") : [0, 0];
  const flat = projection ? [] : frames ? [...periods, frames] : tile ? periods : [];
  const tiles = projection && frames ? [0, 0, 0, frames] : flat;
  return [
    seed ? `.reseed(Seed.of(${long(seed)}))` : "",
    zoom ? `.scale(1.0 / ${real(Number(zoom))})` : "",
    frames ? `.scale(1, 1, ${projection ? "1, " : ""}${real(speed)})` : "",
    tiles.length > 0 ? `.tile(${tiles.join(", ")})` : "",
  ].join("");
}

function filling({ size, origin = "0,0", frames, projection }) {
  const [width, height] = size.split("x");
  if (projection) {
    const radius = ((projection === "cube" ? 4 : 1) * width) / (2 * Math.PI);
    return [
      `// The picture shows the points at ${radius} from the origin${frames ? ", and w counts its frames" : ""}.`,
    ];
  }
  const [x, y, z] = origin.split(",").map(long);
  const grid = frames || z ? [x, y, z ?? 0, width, height, frames ?? 1] : [x, y, width, height];
  return [
    `float[] values = new float[${[width, height, frames].filter(Boolean).join(" * ")}];`,
    `texture.fill(values, Grid.of(${grid.join(", ")}));`,
  ];
}

/** `options` are those of the command, and `speed` is the one that it uses. */
export function javaOf(graph, definition, node, options, speed) {
  const writer = new Writer(graph);
  const needed = neededBy(graph, definition, node);
  const hasLite = [...needed, definition].some(({ nodes }) => nodes.some((part) => isLite(graph, part)));
  return [
    "import dev.ransu.Seed;",
    ...(hasLite ? ["import dev.ransu.compat.FastNoiseLite;"] : []),
    "import dev.ransu.noise.*;",
    "",
    ...needed.flatMap((other) => writer.statements(other)),
    `Noise ${writer.variable(definition.name)} = ${writer.noise(node)};`,
    "",
    `Noise texture = ${writer.variable(definition.name)}${fitting(options, speed)};`,
    ...filling(options),
    "",
  ].join("\n");
}
