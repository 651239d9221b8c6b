// The buttons that take a result away, each marked with data-take="NAME". What came of a press is said beside them.

import { element } from "./dom.js";

/** Long enough for any browser to have read the file. */
const KEEP_MS = 60_000;

/** Makes a button run `action`, which returns what to say. */
export function offer(form, name, action) {
  const status = form.querySelector(".take [role=status]");
  form.querySelector(`[data-take=${name}]`).addEventListener("click", async () => {
    status.textContent = "Working…";
    try {
      status.textContent = await action();
    } catch (error) {
      status.textContent = error.message;
    }
  });
  form.addEventListener("input", () => status.replaceChildren());
}

export async function copy(text) {
  await navigator.clipboard.writeText(text);
  return "Copied.";
}

export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
  return `Downloaded ${name}.`;
}

export const offerCommand = (form) => offer(form, "command", () => copy(form.querySelector("code").textContent));

/** Offers a lab panel's command, and its picture on white paper. */
export function offerResults(form) {
  offerCommand(form);
  offer(form, "picture", async () => {
    const picture = form.querySelector(".picture");
    const paper = new OffscreenCanvas(picture.naturalWidth ?? picture.width, picture.naturalHeight ?? picture.height);
    const context = paper.getContext("2d");
    context.fillStyle = "white";
    context.fillRect(0, 0, paper.width, paper.height);
    context.drawImage(picture, 0, 0);
    return download(`${form.id}.png`, await paper.convertToBlob());
  });
}
