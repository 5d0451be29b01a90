import { keepFresh } from "./fresh.js";

const ask = keepFresh();
const box = document.getElementById("q");
let typing;

box?.addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(() => {
    const text = box.value.trim();
    history.replaceState(null, "", location.pathname + (text && `?${new URLSearchParams({ q: text })}`));
    ask();
  }, 200);
});
