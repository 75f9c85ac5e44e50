// Which character's panels are showing. Every panel is in the page, so choosing costs no request.
let chosen;

export const current = () => chosen;

export function choose(id) {
  const ids = [...document.querySelectorAll(":is(#status, #panels) [data-of]")].map((part) => part.dataset.of);
  chosen = ids.includes(id) ? id : ids[0];
  document.body.toggleAttribute("data-several", new Set(ids).size > 1);
  for (const part of document.querySelectorAll("[data-of], [data-choose]")) {
    const isChosen = (part.dataset.of ?? part.dataset.choose) === chosen;
    part.toggleAttribute("data-on", isChosen);
    if (part.matches("button[data-choose]")) part.setAttribute("aria-pressed", isChosen);
  }
}

// The turn brings a character forward, unless someone is working in another's panel.
let acting, working;
for (const name of ["click", "keyup"]) {
  document.addEventListener(name, (event) => {
    if (name === "click" || event.key === "Tab") working = Boolean(event.target.closest("[data-of]"));
  }, true);
}
// The focus stays on a panel's button long after its action is sent. That is not work.
document.addEventListener("htmx:beforeSend", ({ detail }) => {
  if (detail.requestConfig.path.startsWith("act")) working = false;
});

function follow() {
  const now = document.getElementById("turn").dataset.acting;
  const turnMoved = now && now !== acting;
  acting = now;
  choose(turnMoved && !(working && document.activeElement.closest("[data-of]")) ? now : chosen);
  if (turnMoved) document.dispatchEvent(new CustomEvent("turned"));
}

for (const name of ["click", "focusin"]) {
  document.addEventListener(name, ({ target }) => {
    const chooser = target.closest("[data-choose]");
    if (chooser && chooser.dataset.choose !== chosen) choose(chooser.dataset.choose);
  });
}
document.addEventListener("patched", follow);
follow();
