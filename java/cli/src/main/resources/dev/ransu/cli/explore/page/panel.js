import { settingsOf } from "./address.js";
import { element, onChange, paragraphs } from "./dom.js";
import { checkNumbers } from "./numbers.js";
import { beforeRetry, Unreachable } from "./server.js";

/** An answer that takes longer than this gets a busy sign. */
const SLOW_MS = 300;

/** An option and its value, which a browser would otherwise break after the dashes. */
const unbroken = (text) => element("span", {}, text);

/**
 * Keeps a panel in step with its fields. `update` asks and draws, and returns `{ lines, command }`, or throws a reason.
 * Only one runs at a time, so dragging a slider builds no queue, and answers cannot overtake each other.
 *
 * Returns a function that looks for changes, for a panel whose `settings` include more than its own fields.
 */
export function connect(form, update, settings = () => settingsOf(form)) {
  const output = form.querySelector("output");
  const state = () => checkNumbers(form) + settings();
  let shown = null;
  let isRunning = false;

  function report(lines, isStale) {
    output.replaceChildren(...paragraphs(lines));
    form.classList.toggle("stale", isStale);
    withhold(isStale);
  }

  /** Nothing may be taken away that does not match the fields. */
  function withhold(isStale) {
    for (const button of form.querySelectorAll(".take button:not([data-always])")) button.disabled = isStale;
  }

  async function attempt() {
    const asked = state();
    const timer = setTimeout(() => {
      form.classList.add("slow");
      withhold(true);
    }, SLOW_MS);
    try {
      const complaint = checkNumbers(form);
      if (complaint) throw new Error(complaint);
      const { lines, command } = await update();
      form.querySelector("code").replaceChildren(...command.split(/(?<= )(?=--?[a-z])/).map(unbroken));
      report(lines, false);
    } catch (error) {
      if (error instanceof Unreachable) {
        report([`${error.message} Trying again…`], true);
        await beforeRetry();
        return null;
      }
      report([error.message], true);
    } finally {
      clearTimeout(timer);
    }
    form.classList.remove("slow");
    return asked;
  }

  async function refresh() {
    if (state() === shown || isRunning) return;
    isRunning = true;
    form.ariaBusy = "true";
    while (state() !== shown) shown = await attempt();
    form.ariaBusy = "false";
    isRunning = false;
  }

  onChange(form, refresh);
  form.addEventListener("submit", (event) => event.preventDefault());
  return refresh;
}
