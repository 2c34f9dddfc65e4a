// Typing a puzzle into boxes: the arrow keys move, and so does typing where a box holds one character.

const rows = [...document.querySelectorAll(".boxes > div")].map((row) => [...row.querySelectorAll("input")]);
const stride = document.querySelector(".signs") ? 2 : 1; // typing passes over the boxes for signs
/** @type {Record<string, number[]>} */
const WAYS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

rows.forEach((row, r) =>
  row.forEach((box, c) => {
    box.addEventListener("focus", () => box.select());
    box.addEventListener("keydown", (event) => {
      const [down, right] = WAYS[event.key] ?? [];
      if (down === undefined) return;
      event.preventDefault();
      const isGap = stride === 2 && (r + down) % 2 && (c + right) % 2;
      rows[r + down * (isGap ? 2 : 1)]?.[c + right * (isGap ? 2 : 1)]?.focus();
    });
    box.addEventListener("input", () => {
      if (box.maxLength === 1 && box.value) (row[c + stride] ?? rows[r + stride]?.[c % stride])?.focus();
    });
  }),
);
