// A lesson is a row of parts. Doing one, or skipping it, uncovers what it has to tell and opens the next.

import { button, find } from "../shell/dom.js";
import { ACTIVITIES, reply } from "./activities.js";
import { LOGIC_ACTIVITIES } from "./logic.js";
import { MAP_ACTIVITIES } from "./maps.js";

const activities = { ...ACTIVITIES, ...MAP_ACTIVITIES, ...LOGIC_ACTIVITIES };
const parts = [...document.querySelectorAll("section")];

/** @param {number} index */
function open(index) {
  const part = parts[index];
  part.classList.add("open");
  const activity = part.querySelector("[data-activity]");
  if (!(activity instanceof HTMLElement)) return;
  activities[activity.dataset.activity ?? ""](activity, () => finish(index), `part ${index}`);
  button(part, "skip").addEventListener("click", () => finish(index));
}

/** @param {number} index */
function finish(index) {
  const part = parts[index];
  if (part.matches(".done")) return;
  const skipping = document.activeElement === button(part, "skip");
  part.classList.add("done");
  const quiz = part.querySelector("[data-answer]");
  if (quiz instanceof HTMLElement && !quiz.querySelector(".right")) reply(quiz, true, `The answer: ${quiz.dataset.answer}.`);
  if (skipping) find(part, ".told", HTMLElement).focus();
  find(document, ".progress", HTMLElement).textContent = `Part ${index + 1} is done. Read on below.`;
  history.replaceState(null, "", `#done-${index + 1}`); // so that a reload keeps the reader's place
  open(index + 1);
}

const done = Math.min(Number(/^#done-(\d+)$/.exec(location.hash)?.[1] ?? 0), parts.length - 1);
open(0);
for (let index = 0; index < done; index++) finish(index);
