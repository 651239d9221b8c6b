// Draws the preview: as it is, repeated, lit by its normal map, or as a film. Dragging and zooming it change the texture's
// own origin and zoom, so what is taken away is what was seen.

import { onArrows, onChange, onDrag, setFields } from "../page/dom.js";
import { parseNumber } from "../page/numbers.js";

const REPEATS = 3;
const FRAME_MS = 80;
const ZOOM_STEP = 1.25;
const ARROW_PIXELS = 32;
const [MIN_ZOOM, MAX_ZOOM] = [0.001, 1000];

/** The light stands 45 degrees above the picture, and a level surface keeps its colour. */
const AMBIENT = 0.3;

function pixelsOf(image) {
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d", { willReadFrequently: true });
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, image.width, image.height);
}

/** Lambert's law, for normals with green up and a light at so many degrees anticlockwise from the right. */
function lit(colours, normals, degrees) {
  const [x, y] = [Math.cos, Math.sin].map((component) => component((degrees * Math.PI) / 180));
  const [pixels, { data: normal }] = [pixelsOf(colours), pixelsOf(normals)];
  const { data } = pixels;
  for (let i = 0; i < data.length; i += 4) {
    const facing = ((normal[i] - 127.5) * x + (normal[i + 1] - 127.5) * y + (normal[i + 2] - 127.5)) / 127.5;
    const light = AMBIENT + (1 - AMBIENT) * Math.max(0, facing);
    data[i] *= light;
    data[i + 1] *= light;
    data[i + 2] *= light;
  }
  const canvas = new OffscreenCanvas(pixels.width, pixels.height);
  canvas.getContext("2d").putImageData(pixels, 0, 0);
  return canvas;
}

export class Viewer {
  #picture = null;
  #source = null;
  #frame = 0;

  /** Where a page was last drawn on the canvas, and how large, and the canvas pixels for each of the texture's. */
  #place = { left: 0, top: 0, width: 1, height: 1, scale: 1 };

  /** The part of a pixel that the whole-numbered origin could not take. */
  #rest = [0, 0];

  constructor(form) {
    this.form = form;
    this.canvas = form.querySelector("canvas");
    const { canvas } = this;
    onDrag(
      canvas,
      (dx, dy) => this.#pan(dx, dy),
      (ratio, x, y) => this.#zoom(ratio, x, y),
    );
    onArrows(canvas, (right, down) => this.#pan(-ARROW_PIXELS * right, -ARROW_PIXELS * down));
    canvas.addEventListener(
      "wheel",
      (event) => {
        // Otherwise the picture would catch a wheel that is scrolling the page.
        if (!event.ctrlKey && document.activeElement !== canvas) return;
        event.preventDefault();
        this.#zoom(ZOOM_STEP ** Math.max(-1, Math.min(1, -event.deltaY / 50)), event.clientX, event.clientY);
      },
      { passive: false },
    );
    form.querySelector("#zoom-in").addEventListener("click", () => this.#zoom(ZOOM_STEP));
    form.querySelector("#zoom-out").addEventListener("click", () => this.#zoom(1 / ZOOM_STEP));
    form.querySelector("#reset-view").addEventListener("click", () => this.#move(() => 0, { zoom: 1 }));
    form.elements.light.addEventListener("input", () => this.#relight());
    onChange(form, () => this.#draw());
    form.addEventListener("restore", () => this.#relight());
    setInterval(() => this.#isPlaying() && this.#draw(++this.#frame), FRAME_MS);
  }

  /**
   * Shows an `image` of `frames` (or 0) in `columns`, with `step` pixels of the texture in each of its own. If there are
   * `normals`, they light it.
   */
  show(picture) {
    this.#picture = picture;
    this.#relight();
  }

  #relight() {
    if (!this.#picture) return;
    const { image, normals } = this.#picture;
    this.#source = normals ? lit(image, normals, this.form.elements.light.valueAsNumber) : image;
    this.#draw();
  }

  #isPlaying() {
    return this.#picture?.frames > 0 && this.form.elements.play.checked;
  }

  #draw() {
    if (!this.#picture) return;
    const { canvas } = this;
    const { frames, columns, step } = this.#picture;
    const repeats = this.form.elements.repeat.checked ? REPEATS : 1;
    const [across, down] = frames ? [columns, frames / columns] : [1, 1];
    const [pageWidth, pageHeight] = [this.#source.width / across, this.#source.height / down];
    const isOnePage = repeats > 1 || this.#isPlaying();
    const [width, height] = isOnePage ? [pageWidth, pageHeight] : [this.#source.width, this.#source.height];
    const page = this.#isPlaying() ? this.#frame % frames : 0;
    const [x, y] = [(page % across) * width, Math.floor(page / across) * height];

    // Each copy covers whole pixels of the canvas, or its edges would look like seams.
    const fit = canvas.width / repeats / Math.max(width, height);
    const [drawnWidth, drawnHeight] = [width, height].map((side) => Math.max(1, Math.floor(side * fit)));
    const [left, top] = [drawnWidth, drawnHeight].map((side) => Math.floor((canvas.width - repeats * side) / 2));
    const context = canvas.getContext("2d");
    context.reset();
    context.imageSmoothingEnabled = fit < 2 || step > 1;
    for (let i = 0; i < repeats * repeats; i++) {
      const [column, row] = [i % repeats, Math.floor(i / repeats)];
      context.drawImage(
        this.#source,
        x,
        y,
        width,
        height,
        left + column * drawnWidth,
        top + row * drawnHeight,
        drawnWidth,
        drawnHeight,
      );
    }
    this.#place = { left, top, width: pageWidth * fit, height: pageHeight * fit, scale: fit / step };
  }

  #number(name, usual) {
    return Number(parseNumber(this.form.elements[name].value)) || usual;
  }

  /** Moves the origin to where `to(coordinate, axis)` says. A sphere has none. */
  #move(to, more) {
    const origin = ["x", "y"].map((name, axis) => to(this.#number(name, 0) + this.#rest[axis], axis));
    const [x, y] = origin.map(Math.round);
    this.#rest = [origin[0] - x, origin[1] - y];
    setFields(this.form, { ...(this.form.elements.x.disabled ? {} : { x, y }), ...more });
  }

  #pan(...distances) {
    const pixel = this.canvas.width / this.canvas.clientWidth / this.#place.scale;
    this.#move((coordinate, axis) => coordinate - distances[axis] * pixel);
  }

  /** Keeps still the point at these client coordinates, or else the middle of a page. */
  #zoom(ratio, ...client) {
    const { left, top, width, height, scale } = this.#place;
    const box = this.canvas.getBoundingClientRect();
    const onCanvas = [client[0] - box.left, client[1] - box.top].map((at) => (at * this.canvas.width) / box.width);
    const fixed =
      client.length > 0 ? [(onCanvas[0] - left) % width, (onCanvas[1] - top) % height] : [width / 2, height / 2];
    const before = this.#number("zoom", 1);
    const zoom = Number(Math.min(MAX_ZOOM, Math.max(MIN_ZOOM, before * ratio)).toPrecision(4));
    this.#move((coordinate, axis) => (coordinate + fixed[axis] / scale) * (zoom / before) - fixed[axis] / scale, {
      zoom,
    });
  }
}
