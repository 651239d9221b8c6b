// The rows of a card: one for each call of a chain, with controls for its arguments.

import { element } from "../page/dom.js";
import { CALLS, callsOf, LITE, parametersOf, settingsOf } from "./calls.js";
import { button, menu, numberControls, row, splineControls } from "./controls.js";
import * as edits from "./edits.js";
import { definitionOf, isLite, stepsOf, typeOf } from "./graph.js";

// Menu entries that no name can be mistaken for.
const NUMBER = "(number)";
const NEW = "(new)";

export class Steps {
  /** `editor` has the `graph` as it is now, and `tune`, `edit` and `eye`; see editor.js. */
  constructor(editor, definition, choices) {
    this.editor = editor;
    this.graph = editor.graph;
    this.definition = definition;
    this.choices = choices;
  }

  /** The rows for a chain that ends in `last`. */
  chain(last) {
    return stepsOf(last).map((step) => {
      const title = step.receiver ? this.#link(step) : this.#start(step, last);
      const eye = typeOf(this.graph, step) === "noise" ? [this.editor.eye(this.definition, step)] : [];
      const buttons = element("span", { className: "buttons" }, ...this.#buttons(step), ...eye);
      const fields = element("div", { className: "fields" }, ...this.#arguments(step));
      return element("div", { className: "step" }, title, fields, buttons);
    });
  }

  /** Changes the structure. `change` gets the graph and its nodes as they are by then, since tuning moves them. */
  #edit(change, ...nodes) {
    const { graph } = this.editor;
    this.editor.edit(change(graph, ...nodes.map(({ id }) => graph.nodes[id])));
  }

  #namesAbove(type) {
    const above = this.graph.definitions.slice(0, this.graph.definitions.indexOf(this.definition));
    return above.filter(({ root }) => type.includes(typeOf(this.graph, root))).map(({ name }) => name);
  }

  #start(step, last) {
    const isSource = step.kind === "call" && CALLS.get(step.text).role === "source";
    if (!isSource && (step.kind !== "name" || typeOf(this.graph, step) !== "noise")) {
      return element("span", { className: "title" }, step.kind === "number" ? "number" : step.text);
    }
    const sources = callsOf("source").map((name) => [`${name}()`, name]);
    const entries = [...sources, ...this.#namesAbove(["noise"]).map((name) => [name, `→ ${name}`])];
    return menu("Source", entries, isSource ? `${step.text}()` : step.text, (choice) => {
      const name = choice.replace("()", "");
      const first = name === choice ? null : CALLS.get(name).overloads[0][0];
      const change = (graph, source, end) => {
        const seed =
          source.args[0]?.parameter.type === "seed" ? graph.text.slice(source.args[0].start, source.args[0].end) : 1;
        const text = first ? `${name}(${first.usual ?? seed})` : name;
        const settings = first ? settingsOf(name) : [];
        const kept = ({ text, args }) => settings.includes(text) && !(name === LITE && text === "frequency" && args[1]);
        return edits.replaceStart(graph, end, text, kept);
      };
      this.#edit(change, step, last);
    });
  }

  #link(step) {
    const { fractals } = this.choices;
    if (!fractals.includes(step.text)) {
      return element("span", { className: "title" }, step.kind === "negation" ? "negate" : step.text);
    }
    return menu("Fractal", fractals, step.text, (name) =>
      this.#edit((graph, call) => edits.replace(graph, call, edits.callText(graph, call, name)), step),
    );
  }

  #buttons(step) {
    if (!step.receiver) return [];
    const remove = button("×", `Remove ${step.text}`, () => this.#edit(edits.removeStep, step));
    if (step.kind !== "call" || !parametersOf(step.text, step.args.length + 1) || isLite(this.graph, step))
      return [remove];
    return [button("+", `Give ${step.text} another axis`, () => this.#edit(edits.addAxis, step)), remove];
  }

  #arguments(step) {
    if (step.kind === "number") return [this.#argument(step, parametersOf("constant", 1)[0])];
    if (step.text === "spline" && step.kind === "call") {
      return splineControls(step.args, (lists) => this.editor.tune(step.args, lists));
    }
    const rows = step.args.map((arg) => this.#argument(arg, arg.parameter));
    if (step.text !== "cellular" || step.args.length !== 1) return rows;
    const { label, words } = parametersOf("cellular", 2)[1];
    const withFeature =
      (feature) =>
      (graph, { args: [seed] }) =>
        edits.replace(graph, { start: seed.outerEnd, end: seed.outerEnd }, `, ${feature}`);
    return [
      ...rows,
      row(
        label,
        menu(label, words, words[0], (feature) => this.#edit(withFeature(feature), step)),
      ),
    ];
  }

  #argument(node, parameter) {
    const { label, type, words } = parameter;
    const set = (text) => this.#edit((graph, arg) => edits.replace(graph, arg, text), node);
    if (node.kind === "word") return row(label, menu(label, words, node.text, set));
    if (node.kind === "call" || node.kind === "negation") {
      return element("div", { className: "nested", role: "group", ariaLabel: label }, ...this.chain(node));
    }
    if (type === "lite" && node.kind === "name") {
      const names = this.#namesAbove(["noise"]).filter((name) =>
        isLite(this.graph, definitionOf(this.graph, name).root),
      );
      return row(label, menu(`${label} input`, names, node.text, set));
    }
    const takesNoise = type === "noise" || type === "operand";
    const controls = [];
    if (takesNoise || node.kind === "name") {
      const names = this.#namesAbove([takesNoise ? "noise" : type, "number"]);
      const entries = [[NUMBER, "number"], ...names, ...(takesNoise ? [[NEW, "a new noise"]] : [])];
      const addSource = (graph, arg) =>
        edits.useNewSource(
          graph,
          graph.definitions.find(({ nodes }) => nodes.includes(arg)),
          arg,
        );
      const chosen = (choice) =>
        choice === NEW ? this.#edit(addSource, node) : set(choice === NUMBER ? `${parameter.usual ?? 1}` : choice);
      controls.push(menu(`${label} input`, entries, node.kind === "name" ? node.text : NUMBER, chosen));
    }
    if (node.kind === "number") {
      controls.push(...numberControls(parameter, node.text, (digits) => this.editor.tune([node], [digits])));
    } else if (node.kind !== "name") {
      controls.push(element("span", { className: "literal" }, node.text));
    }
    return row(parameter.caption ?? label, ...controls);
  }
}
