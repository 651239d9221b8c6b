// Number fields are text fields, since a browser's own would drop the ^ of 2^10 and read 210. They take the forms that
// the command does. Each has data-range="LOW HIGH", perhaps data-whole and data-optional, and perhaps a slider before it.

const POWER = /^([-+]?)(\d{1,9})(?:pow|\^)(\d{1,3})([-+]\d+)?$/;
const HEX = /^([-+]?)(0x[\da-f]+)$/i;
const DECIMAL = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

/** A BigInt for a whole number, so that seeds keep every digit; else a Number, or NaN. */
export function parseNumber(typed) {
  const text = typed.trim().replaceAll("_", "").replaceAll("\u2212", "-");
  const signed = (sign, magnitude) => (sign === "-" ? -magnitude : magnitude);
  const [power, hex, parts] = [POWER.exec(text), HEX.exec(text), text.split("/")];
  if (power) return signed(power[1], BigInt(power[2]) ** BigInt(power[3])) + BigInt(power[4] ?? 0);
  if (hex) return signed(hex[1], BigInt(hex[2]));
  if (/^[-+]?\d+$/.test(text)) return BigInt(text);
  if (parts.length === 2) return Number(parseNumber(parts[0])) / Number(parseNumber(parts[1]));
  return DECIMAL.test(text) ? Number(text) : Number.NaN;
}

/** A field's number in plain digits, or "" if it is optional and empty. Throws what the user must change. */
export function read(field) {
  const { range, whole, optional } = field.dataset;
  if (optional !== undefined && field.value.trim() === "") return "";
  const [low, high] = range.split(" ");
  const value = parseNumber(field.value);
  const isWhole = typeof value === "bigint" || Number.isSafeInteger(value);
  if (value >= parseNumber(low) && value <= parseNumber(high) && (isWhole || whole === undefined)) return String(value);
  const label = field.ariaLabel ?? field.labels[0].textContent.trim();
  const kind = whole === undefined ? "number" : "whole number";
  const hint = field.value.includes(",") ? " Write it without a comma, as in 0.5 or 1024." : "";
  throw new Error(`${label} must be a ${kind} from ${low} to ${high}.${hint}`);
}

/** What is wrong with a field, or "". */
function complaint(field) {
  try {
    if (!field.disabled) read(field);
    return "";
  } catch (error) {
    return error.message;
  }
}

function sliderOf(field) {
  const slider = field.previousElementSibling;
  return slider?.type === "range" ? slider : null;
}

/** Marks the fields under `root` that are wrong, and moves the sliders to the others. Returns the first complaint, or "". */
export function checkNumbers(root) {
  const complaints = [...root.querySelectorAll("[data-range]")].map((field) => {
    const wrong = complaint(field);
    const slider = sliderOf(field);
    field.ariaInvalid = String(wrong !== "");
    if (slider) slider.disabled = field.disabled;
    if (slider && !wrong && field.value !== "" && slider.dataset.gave !== field.value) {
      const value = Number(parseNumber(field.value));
      slider.value = slider.dataset.log === undefined ? value : Math.log10(value);
      slider.dataset.gave = field.value;
    }
    return wrong;
  });
  return complaints.find((wrong) => wrong) ?? "";
}

/** Makes every slider under `root`, now or later, write to its field before anything else hears of it. */
export function linkNumbers(root) {
  const copy = ({ target: slider }) => {
    const field = slider.nextElementSibling;
    if (!field?.dataset.range || sliderOf(field) !== slider) return;
    field.value = slider.dataset.log === undefined ? slider.value : Number((10 ** slider.value).toPrecision(3));
    slider.dataset.gave = field.value;
  };
  root.addEventListener("input", copy, { capture: true });
}
