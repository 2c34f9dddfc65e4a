// What a reader can do in a lesson. templates/lessons/parts.html writes the markup, with the solver's answers.

import { Ruler } from "../board/ruler.js";
import { Stage } from "../board/stage.js";
import { Story } from "../board/story.js";
import { Play } from "../puzzles/play.js";
import { find, set, setupOf } from "../shell/dom.js";
import { keepOverReload } from "../shell/reload.js";
import { explain, post } from "../shell/server.js";

/** @param {ParentNode} root @param {boolean} right @param {string} words */
export function reply(root, right, words) {
  const line = find(root, ".reply", HTMLElement);
  line.className = `reply ${right ? "right" : "wrong"}`;
  line.textContent = words;
}

/** @type {Record<string, (root: HTMLElement, done: () => void, name: string) => void>} */
export const ACTIVITIES = {
  play(root, done, name) {
    const play = new Play(root, setupOf(root));
    root.addEventListener("judged", () => play.solved && done());
    play.outliveReload(name);
  },

  watch(root, done) {
    const { view, shapes } = setupOf(root);
    const stage = new Stage(find(root, ".stage", HTMLElement), shapes, view.cells);
    new Ruler(stage, "column");
    new Ruler(stage, "row");
    root.addEventListener("ended", done);
    new Story(root, stage).tell(view, 0);
  },

  choose(root, done) {
    const choices = root.querySelectorAll("button");
    for (const choice of choices) {
      choice.addEventListener("click", () => {
        for (const other of choices) set(other, { "aria-pressed": String(other === choice) });
        reply(root, "right" in choice.dataset, choice.dataset.reply ?? "");
        if ("right" in choice.dataset) done();
      });
    }
  },

  count(root, done) {
    root.addEventListener("submit", (event) => {
      event.preventDefault();
      const right = find(root, "input", HTMLInputElement).valueAsNumber === Number(root.dataset.answer);
      reply(root, right, right ? "Right." : `Not yet. ${root.dataset.tip}`);
      if (right) done();
    });
  },

  sort(root, done, name) {
    for (const card of root.querySelectorAll("li")) {
      const truth = card.dataset.truth;
      for (const guess of card.querySelectorAll("button")) {
        guess.addEventListener("click", () => {
          if (card.matches(".turned")) return;
          card.classList.add("turned");
          set(guess, { "aria-pressed": "true" });
          reply(card, guess.value === truth, `${guess.value === truth ? "Right:" : "In fact"} it ${truth}.`);
          if (!root.querySelector("li:not(.turned)")) done();
        });
      }
    }
    const guesses = [...root.querySelectorAll("button")];
    const made = () => guesses.map((guess) => guess.matches('[aria-pressed="true"]'));
    keepOverReload(name, made, (before) => guesses.forEach((guess, index) => before[index] && guess.click()));
  },

  toss(root, done) {
    const untried = new Set(root.querySelectorAll("tbody tr"));
    for (const row of untried) {
      const toss = find(row, "button", HTMLButtonElement);
      const result = find(row, "output", HTMLElement);
      toss.addEventListener("click", async () => {
        try {
          const { tossed, working } = await post(root.dataset.route ?? "", { side: Number(toss.value) });
          result.textContent = `${working} of ${tossed}`;
          untried.delete(row);
          if (!untried.size) done();
        } catch (error) {
          result.textContent = explain(error);
        }
      });
    }
  },
};
