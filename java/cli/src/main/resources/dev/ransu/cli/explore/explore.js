// Draws what the server computes. Each form is a panel, and its fields are the query of /api/<the form's id>.

const INK = "#1f4e8c";
const FILL = "#8fb4e0";
const GUIDE = "#f0a585";

const short = (number) => String(Number(number.toPrecision(3)));
const dot = (u, v) => u.reduce((sum, component, i) => sum + component * v[i], 0);

/** An option and its value, which a browser would otherwise break after the dashes. */
const unbroken = (text) => [Object.assign(document.createElement("span"), { textContent: text }), " "];

async function ask(path) {
  const response = await fetch(path).catch(() => {
    throw new Error("The server is not answering: is ransu explore still running?");
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

/**
 * Keeps a panel in step with its fields. `show` draws an answer and returns its caption. Only one request is under
 * way at a time, so dragging a slider builds no queue, and answers cannot overtake each other.
 */
function connect(form, show) {
  const query = () => new URLSearchParams(new FormData(form)).toString();
  let asked = null;
  let running = false;

  async function refresh() {
    if (running) return;
    running = true;
    form.ariaBusy = "true";
    while (asked !== query()) {
      asked = query();
      try {
        const answer = await ask(`api/${form.id}?${asked}`);
        form.querySelector("output").textContent = show(answer);
        form.querySelector("code").replaceChildren(...answer.command.split(/ (?=-)/).flatMap(unbroken));
        form.classList.remove("refused");
      } catch (error) {
        form.querySelector("output").textContent = error.message;
        form.classList.add("refused");
      }
    }
    form.ariaBusy = "false";
    running = false;
  }

  form.addEventListener("input", refresh);
  form.addEventListener("change", refresh);
  form.addEventListener("submit", (event) => event.preventDefault());
  refresh();
}

/** Clears a canvas, and returns pens whose coordinates run from 0 to 1, upwards. */
function sheet(canvas) {
  const context = canvas.getContext("2d");
  const { width, height } = canvas;
  context.reset();
  context.setTransform(1, 0, 0, -1, 0, height);
  return {
    line([x0, y0], [x1, y1]) {
      context.strokeStyle = GUIDE;
      context.lineWidth = 2;
      context.beginPath();
      context.moveTo(x0 * width, y0 * height);
      context.lineTo(x1 * width, y1 * height);
      context.stroke();
    },
    dots(points, side) {
      context.fillStyle = INK;
      for (const [x, y] of points) context.fillRect(x * width - side / 2, y * height - side / 2, side, side);
    },
    bar(left, right, top) {
      context.fillStyle = FILL;
      context.fillRect(left * width + 2, 0, (right - left) * width - 4, top * height);
    },
  };
}

function describe({ normal, count, exact, spacing, merit }, shape) {
  return `${exact ? "" : "At most "}${count} ${shape}${count === 1 ? "" : "s"}, ${short(spacing)} apart
    Normal (${normal.join(", ")})
    Merit ${short(merit)}, where 1 is best`;
}

function startPairs(form) {
  const { modulus, multiplier, increment } = form.elements;
  // Registered before the panel's own listener, so that a and c are below m by the time that it asks.
  form.addEventListener("input", (event) => {
    const top = modulus.valueAsNumber - 1;
    if (!(top >= 1)) return;
    for (const field of [multiplier, increment]) {
      if (event.target === modulus.previousElementSibling) field.value = Math.min(field.valueAsNumber, top);
      Object.assign(field.previousElementSibling, { max: top, value: field.value });
    }
    const option = document.getElementById("own-lcg");
    option.value = `lcg:${multiplier.value},${increment.value},${modulus.value}`;
    option.form.dispatchEvent(new Event("change"));
  });
  connect(form, ({ points, levels, lines, period }) => {
    const pen = sheet(form.querySelector("canvas"));
    const [h, k] = lines.normal;
    for (const level of levels) {
      if (k === 0) pen.line([level / h, 0], [level / h, 1]);
      else pen.line([0, level / k], [1, (level - h) / k]);
    }
    pen.dots(points, points.length > 1024 ? 4 : 7);
    return `${describe(lines, "line")}\nPeriod ${period}`;
  });
}

function startTriples(form) {
  const canvas = form.querySelector("canvas");
  const button = form.querySelector("button");
  const corner = (bits) => [bits & 1, (bits >> 1) & 1, bits >> 2];
  let cube = { points: [], planes: null };
  let yaw = 0.5;
  let pitch = 0.35;

  function turn(byYaw, byPitch) {
    yaw += byYaw;
    pitch += byPitch;
    const right = [Math.cos(yaw), Math.sin(yaw), 0];
    const up = [-Math.sin(yaw) * Math.sin(pitch), Math.cos(yaw) * Math.sin(pitch), Math.cos(pitch)];
    const project = (point) => [right, up].map((axis) => 0.5 + 0.56 * dot(point.map((x) => x - 0.5), axis));
    const pen = sheet(canvas);
    pen.dots(cube.points.map(project), 2.5);
    for (let from = 0; from < 8; from++) {
      for (const axis of [1, 2, 4]) {
        if (!(from & axis)) pen.line(project(corner(from)), project(corner(from | axis)));
      }
    }
  }

  canvas.addEventListener("pointerdown", (down) => {
    let last = down;
    canvas.setPointerCapture(down.pointerId);
    canvas.onpointermove = (move) => {
      turn((last.clientX - move.clientX) / 150, (move.clientY - last.clientY) / 150);
      last = move;
    };
  });
  for (const end of ["pointerup", "pointercancel"]) canvas.addEventListener(end, () => (canvas.onpointermove = null));
  canvas.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    if (!step) return;
    event.preventDefault();
    turn(step[0] / 50, step[1] / 50);
  });
  button.addEventListener("click", () => {
    // Puts the line of sight at right angles to the normal, from a little above if that is possible.
    const [x, y, z] = cube.planes.normal;
    const lean = (z * Math.tan(0.35)) / Math.hypot(x, y);
    const possible = Math.abs(lean) <= 1;
    yaw = Math.atan2(y, x) - (possible ? Math.asin(lean) : 0);
    pitch = possible ? 0.35 : 0;
    turn(0, 0);
  });
  connect(form, (answer) => {
    cube = answer;
    button.disabled = !cube.planes;
    turn(0, 0);
    return cube.planes ? describe(cube.planes, "plane") : "Not an LCG, so there is no spectral test.";
  });
}

function startReseed(form) {
  connect(form, ({ image, counts, pValue, neighboursPValue, verdict }) => {
    form.querySelector("img").src = image;
    const pen = sheet(form.querySelector("canvas"));
    counts.forEach((count, i) => pen.bar(i / counts.length, (i + 1) / counts.length, count / Math.max(...counts)));
    const finding = verdict === "plausible" ? "No pattern" : "A pattern, beyond chance";
    return `${finding}\nHistogram: p = ${short(pValue)}\nNeighbours: p = ${short(neighboursPValue)}`;
  });
}

function startNoise(form) {
  connect(form, ({ image }) => {
    form.querySelector("img").src = image;
    return "";
  });
}

for (const slider of document.querySelectorAll(".slider")) {
  const [range, number] = slider.querySelectorAll("input");
  range.addEventListener("input", () => (number.value = range.value));
  number.addEventListener("input", () => (range.value = number.value));
}

const choices = await ask("api/choices");
for (const select of document.querySelectorAll("select")) {
  select.append(...choices[select.dataset.choices].map((name) => new Option(name)));
  select.value = select.dataset.first ?? select.value;
}

startPairs(document.forms.pairs);
startTriples(document.forms.triples);
startReseed(document.forms.reseed);
startNoise(document.forms.noise);
