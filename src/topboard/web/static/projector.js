// Shows as many rows as the screen holds, and turns the page by itself.
import { keepFresh } from "./fresh.js";

const SECONDS = 10;
const view = document.getElementById("view");
const paused = document.getElementById("paused");
const heading = () => document.querySelector("h1").textContent;
let pages = [[]], current = 0, round = heading(), timer;

function divide() {
  const rows = [...view.querySelectorAll("tbody tr")];
  for (const row of rows) row.hidden = false;
  const room = view.clientHeight - (view.querySelector("thead")?.offsetHeight ?? 0) - 2;
  let used = 0;
  pages = [[]];
  for (const row of rows) {
    const { height } = row.getBoundingClientRect();
    if (used && used + height > room) {
      pages.push([]);
      used = 0;
    }
    pages.at(-1).push(row);
    used += height;
  }
  show(Math.min(current, pages.length - 1));
}

function show(index) {
  current = (index + pages.length) % pages.length;
  pages.forEach((rows, page) => rows.forEach((row) => (row.hidden = page !== current)));
  document.getElementById("count").textContent = `${current + 1} / ${pages.length}`;
}

function turnTo(index) {
  show(index);
  clearTimeout(timer);
  if (paused.hidden) timer = setTimeout(() => turnTo(current + 1), SECONDS * 1000);
}

function pause() {
  paused.hidden = !paused.hidden;
  turnTo(current);
}

const KEYS = {
  arrowright: () => turnTo(current + 1),
  arrowleft: () => turnTo(current - 1),
  " ": pause,
  f: () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()),
};

addEventListener("keydown", (key) => key.ctrlKey || key.metaKey || key.altKey || KEYS[key.key.toLowerCase()]?.());
new ResizeObserver(divide).observe(view);
keepFresh(() => {
  divide();
  if (round !== heading()) turnTo(0);
  round = heading();
});
divide();
turnTo(0);
