// The calls of docs/noise-text.md, as the editor and the Java writer need to know them. A parameter's type is one of:
//   number, list, seed, label (a child's name or index), word (one of `words`),
//   noise (a number stands for a constant), operand (the same, but Java has an overload for numbers),
//   lite (a fastNoiseLite source).
// A number's `range` is the library's limit, and its `slider` the useful part of that.

const FLOAT = "-3e38 3e38";

export const LITE = "fastNoiseLite";

const number = (label, range, slider, usual, more) => ({ type: "number", label, range, slider, usual, ...more });
const word = (label, javaType, words, usual = words[0]) => ({ type: "word", label, javaType, words, usual });
const noise = (label) => ({ type: "noise", label, range: FLOAT, slider: [-2, 2] });
const operand = (label, usual, slider = [-2, 2]) => ({ type: "operand", label, range: FLOAT, slider, usual });
const list = (label, usual) => ({ type: "list", label, usual });
const axis = (label, usual) => word(label, "Axis", ["x", "y", "z", "w"], usual);

/** Overloads with a parameter for each of the first few axes. A single one stands for them all, unless `alone` is "x". */
function perAxis(fewest, parameter, alone = "") {
  const along = (count) => [..."xyzw"].slice(0, count).map((name) => (count === 1 ? alone : name));
  return [1, 2, 3, 4]
    .slice(fewest - 1)
    .map((count) => along(count).map((name) => ({ ...parameter(name), caption: name })));
}

const SEED = { type: "seed", label: "Seed", range: "-2^63 2^63-1", whole: true };
const OCTAVES = number("Octaves", "1 32", [1, 10], 5, { whole: true });
const DEGREES = number("Degrees", "-1e9 1e9", [-180, 180], 30);
const FEATURES = ["nearest", "second_nearest", "edge", "border", "cell_value", "cell_id"];

const source = (...overloads) => ({ role: "source", overloads });
const setting = (...overloads) => ({ role: "setting", overloads });
const operator = (...overloads) => ({ role: "operator", overloads });
const move = (...overloads) => ({ role: "move", overloads });

/** A setting that only a fastNoiseLite source has. Its Java enums are nested in FastNoiseLite. */
const lite = (...parameters) => ({ role: "lite", overloads: [parameters] });
const liteNumber = (label, slider, usual) => number(label, FLOAT, slider, usual);
const liteWord = (label, javaType, words, usual) =>
  lite(word(label, `FastNoiseLite.${javaType}`, words.split(" "), usual));

export const CALLS = new Map(
  Object.entries({
    seed: { role: "seed", overloads: [[{ ...SEED, type: "number" }]] },
    child: { role: "child", overloads: [[{ ...SEED, type: "label", label: "Child" }]] },

    perlin: source([SEED]),
    simplex: source([SEED]),
    value: source([SEED]),
    cellular: source([SEED], [SEED, word("Feature", "Cellular", FEATURES)]),
    white: source([SEED]),
    [LITE]: source([number("Seed", "-2^31 2^31-1", null, 1337, { whole: true })]),
    constant: source([number("Value", FLOAT, [-2, 2], 0)]),
    coordinate: source([axis("Axis")]),

    frequency: setting(...perAxis(1, (a) => number(`Frequency ${a}`, "1e-12 2^30", [0.001, 0.5], 0.01, { log: true }))),
    fbm: setting([OCTAVES]),
    ridged: setting([OCTAVES]),
    billow: setting([OCTAVES]),
    lacunarity: setting([number("Lacunarity", "1 16", [1, 4], 2)]),
    gain: setting([number("Gain", "0 16", [0, 1], 0.5)]),
    jitter: setting([number("Jitter", "0 1", [0, 1], 1)]),
    metric: setting([word("Metric", "Metric", ["euclidean", "manhattan", "chebyshev"])]),

    noiseType: liteWord("Type", "NoiseType", "open_simplex_2 open_simplex_2s cellular perlin value_cubic value"),
    rotationType3D: liteWord("Rotation", "RotationType3D", "none improve_xy_planes improve_xz_planes"),
    fractalType: liteWord(
      "Fractal",
      "FractalType",
      "none fbm ridged ping_pong domain_warp_progressive domain_warp_independent",
      "fbm",
    ),
    fractalOctaves: lite({ ...OCTAVES, range: "1 64", usual: 3 }),
    fractalLacunarity: lite(liteNumber("Lacunarity", [1, 4], 2)),
    fractalGain: lite(liteNumber("Gain", [0, 1], 0.5)),
    fractalWeightedStrength: lite(liteNumber("Weighted strength", [0, 1], 0)),
    fractalPingPongStrength: lite(liteNumber("Ping-pong strength", [0, 5], 2)),
    cellularDistanceFunction: liteWord(
      "Distance",
      "CellularDistanceFunction",
      "euclidean euclidean_sq manhattan hybrid",
      "euclidean_sq",
    ),
    cellularReturnType: liteWord(
      "Feature",
      "CellularReturnType",
      "cell_value distance distance_2 distance_2_add distance_2_sub distance_2_mul distance_2_div",
      "distance",
    ),
    cellularJitter: lite(liteNumber("Jitter", [0, 1], 1)),
    domainWarpType: liteWord("Warp", "DomainWarpType", "open_simplex_2 open_simplex_2_reduced basic_grid"),
    domainWarpAmp: lite(liteNumber("Amplitude", [0, 200], 30)),
    port: liteWord("Port", "Port", "java cpp"),
    offset: lite(...[..."xyz"].map((a) => ({ ...liteNumber(`Offset ${a}`, [-256, 256], 0), caption: a }))),
    warpedBy: lite({ type: "lite", label: "By", start: LITE }),

    plus: operator([operand("Addend", 0.2)]),
    minus: operator([operand("Subtrahend", 0.2)]),
    times: operator([operand("Factor", 1.5)]),
    dividedBy: operator([operand("Divisor", 2, [0.1, 4])]),
    min: operator([operand("At most", 0)]),
    max: operator([operand("At least", 0)]),
    abs: operator([]),
    sqrt: operator([]),
    pow: operator([number("Exponent", "0.01 100", [0.1, 10], 2, { log: true })]),
    clamp: operator([operand("Low", -0.5), operand("High", 0.5)]),
    blend: operator([noise("Other"), noise("Mask")]),
    select: operator([noise("Other"), noise("Mask"), number("Threshold", FLOAT, [-1, 1], 0)]),
    spline: operator([list("Inputs", "[-0.6, -0.2, 0.2, 0.6]"), list("Outputs", "[-1, -0.5, 0.5, 1]")]),
    terrace: operator([
      number("Step", "1e-12 1e12", [0.01, 1], 0.2, { log: true }),
      number("Ramp", "0 1", [0, 1], 0.3),
    ]),

    warp: move([noise("By"), number("Amplitude", "0 1e9", [0, 200], 40)]),
    translate: move(...perAxis(2, (a) => operand(`Shift ${a}`, 0, [-256, 256]))),
    scale: move(...perAxis(1, (a) => number(`Scale ${a}`, "-2^30 2^30", [0.1, 10], 2, { log: true }))),
    rotate: move([DEGREES], [axis("From", "x"), axis("To", "y"), DEGREES]),
    tile: move(...perAxis(1, (a) => number(`Period ${a}`, "0 2^46", [0, 1024], 256), "x")),
    extrude: move([axis("Axis", "z")]),
    atCellCentre: move([{ ...noise("Cells"), start: "cellular" }]),
  }),
);

/** The call that each sign stands for. */
export const SIGNS = { "+": "plus", "-": "minus", "*": "times", "/": "dividedBy" };

/** Whether a call starts an expression; the others follow a dot. */
export const isFirst = (name) => ["source", "seed"].includes(CALLS.get(name).role);

export const callsOf = (role) => [...CALLS.keys()].filter((name) => CALLS.get(name).role === role);

/** Whether a fastNoiseLite source stays one after this call. */
export const isLiteSetting = (name) => name === "frequency" || CALLS.get(name).role === "lite";

/** The settings that a source takes. */
export function settingsOf(source) {
  if (source === LITE) return [...CALLS.keys()].filter(isLiteSetting);
  return source !== "white" && CALLS.get(source).overloads[0][0].type === "seed" ? callsOf("setting") : [];
}

/** The parameters of the overload with so many arguments, if there is one. */
export const parametersOf = (name, count) => CALLS.get(name)?.overloads.find((overload) => overload.length === count);
