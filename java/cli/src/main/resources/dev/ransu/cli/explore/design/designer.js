// The noise panel: joins the editor, the viewer and the server.

import { settingsOf, undoably } from "../page/address.js";
import { element, onChange, setFields } from "../page/dom.js";
import { connect } from "../page/panel.js";
import { ask, askForFile } from "../page/server.js";
import { copy, download, offer, offerCommand } from "../page/takeaway.js";
import { Editor } from "./editor.js";
import { fileOf } from "./graph.js";
import { javaOf } from "./java.js";
import { columnsFor, enableFields, layoutOptions, nodeOptions, outputOptions } from "./options.js";
import { startThumbnails, stopThumbnails } from "./thumbnails.js";
import { Viewer } from "./viewer.js";

/** The fields that the viewer follows with no help from the server. */
const VIEWER_FIELDS = ["light", "repeat", "play"];

/** While a control is dragged, the preview has so many pixels on a side. It gets its full detail after a pause. */
const DRAFT = { still: 256, frames: 128, pauseMs: 250 };

async function decode({ image }) {
  const img = element("img", { src: image });
  await img.decode();
  return img;
}

const sentence = (note) => `${note[0].toUpperCase()}${note.slice(1)}.`;

const describe = ({ definition, node }) =>
  `This is ${definition.name}${node === definition.root ? "" : ` at ${node.text}`}, and not the result.`;

function startPresets(form, presets) {
  const { graph, ramp } = form.elements;
  const starts = [{ name: "one fractal", graph: graph.value, ramp: ramp.value }, ...presets];
  const begin = (start) => undoably(() => setFields(form, { node: "", low: "", high: "", ...start }));
  const buttons = starts.map(({ name, ...start }) =>
    element("button", { type: "button", onclick: () => begin(start) }, name),
  );
  form.querySelector(".presets").prepend(...buttons);

  const picker = form.querySelector("[type=file]");
  form.querySelector("#open-graph").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    // A character has at most three bytes, so more than that many are past the limit, and the panel says so.
    const [file] = picker.files;
    if (file) begin({ graph: await file.slice(0, 3 * graph.dataset.limit + 3).text() });
    picker.value = "";
  });
}

export function startDesigner(form, choices) {
  const fields = form.elements;
  onChange(form, () => enableFields(form));
  const editor = new Editor(form, choices);
  const viewer = new Viewer(form);
  let texture = null;
  let draftTimer;
  const isDraft = () => form.classList.contains("draft");

  /** The options that say which noise and where. The server explains a text that the editor cannot read. */
  function subject() {
    const { value, dataset } = fields.graph;
    if (value.length > dataset.limit) {
      throw new Error(`The page takes a graph of up to ${dataset.limit} characters. ransu noise --graph takes more.`);
    }
    const layout = layoutOptions(form);
    return { ...layout, ...(editor.shown ? nodeOptions(editor.shown, layout, choices) : { graph: value }) };
  }

  async function update() {
    stopThumbnails();
    const { shown } = editor;
    const isResult = shown?.isResult ?? true;
    const [base, layout] = [subject(), layoutOptions(form)];
    const optionsFor = (output) => ({ ...base, ...outputOptions(form, output, isResult) });
    const options = optionsFor(fields.output.value);
    const outputs = [fields.output.value, ...(fields.light.disabled ? [] : ["png", "normal"])];
    const draft = isDraft() && { detail: layout.frames ? DRAFT.frames : DRAFT.still };
    const preview = (output) => [output, ask("noise", { ...optionsFor(output), ...draft })];
    const asked = new Map([...new Set(outputs)].map(preview));
    const answers = await Promise.all(outputs.map((output) => asked.get(output))).catch((error) => {
      editor.blame(Number(/^line (\d+)/.exec(error.message)?.[1]));
      throw error;
    });
    const [{ step, speed, file, command }] = answers;
    const [image, normals] = await Promise.all(answers.slice(-2).map(decode));
    const frames = Number(layout.frames ?? 0);
    viewer.show({ image, normals, step, frames, columns: frames && columnsFor(frames) });
    editor.blame(0);
    texture = { options, file };
    form.querySelector("pre").textContent = shown
      ? javaOf(shown.graph, shown.definition, shown.node, layout, speed)
      : "";
    if (shown && shown.graph === editor.graph && !draft) startThumbnails(editor, layout, choices);

    const notes = [...new Set(answers.flatMap((answer) => answer.notes))].map(sentence);
    const thinning = step > 1 && !draft ? [`The preview shows one pixel in ${step} along each side.`] : [];
    return { lines: [...(isResult ? [] : [describe(shown)]), ...notes, ...thinning], command };
  }

  const refresh = connect(form, update, () => settingsOf(form, VIEWER_FIELDS) + isDraft());
  function hurry() {
    clearTimeout(draftTimer);
    form.classList.add("draft");
    draftTimer = setTimeout(() => {
      form.classList.remove("draft");
      refresh();
    }, DRAFT.pauseMs);
  }
  const isDrag = ({ type, target, buttons }) =>
    type === "input"
      ? target.type === "range" && !target.name
      : target.closest("canvas, svg") && (buttons || type === "wheel");
  for (const type of ["input", "pointermove", "wheel"]) {
    form.addEventListener(type, (event) => isDrag(event) && hurry(), { capture: true, passive: true });
  }

  startPresets(form, choices.presets);
  form.querySelector("#fit-range").addEventListener("click", async () => {
    try {
      const [low, high] = (await ask("noise", { ...subject(), range: "fit", detail: 1 })).range.split(",");
      setFields(form, { low, high });
    } catch {
      // The panel shows the same fault.
    }
  });

  offerCommand(form);
  offer(form, "picture", async () => {
    const { file, options } = texture;
    return download(file, await askForFile("texture", options));
  });
  offer(form, "graph", () =>
    download("design.noise", new Blob([editor.shown ? fileOf(editor.graph) : fields.graph.value])),
  );
  offer(form, "java", () => copy(form.querySelector("pre").textContent));
}
