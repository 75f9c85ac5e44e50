// Text stays in this browser until the server has it, through a reload, a closed tab or a failed save.
const fields = (root) => root.querySelectorAll("[data-draft]");
const keyOf = (field) => `woundtrack draft ${field.dataset.draft}`;

// An edit keeps the text that it began from, so that the server can tell if it has been overtaken.
function restore(root) {
  for (const field of fields(root)) {
    const draft = JSON.parse(localStorage.getItem(keyOf(field)));
    for (const [name, value] of Object.entries(draft ?? {})) field.form.elements[name].value = value;
  }
}

document.addEventListener("input", ({ target }) => {
  if (!target.dataset.draft) return;
  const draft = { text: target.value, base: target.form.elements.base?.value };
  if (draft.text) localStorage.setItem(keyOf(target), JSON.stringify(draft));
  else localStorage.removeItem(keyOf(target));
});

document.addEventListener("done", ({ target, detail }) => {
  for (const field of fields(target)) {
    if (field.value === detail.fields.get("text")) localStorage.removeItem(keyOf(field));
  }
}, true);

document.addEventListener("htmx:afterSwap", ({ detail }) => restore(detail.target));
restore(document);
