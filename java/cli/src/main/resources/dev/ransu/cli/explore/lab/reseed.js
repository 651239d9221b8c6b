import { read } from "../page/numbers.js";
import { connect } from "../page/panel.js";
import { ask } from "../page/server.js";
import { offerResults } from "../page/takeaway.js";
import { sheet } from "./sheet.js";

/** What a chi-square test's verdict means, for the things that it counted. */
function explain(things, verdict, pValue) {
  const never = "Chance does that less than once in a million runs.";
  const often = pValue >= 0.01 ? `${Math.floor(100 * pValue)} in 100` : `1 in ${Number((1 / pValue).toPrecision(1))}`;
  return {
    plausible: `${things} are spread as random ones would be. Chance is at least this uneven in ${often} runs.`,
    "too-uneven": `${things} crowd together. ${never}`,
    "too-even": `${things} are spread too evenly, as a count is. ${never}`,
    inconclusive: `${things} are too few to judge.`,
  }[verdict];
}

export function startReseed(form) {
  const { engine, scheme, first, draw } = form.elements;
  offerResults(form);
  connect(form, async () => {
    const query = { engine: engine.value, scheme: scheme.value, first: read(first), draw: read(draw) };
    const { image, counts, command, ...tests } = await ask("reseed", query);
    form.querySelector("img").src = image;
    const pen = sheet(form.querySelector("canvas"));
    for (const [i, count] of counts.entries()) {
      pen.bar(i / counts.length, (i + 1) / counts.length, count / Math.max(...counts));
    }
    const lines = [
      tests.verdict === "plausible"
        ? "No pattern: these tests cannot tell neighbouring seeds from unrelated ones."
        : "A pattern: neighbouring seeds give related outputs, so hash a seed before you use it.",
      explain("The outputs", tests.histogramVerdict, tests.pValue),
      explain("Pairs of neighbours", tests.neighboursVerdict, tests.neighboursPValue),
    ];
    return { lines, command };
  });
}
