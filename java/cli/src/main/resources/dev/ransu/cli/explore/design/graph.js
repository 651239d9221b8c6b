// Questions about a parsed graph, and the texts of its parts.

import { CALLS, isLiteSetting, LITE } from "./calls.js";

export const definitionOf = (graph, name) => graph.definitions.find((definition) => definition.name === name);

export const resultOf = (graph) => definitionOf(graph, graph.result.text);

/** A chain's nodes, from the one that starts it to `node`. */
export function stepsOf(node) {
  const steps = [];
  for (let step = node; step; step = step.receiver) steps.unshift(step);
  return steps;
}

/** What a name stands for, through any other names. Anything else stands for itself. */
export function resolve(graph, node) {
  let found = node;
  while (found.kind === "name") {
    const definition = definitionOf(graph, found.text);
    if (!definition || definition.end > found.start) break;
    found = definition.root;
  }
  return found;
}

/** "noise", "number", "seed" or "other". */
export function typeOf(graph, node) {
  const found = resolve(graph, node);
  if (found.kind === "negation") return typeOf(graph, found.receiver);
  if (found.kind === "call") return ["seed", "child"].includes(CALLS.get(found.text).role) ? "seed" : "noise";
  return { number: "number", prefixed: "seed" }[found.kind] ?? "other";
}

/** Whether a node is a fastNoiseLite source with nothing but its settings. */
export function isLite(graph, node) {
  let found = resolve(graph, node);
  while (found.kind === "call" && isLiteSetting(found.text)) found = resolve(graph, found.receiver);
  return found.kind === "call" && found.text === LITE;
}

/** The names that are used within a span of a definition. */
export function namesIn(definition, { start, end } = definition) {
  return definition.nodes
    .filter((node) => node.start >= start && node.end <= end)
    .flatMap((node) => (node.kind === "name" ? [node.text] : node.items.map((item) => item.replace("-", ""))));
}

/** The definitions that a node needs, above its own. */
export function neededBy(graph, definition, node) {
  const names = new Set(namesIn(definition, node));
  const needed = [];
  for (const other of graph.definitions.slice(0, graph.definitions.indexOf(definition)).reverse()) {
    if (!names.has(other.name)) continue;
    needed.unshift(other);
    for (const name of namesIn(other)) names.add(name);
  }
  return needed;
}

/** The text with some spans replaced. Each change is `[start, end, replacement]`. */
export function spliced(text, ...changes) {
  const lastFirst = changes.toSorted((a, b) => b[0] - a[0]);
  return lastFirst.reduce((result, [start, end, part]) => result.slice(0, start) + part + result.slice(end), text);
}

/** A graph whose result is one node. The rest is blanked, so that an error's line and column are those of the whole. */
export function textOf(graph, definition, node) {
  const blank = (start, end) => [start, end, graph.text.slice(start, end).replace(/./g, " ")];
  const kept = [...neededBy(graph, definition, node), definition];
  return spliced(
    graph.text,
    ...graph.definitions.filter((other) => !kept.includes(other)).map(({ start, end }) => blank(start, end)),
    blank(definition.root.outerStart, node.start),
    blank(node.end, definition.end),
    [graph.result.start, graph.result.end, definition.name],
  );
}

/** The graph as a file. The format refuses a definition that is not used, so those become comments. */
export function fileOf(graph) {
  const result = resultOf(graph);
  const kept = [...neededBy(graph, result, result.root), result];
  const commented = ({ start, end }) => [start, end, `# ${graph.text.slice(start, end).replaceAll("\n", "\n# ")}\n`];
  return spliced(graph.text, ...graph.definitions.filter((other) => !kept.includes(other)).map(commented));
}

/** The options of `ransu noise` that make this node, if it is one plain fractal; else null. */
export function fractalOptions(node, { noises, fractals }) {
  const [source, ...settings] = stepsOf(node);
  const isPlain = (step) => step.kind === "call" && step.args.length === 1 && step.args[0].kind === "number";
  if (![source, ...settings].every(isPlain) || !noises.includes(source.text)) return null;
  const seed = source.args[0].text;
  if (!/^-?\d{1,18}$/.test(seed) || (source.text === "white" && settings.length > 0)) return null;
  // The command's default frequency depends on the tile, and a graph's does not.
  const options = { type: source.text, seed, ...(source.text !== "white" && { frequency: "0.01" }) };
  for (const { text, args } of settings) {
    if (text === "frequency") options.frequency = args[0].text;
    else if (fractals.includes(text)) Object.assign(options, { fractal: text, octaves: args[0].text });
    else return null;
  }
  return options;
}
