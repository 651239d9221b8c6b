const INK = "#1f4e8c";
const FILL = "#8fb4e0";
const GUIDE = "#f0a585";

/** Clears a canvas, and returns pens whose coordinates run from 0 to 1, upwards. */
export function sheet(canvas) {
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
