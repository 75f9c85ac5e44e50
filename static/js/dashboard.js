import "./live.js";
import "./sending.js";
import "./dialog.js";
import "./command.js";
import { choose, current } from "./choosing.js";
import { keepFocus } from "./focus.js";
import "./speaking.js";

const roster = document.getElementById("roster");
const many = document.getElementById("many");
const panels = document.getElementById("panels");
const rowOf = (id) => document.getElementById(`r${id}`);
const KEYS_OFF = "single keys off";

// The keyboard's place on the dashboard is the selected creature's name.
const home = () => rowOf(current())?.querySelector("th button") ?? document.querySelector("[data-key=f]");
keepFocus(home);

// Enter on a name leads to its panel. Tab would select every row on the way there.
roster.addEventListener("click", ({ detail, target }) => {
  if (!detail && target.matches("th button")) panels.focus();
});

// After an amount is entered, the focus leaves the field so that N and U work at once.
roster.addEventListener("done", ({ target }) => {
  if (!target.matches("form") || target.elements.text.value) return;
  if (target.contains(document.activeElement)) target.closest("tr").querySelector("th button").focus();
});

// Ticking rows leads straight to the one amount for them all.
roster.addEventListener("click", (event) => {
  if (event.detail && event.target.closest(".pick, .amount > label")) setTimeout(() => many.elements.text.focus());
});
many.addEventListener("done", () => {
  // A field that is hidden keeps the focus until the next frame, and would swallow a key.
  if (many.contains(document.activeElement)) home().focus({ preventScroll: true });
  many.reset();
});
document.getElementById("reveal").addEventListener("click", () => {
  many.elements.text.value = "show";
  many.requestSubmit();
});
many.addEventListener("keydown", ({ key }) => key === "Escape" && many.reset());

document.addEventListener("turned", () => {
  if (document.activeElement.matches("#roster th button")) home().focus({ preventScroll: true });
  if (!roster.querySelector("input:focus")) roster.querySelector(".acting")?.scrollIntoView({ block: "nearest" });
});

function step(direction) {
  const row = rowOf(current())?.[direction];
  if (!row) return;
  choose(row.dataset.choose);
  row.querySelector("th button").focus();
}

const KEYS = {
  "/": () => document.getElementById("command").elements.text.focus(),
  j: () => step("nextElementSibling"),
  k: () => step("previousElementSibling"),
  d: () => rowOf(current())?.querySelector("[name=text]").focus(),
};

function press(key) {
  const buttons = document.querySelectorAll(`[data-key="${CSS.escape(key)}"]`);
  const button = [...buttons].find((one) => !one.closest("[data-of]:not([data-on])"));
  return KEYS[key] ?? (button && (() => button.click()));
}

document.addEventListener("keydown", (event) => {
  const typing = event.target.matches("input:not([type=checkbox]), select, textarea");
  if (event.key === "Escape" && event.target.closest("#roster, #panels, #command")) home().focus();
  if (typing || event.altKey || document.getElementById("dialog").open) return;
  let key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) key = key === "z" ? (event.shiftKey ? "y" : "u") : "";
  else if (localStorage.getItem(KEYS_OFF)) return;
  // An amount can be typed straight in. The key itself goes on into the field.
  if (/^[\d+-]$/.test(key)) return KEYS.d();
  const act = press(key);
  if (!act) return;
  event.preventDefault();
  if (!event.repeat || key in KEYS) act();
});

document.addEventListener("htmx:afterSwap", () => {
  const single = document.getElementById("single-keys");
  if (!single) return;
  single.checked = !localStorage.getItem(KEYS_OFF);
  single.onchange = () => localStorage.setItem(KEYS_OFF, single.checked ? "" : "yes");
});
