import { read } from "../page/numbers.js";
import { connect } from "../page/panel.js";
import { ask } from "../page/server.js";
import { offerResults } from "../page/takeaway.js";
import { describe } from "./lattice.js";
import { sheet } from "./sheet.js";

/** The panel's LCG. The fields keep an a or a c that has passed m, and it acts as its remainder. */
export function lcgOf(form) {
  const [a, c, m] = ["multiplier", "increment", "modulus"].map((name) => Number(read(form.elements[name])));
  if (a % m === 0) throw new Error(`Multiplier a is a multiple of m = ${m}, so every output would be the same.`);
  const notes = Object.entries({ a, c })
    .filter(([, value]) => value >= m)
    .map(([name, value]) => `Modulo ${m}, ${name} = ${value} acts as ${value % m}.`);
  return { multiplier: a % m, increment: c % m, modulus: m, notes };
}

function explain({ full, summary, conditions }) {
  if (full)
    return [summary, `All of Hull and Dobell’s conditions hold: ${conditions.map((c) => c.statement).join("; ")}.`];
  const failures = conditions.filter(({ holds }) => !holds);
  return [
    `The period is not full. ${summary}`,
    ...failures.map(({ statement, explanation }) => `It needs “${statement}”, but ${explanation}.`),
  ];
}

export function startPairs(form) {
  offerResults(form);
  connect(form, async () => {
    const { notes, ...lcg } = lcgOf(form);
    for (const field of [form.elements.multiplier, form.elements.increment]) {
      Object.assign(field.previousElementSibling, { max: lcg.modulus - 1, value: read(field) });
    }
    const { points, levels, lines, cycle, command } = await ask("pairs", lcg);
    const pen = sheet(form.querySelector("canvas"));
    const [h, k] = lines.normal;
    for (const level of levels) {
      if (k === 0) pen.line([level / h, 0], [level / h, 1]);
      else pen.line([0, level / k], [1, (level - h) / k]);
    }
    pen.dots(points, points.length > 1024 ? 4 : 7);
    return { lines: [...notes, ...explain(cycle), ...describe(lines, "line")], command };
  });
}
