// Finds the parts of a graph's text and their places, so that the editor can change one and keep every name and comment.
// It judges nothing: the server alone says what a text means, or what is wrong with it.

import { isFirst, parametersOf, SIGNS } from "./calls.js";

/**
 * @typedef {object} Node
 * @property {"number" | "quoted" | "prefixed" | "name" | "word" | "list" | "negation" | "call"} kind
 * @property {number} id its index in the graph's nodes, which a changed number or list leaves as it is
 * @property {number} start where it starts in the text, and `end` where it ends
 * @property {number} outerStart the same with any parentheses around it, and `outerEnd` likewise
 * @property {string} text a call's name, or a leaf's spelling
 * @property {?Node} receiver what a call follows, or what is negated. `a + b` is the call `plus`, with `isInfix`
 * @property {Node[]} args a call's arguments, each with its `parameter`
 * @property {string[]} items a list's numbers or names
 *
 * @typedef {{ name: string, start: number, end: number, comment: string, root: Node, nodes: Node[] }} Definition
 */

const SPACE = /(?:\s|#.*)*/y;
const TOKEN = new RegExp(
  [
    String.raw`(?<number>(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][+-]?\d+)?)`,
    String.raw`(?<quoted>"(?:\\.|[^"\\\n])*")`,
    String.raw`(?<prefixed>\w+:\w+)`,
    String.raw`(?<name>[\p{L}_][\p{L}\d_]*)`,
    String.raw`(?<symbol>[-+*/=.,()[\]])`,
  ].join("|"),
  "uy",
);

/** Far beyond any definition that is worth showing as controls, and within the stack of every browser. */
const MAX_NODES_IN_DEFINITION = 1000;

function check(condition) {
  if (!condition) throw new SyntaxError();
}

function scan(text) {
  const tokens = [];
  for (let at = 0; ; at = TOKEN.lastIndex) {
    SPACE.lastIndex = at;
    const before = SPACE.exec(text)[0];
    const start = at + before.length;
    if (start === text.length) return [...tokens, { kind: "end", text: "", start, end: start }];
    TOKEN.lastIndex = start;
    const match = TOKEN.exec(text);
    check(match);
    const kind = Object.keys(match.groups).find((group) => match.groups[group]);
    tokens.push({ kind, text: match[0], start, end: TOKEN.lastIndex, before });
  }
}

class Parser {
  nodes = [];
  #tokens;
  #next = 0;

  constructor(text) {
    this.#tokens = scan(text);
  }

  graph() {
    for (const word of ["ransu", "-", "noise", "1"]) check(this.#accept(word));
    const definitions = [];
    while (!this.#accept("return")) {
      const { kind, text: name, start, before } = this.#take();
      check(kind === "name" && this.#accept("=") && !definitions.some((other) => other.name === name));
      const first = this.nodes.length;
      const root = this.#sum();
      const nodes = this.nodes.slice(first);
      check(nodes.length <= MAX_NODES_IN_DEFINITION);
      const comment = /(\n[ \t]*#.*)*\n[ \t]*$/.exec(before)?.[0] ?? "";
      definitions.push({ name, start, end: root.outerEnd, comment, root, nodes });
    }
    const result = this.#take();
    check(this.#take().kind === "end" && definitions.some(({ name }) => name === result.text));
    return { definitions, nodes: this.nodes, result };
  }

  #sum() {
    return this.#infix("+-", () => this.#infix("*/", () => this.#signed()));
  }

  #infix(signs, operand) {
    let left = operand();
    while (this.#peek().kind === "symbol" && signs.includes(this.#peek().text)) {
      const name = SIGNS[this.#take().text];
      left = Object.assign(this.#call(name, left.outerStart, left, [operand()]), { isInfix: true });
    }
    return left;
  }

  #signed() {
    const { start } = this.#peek();
    if (!this.#accept("-")) return this.#chain();
    if (this.#peek().kind === "number") return this.#node("number", `-${this.#take().text}`, start);
    return this.#node("negation", "-", start, { receiver: this.#chain() });
  }

  #chain() {
    let node = this.#primary();
    while (this.#accept(".")) {
      const name = this.#take().text;
      check(this.#accept("("));
      node = this.#call(
        name,
        node.outerStart,
        node,
        this.#items(")", () => this.#sum()),
      );
    }
    return node;
  }

  #primary() {
    const { kind, text, start } = this.#take();
    if (text === "(") {
      const inner = this.#sum();
      check(this.#accept(")"));
      return Object.assign(inner, { outerStart: start, outerEnd: this.#last().end });
    }
    if (text === "[") {
      const items = this.#items("]", () => (this.#accept("-") ? "-" : "") + this.#take().text);
      return this.#node("list", "", start, { items });
    }
    check(kind !== "symbol" && kind !== "end");
    if (kind === "name" && this.#accept("("))
      return this.#call(
        text,
        start,
        null,
        this.#items(")", () => this.#sum()),
      );
    return this.#node(kind, text, start);
  }

  #items(closer, item) {
    const items = [];
    while (!this.#accept(closer)) {
      check(items.length === 0 || this.#accept(","));
      items.push(item());
    }
    return items;
  }

  #call(name, start, receiver, args) {
    const parameters = parametersOf(name, args.length);
    check(parameters && isFirst(name) === !receiver);
    for (const [i, arg] of args.entries()) {
      arg.parameter = parameters[i];
      check((arg.kind === "list") === (arg.parameter.type === "list"));
      if (arg.parameter.type === "word") {
        check(arg.parameter.words.includes(arg.text) && arg.kind === "name");
        arg.kind = "word";
      }
    }
    return this.#node("call", name, start, { receiver, args });
  }

  #node(kind, text, start, more) {
    const { end } = this.#last();
    const node = { kind, text, start, end, outerStart: start, outerEnd: end, receiver: null, args: [], items: [] };
    this.nodes.push(Object.assign(node, { id: this.nodes.length }, more));
    return node;
  }

  #peek() {
    check(this.#next < this.#tokens.length);
    return this.#tokens[this.#next];
  }

  #last() {
    return this.#tokens[this.#next - 1];
  }

  #take() {
    const token = this.#peek();
    this.#next++;
    return token;
  }

  #accept(text) {
    const isNext = this.#peek().text === text;
    if (isNext) this.#next++;
    return isNext;
  }
}

/** The text with its `definitions`, their `nodes` and the `result` token; or null if it is malformed. */
export function parse(text) {
  try {
    return { text, ...new Parser(text).graph() };
  } catch {
    return null;
  }
}
