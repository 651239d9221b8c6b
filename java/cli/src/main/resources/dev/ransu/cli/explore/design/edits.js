// Changes to a graph. Each takes the parsed graph and returns a new text, which keeps whatever it does not touch.

import { CALLS, LITE } from "./calls.js";
import { definitionOf, resultOf, spliced, stepsOf } from "./graph.js";

const SETTINGS = ["setting", "lite"];

const isSetting = (step) => step.kind === "call" && SETTINGS.includes(CALLS.get(step.text).role);
const spelling = (graph, node) => graph.text.slice(node.outerStart, node.outerEnd);

/** Makes definitions of new sources, with names and seeds that the graph does not have yet, to go above another. */
class NewSources {
  #lines = "";
  #number = 0;

  constructor(graph, below) {
    this.graph = graph;
    this.at = below.start - Math.max(0, below.comment.length - 1);
  }

  /** Returns the new source's name. */
  add(kind = "perlin") {
    const { nodes } = this.graph;
    const isTaken = (n) =>
      definitionOf(this.graph, `noise${n}`) ||
      nodes.some((node) => node.parameter?.label === "Seed" && node.text === `${n}`);
    do this.#number++;
    while (isTaken(this.#number));
    const more = { perlin: ".fbm(3)", [LITE]: ".domainWarpAmp(30)" }[kind] ?? "";
    this.#lines += `noise${this.#number} = ${kind}(${this.#number}).frequency(0.02)${more}\n`;
    return `noise${this.#number}`;
  }

  get change() {
    return [this.at, this.at, this.#lines];
  }
}

export const replace = (graph, node, text) => spliced(graph.text, [node.start, node.end, text]);

/** Replaces what starts a chain, and drops its settings but for those that are `kept`. */
export function replaceStart(graph, last, text, kept) {
  const [first, ...rest] = stepsOf(last);
  const dropped = rest.filter((step) => isSetting(step) && !kept(step));
  const removals = dropped.map((step) => [step.receiver.outerEnd, step.end, ""]);
  return spliced(graph.text, [first.start, first.end, text], ...removals);
}

/** The text of a call with another name, or more arguments. */
export function callText(graph, call, name, args = call.args.map((arg) => spelling(graph, arg))) {
  return `${call.receiver ? `${spelling(graph, call.receiver)}.` : ""}${name}(${args.join(", ")})`;
}

/** Gives a call one more axis, with the value of its last. */
export function addAxis(graph, call) {
  const last = call.args.at(-1);
  return spliced(graph.text, [last.outerEnd, last.outerEnd, `, ${spelling(graph, last)}`]);
}

export function removeStep(graph, step) {
  const { outerStart, outerEnd } = step.receiver;
  return spliced(graph.text, step.kind === "negation" ? [step.start, outerStart, ""] : [outerEnd, step.end, ""]);
}

/** Adds a call to a definition: a setting after its source's others, and anything else at its end. */
export function addStep(graph, definition, name) {
  const sources = new NewSources(graph, definition);
  const { role, overloads } = CALLS.get(name);
  const call = `.${name}(${overloads[0].map(({ usual, start }) => usual ?? sources.add(start)).join(", ")})`;
  const steps = stepsOf(definition.root);
  const afterSettings = steps.findIndex((step, i) => i > 0 && !isSetting(step));
  const after = SETTINGS.includes(role) && afterSettings > 0 ? steps[afterSettings - 1] : definition.root;
  const isLoose = after.isInfix || after.kind === "negation" || after.kind === "number";
  const before = spelling(graph, after);
  const change = [
    after.outerStart,
    after.outerEnd,
    (isLoose && after.outerStart === after.start ? `(${before})` : before) + call,
  ];
  return spliced(graph.text, change, sources.change);
}

/** Replaces an argument with a new source. */
export function useNewSource(graph, definition, node) {
  const sources = new NewSources(graph, definition);
  return spliced(graph.text, [node.start, node.end, sources.add(node.parameter?.start)], sources.change);
}

/** Adds a source just above the result, where that can use it. Returns its name too. */
export function addDefinition(graph) {
  const sources = new NewSources(graph, resultOf(graph));
  const name = sources.add();
  return { name, text: spliced(graph.text, sources.change) };
}

export function removeDefinition(graph, { start, end, comment }) {
  return spliced(graph.text, [start - comment.length, end, comment ? "" : " "]);
}

export function rename(graph, { name, start }, to) {
  const uses = [...graph.nodes.filter((node) => node.kind === "name"), graph.result].filter(
    ({ text }) => text === name,
  );
  const renamed = (item) => (item.replace("-", "") === name ? item.replace(name, to) : item);
  const lists = graph.nodes.filter(({ items }) => items.some((item) => renamed(item) !== item));
  return spliced(
    graph.text,
    [start, start + name.length, to],
    ...uses.map((use) => [use.start, use.end, to]),
    ...lists.map((list) => [list.start, list.end, `[${list.items.map(renamed).join(", ")}]`]),
  );
}

export const makeResult = (graph, { name }) => replace(graph, graph.result, name);
