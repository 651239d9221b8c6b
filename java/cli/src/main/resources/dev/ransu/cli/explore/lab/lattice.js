import { short } from "../page/dom.js";

/** Sentences about the lines or planes that an LCG's points lie on. */
export function describe({ normal, count, exact, spacing, merit, verdict }, shape) {
  const shapes = `${exact ? "" : "at most "}${count} ${shape}${count === 1 ? "" : "s"}`;
  return [
    `All the points lie on ${shapes}, ${short(spacing)} apart: ${verdict}`,
    `Their normal is (${normal.join(", ")}). The merit is ${short(merit)}, where 1 is the finest that the modulus allows.`,
  ];
}
