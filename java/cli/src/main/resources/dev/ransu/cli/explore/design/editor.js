// The graph as cards, one for each definition. The text in the form's `graph` field is the only state: a control changes
// the text, and the cards are made from it. The field `node` names what is previewed: NAME, NAME/INDEX, or "" for the result.

import { undoably } from "../page/address.js";
import { element, onChange, setFields } from "../page/dom.js";
import { checkNumbers } from "../page/numbers.js";
import { callsOf, settingsOf } from "./calls.js";
import { button } from "./controls.js";
import * as edits from "./edits.js";
import { definitionOf, namesIn, resultOf, spliced, stepsOf, typeOf } from "./graph.js";
import { Steps } from "./steps.js";
import { parse } from "./syntax.js";

const GROUPS = { setting: "Settings of the source", operator: "Values", move: "Moves" };
const NAME = /^(?!return$)[\p{L}_][\p{L}\d_]*$/u;

export class Editor {
  /** The parsed text, or the last that could be parsed while a list is being typed; null if there are no cards. */
  graph = null;

  /** The text that the cards show. */
  #text = null;

  constructor(form, choices) {
    this.form = form;
    this.choices = choices;
    this.cards = form.querySelector(".cards");
    onChange(form, ({ type }) => this.#follow(type === "restore"));
    form.querySelector("#add-node").addEventListener("click", () => {
      const { name, text } = edits.addDefinition(this.graph);
      this.edit(text, name);
      this.cards.querySelector("[aria-pressed=true]").focus();
    });
  }

  /** What is previewed: `{ graph, definition, node, isResult }`, or null if the text is malformed. */
  get shown() {
    const { graph } = this;
    if (graph?.text !== this.form.elements.graph.value) return null;
    const [name, index] = this.form.elements.node.value.split("/");
    const chosen = definitionOf(graph, name);
    const part = chosen?.nodes[Number(index)] ?? chosen?.root;
    const [definition, node] =
      part && typeOf(graph, part) === "noise" ? [chosen, part] : [resultOf(graph), resultOf(graph).root];
    return { graph, definition, node, isResult: node === resultOf(graph).root };
  }

  /** Gives some numbers or lists new texts. The cards stay, since one of their controls is in use. */
  tune(nodes, texts) {
    const spans = nodes.map(({ id }) => this.graph.nodes[id]);
    this.#text = spliced(this.graph.text, ...spans.map(({ start, end }, i) => [start, end, texts[i]]));
    const tuned = parse(this.#text);
    if (tuned?.nodes.length === this.graph.nodes.length) this.graph = tuned;
    setFields(this.form, { graph: this.#text });
  }

  /** Changes the structure, in a way that Back undoes. A step's index would no longer hold, so its definition is shown. */
  edit(text, node = this.form.elements.node.value.split("/")[0]) {
    undoably(() => setFields(this.form, { graph: text, node }));
  }

  /** A button that previews a node. */
  eye(definition, node, content = "◉") {
    const isRoot = node === definition.root;
    const key = isRoot ? definition.name : `${definition.name}/${definition.nodes.indexOf(node)}`;
    const label = isRoot ? `Preview ${definition.name}` : `Preview ${definition.name} at ${node.text}`;
    const eye = button(content, label, () =>
      setFields(this.form, { node: node === resultOf(this.graph).root ? "" : key }),
    );
    eye.dataset.node = node.id;
    return eye;
  }

  /** The picture of each card that has one, with its definition. */
  get thumbnails() {
    return [...this.cards.querySelectorAll("img")].map((img) => ({
      img,
      definition: definitionOf(this.graph, img.dataset.name),
    }));
  }

  /** Marks the card that holds a line of the text, or none. */
  blame(line) {
    const lineOf = (offset) => this.graph.text.slice(0, offset).split("\n").length;
    for (const [i, card] of [...this.cards.querySelectorAll(".card")].entries()) {
      const { start, end } = this.graph.definitions[i];
      card.classList.toggle("faulty", line >= lineOf(start) && line <= lineOf(end));
    }
  }

  #follow(isRestored) {
    const text = this.form.elements.graph.value;
    if (text !== this.#text || isRestored) {
      this.#text = text;
      this.graph = text.length <= this.form.elements.graph.dataset.limit ? parse(text) : null;
      this.#rebuild();
    }
    const id = String(this.shown?.node.id);
    for (const eye of this.cards.querySelectorAll("[data-node]")) eye.ariaPressed = String(eye.dataset.node === id);
  }

  #rebuild() {
    const controls = () => [...this.cards.querySelectorAll("input, select, button")];
    const focus = controls().indexOf(document.activeElement);
    const pictures = new Map([...this.cards.querySelectorAll("img")].map((img) => [img.dataset.name, img]));
    const cards = this.graph?.definitions.map((definition) => this.#card(definition, pictures));
    this.cards.replaceChildren(
      ...(cards ?? [element("p", {}, "The controls come back when the text below is a graph.")]),
    );
    if (!cards) this.form.querySelector("#graph-text").open = true;
    this.form.querySelector("#add-node").disabled = !cards;
    checkNumbers(this.cards);
    controls()[focus]?.focus({ preventScroll: true });
  }

  #card(definition, pictures) {
    const { name, root, comment } = definition;
    const isNoise = typeOf(this.graph, root) === "noise";
    const isResult = name === this.graph.result.text;
    const isUsed = isResult || this.graph.definitions.some((other) => namesIn(other).includes(name));
    const edit = (change, ...more) => this.edit(change(this.graph, definitionOf(this.graph, name), ...more));

    const img = pictures.get(name) ?? element("img", { alt: "" });
    img.dataset.name = name;
    const header = element(
      "header",
      {},
      ...(isNoise ? [this.eye(definition, root, img)] : []),
      this.#nameField(definition),
    );
    if (isResult) header.append(element("strong", {}, "Result"));
    else if (isNoise) header.append(button("Make result", `Make ${name} the result`, () => edit(edits.makeResult)));
    if (!isUsed) header.append(button("Delete", `Delete ${name}`, () => edit(edits.removeDefinition)));

    const note = [comment.replace(/\s*#\s*/g, " ").trim(), isUsed ? "" : "Nothing uses this node yet."]
      .join(" ")
      .trim();
    const steps = new Steps(this, definition, this.choices).chain(root);
    const adder = isNoise ? [this.#adder(definition, (call) => edit(edits.addStep, call))] : [];
    return element(
      "section",
      { className: "card", ariaLabel: name },
      header,
      element("p", {}, note),
      ...steps,
      ...adder,
    );
  }

  #nameField({ name }) {
    const field = element("input", { type: "text", value: name, ariaLabel: "Name", spellcheck: false });
    field.addEventListener("change", () => {
      const to = field.value.trim();
      const isTaken = to !== name && definitionOf(this.graph, to);
      const wrong = isTaken
        ? "Another node has that name."
        : NAME.test(to)
          ? ""
          : "A name has letters, digits and _, and starts with no digit.";
      field.setCustomValidity(wrong);
      if (!field.reportValidity()) return;
      const wasShown = this.form.elements.node.value.split("/")[0] === name;
      this.edit(edits.rename(this.graph, definitionOf(this.graph, name), to), wasShown ? to : undefined);
    });
    return field;
  }

  #adder({ name, root }, add) {
    const [first] = stepsOf(root);
    const settings = first.kind === "call" ? settingsOf(first.text) : [];
    const groups = Object.entries(GROUPS)
      .map(([role, label]) => [label, role === "setting" ? settings : callsOf(role)])
      .filter(([, names]) => names.length > 0)
      .map(([label, names]) => element("optgroup", { label }, ...names.map((call) => new Option(call))));
    const calls = element("select", { ariaLabel: `A step for ${name}` }, ...groups);
    calls.value = "times";
    return element(
      "footer",
      {},
      calls,
      button("Add step", `Add the step to ${name}`, () => add(calls.value)),
    );
  }
}
