// The two floating notes: a bubble beside something, and a toast. Any number explains itself in the first.
const bubble = document.getElementById("bubble");
const toastBox = document.getElementById("toast");
let toastTimer, cameFrom;

export function showBubble(anchor, content) {
  // Only what is inside an open dialog can be seen above it.
  (document.querySelector("dialog[open]") ?? document.body).append(bubble);
  bubble.replaceChildren(content);
  bubble.hidden = false;
  const box = anchor.checkVisibility?.() === false || !anchor.isConnected ? null : anchor.getBoundingClientRect();
  const at = box ?? { left: innerWidth / 2, width: 0, top: innerHeight / 3, bottom: innerHeight / 3 };
  const left = at.left + at.width / 2 - bubble.offsetWidth / 2;
  const fitsBelow = at.bottom + bubble.offsetHeight + 70 < innerHeight;
  bubble.style.left = `${Math.max(8, Math.min(left, innerWidth - bubble.offsetWidth - 8))}px`;
  bubble.style.top = `${fitsBelow ? at.bottom + 6 : Math.max(8, at.top - bubble.offsetHeight - 6)}px`;
}

export function hideBubble() {
  if (bubble.contains(document.activeElement)) cameFrom?.focus();
  bubble.hidden = true;
}

export function toast(text) {
  toastBox.replaceChildren(Object.assign(document.createElement("span"), { textContent: text }));
  toastBox.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toastBox.hidden = true), 2500 + Math.min(text.length, 200) * 35);
}

document.addEventListener("click", ({ target }) => {
  toastBox.hidden = true;
  const number = target.closest("[data-why]");
  if (number) showBubble(number, number.dataset.why);
  else if (!bubble.contains(target)) hideBubble();
});
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") hideBubble();
  // A refusal's button is beside its control to the eye, but last in the page.
  const button = !bubble.hidden && !bubble.contains(event.target) && bubble.querySelector("button");
  if (!button || event.key !== "Tab" || event.shiftKey) return;
  event.preventDefault();
  cameFrom = event.target;
  button.focus();
});
document.addEventListener("input", hideBubble);
