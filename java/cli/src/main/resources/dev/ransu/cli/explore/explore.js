// The server computes, and the page draws. Each form is a panel, whose named fields are all of its state.

import { startDesigner } from "./design/designer.js";
import { startPairs } from "./lab/pairs.js";
import { startReseed } from "./lab/reseed.js";
import { startTriples } from "./lab/triples.js";
import { keepInAddress } from "./page/address.js";
import { linkNumbers } from "./page/numbers.js";
import { askUntilAnswered } from "./page/server.js";

const choices = await askUntilAnswered("choices");
for (const select of document.querySelectorAll("select[data-choices]")) {
  select.append(...choices[select.dataset.choices].map((name) => new Option(name)));
  select.value = select.dataset.first ?? select.value;
}

const { noise, pairs, triples, reseed } = document.forms;
linkNumbers(document);
startDesigner(noise, choices);
startPairs(pairs);
startTriples(triples, pairs);
startReseed(reseed);
keepInAddress([noise, pairs, triples, reseed]);
