// The small picture on each card.

import { ask } from "../page/server.js";
import { nodeOptions } from "./options.js";

const SIDE = 64;
const MOST = 40;

/** They wait for a pause, and stop at the next change, so that they never hold up the preview. */
const PAUSE_MS = 200;

let timer = null;

export function stopThumbnails() {
  clearTimeout(timer);
  timer = null;
}

/** Draws them one by one. A node that cannot be drawn by itself gets none. */
export function startThumbnails({ graph, thumbnails }, { tile, frames, speed, atlas, ...still }, choices) {
  const own = setTimeout(async () => {
    for (const { img, definition } of thumbnails.slice(0, MOST)) {
      if (timer !== own) return;
      const node = nodeOptions({ graph, definition, node: definition.root }, still, choices);
      const answer = await ask("noise", { ...still, ...node, range: "fit", detail: SIDE }).catch(() => null);
      if (answer) img.src = answer.image;
      else img.removeAttribute("src");
    }
  }, PAUSE_MS);
  timer = own;
}
