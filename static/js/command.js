// The command bar: Tab completes a name, and the arrows recall what was typed before.
const form = document.getElementById("command");
const input = form.elements.text;
const offered = document.getElementById("names");
const history = [];
let recalled = 0;

// The name being typed: at the start, or after a comma, "attack", "full" or "half".
const typing = () => input.value.match(/^(.*(?:,|\s(?:attacks?|full|half)\s)\s*|)(.*)$/i);

function matches() {
  const typed = typing()[2].toLowerCase();
  const names = [...document.querySelectorAll("#roster [data-name]")].map((row) => row.dataset.name);
  const kinds = [...new Set(names.map((name) => name.replace(/ \d+$/, "")))];
  const starts = (name) => ` ${name.toLowerCase()}`.includes(` ${typed}`) && name.toLowerCase() !== typed;
  return typed.trim() && !typed.endsWith(" ") ? kinds.filter(starts).slice(0, 6) : [];
}

function offer() {
  const found = matches();
  offered.textContent = found.length ? `Tab: ${found.join(" · ")}` : "";
}

function type(text) {
  input.value = text;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

input.addEventListener("input", offer);
input.addEventListener("keydown", (event) => {
  if (event.key === "Escape") {
    type("");
  } else if (event.key === "Tab" && !event.shiftKey && matches().length) {
    type(`${typing()[1]}${matches()[0]} `);
  } else if (event.key === "ArrowUp" || event.key === "ArrowDown") {
    recalled = Math.max(0, Math.min(history.length, recalled + (event.key === "ArrowUp" ? -1 : 1)));
    type(history[recalled] ?? "");
  } else {
    return;
  }
  event.preventDefault();
});

form.addEventListener("done", ({ detail }) => {
  recalled = history.push(detail.fields.get("text"));
  // Brings the hints up to date with whatever has been typed since.
  type(input.value);
});
