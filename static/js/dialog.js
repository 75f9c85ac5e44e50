// The one dialog: opening it, closing it, and what its forms work out as people type.
import { morph } from "./morph.js";

const dialog = document.getElementById("dialog");

document.addEventListener("htmx:afterSwap", ({ detail }) => {
  if (detail.target !== dialog || detail.requestConfig.path.startsWith("act")) return;
  dialog.querySelectorAll("form").forEach(refresh);
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  (dialog.querySelector("[autofocus]:not(:disabled)") ?? dialog.querySelector("h2")).focus();
});

// A part that follows the table keeps the focus, and a preview that is as it was is not read out again.
dialog.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const { target, serverResponse: html } = detail;
  if (!detail.shouldSwap) return;
  if (target.matches(".preview")) {
    detail.shouldSwap = html !== target.shown;
    target.shown = html;
  } else if (target.matches(".follows")) {
    detail.shouldSwap = false;
    morph(target, new DOMParser().parseFromString(html, "text/html").getElementById(target.id));
    htmx.process(target);
  }
});

dialog.addEventListener("click", ({ target }) => {
  if (target.closest("[data-close]")) dialog.close();
});
document.addEventListener("click", ({ target }) => target.matches("[readonly]") && target.select());
// On the backdrop only, and only while nothing would be lost.
dialog.addEventListener("pointerdown", ({ target }) => {
  if (target === dialog && !dialog.querySelector("[data-touched]")) dialog.close();
});

dialog.addEventListener("done", ({ target, detail }) => {
  if (!detail.path.startsWith("act")) return;
  const next = target.closest("[data-then]")?.dataset.then;
  if (next) htmx.ajax("GET", next, dialog).then(restoreChoices);
  else dialog.close();
});

// A closed dialog's previews would go on asking the server.
dialog.addEventListener("close", () => dialog.open || dialog.replaceChildren());

// A dialog that is left for an errand, such as treating a wound before a rest, comes back as it was.
let choices = [];
dialog.addEventListener("click", ({ target }) => {
  if (target.closest('[hx-get*="then="]')) choices = [...dialog.querySelectorAll("[name]:not([type=hidden], button)")];
});

function restoreChoices() {
  for (const old of choices.splice(0)) {
    const ticks = ["checkbox", "radio"].includes(old.type);
    const field = [...dialog.querySelectorAll(old.localName)].find(
      (one) => one.name === old.name && one.type === old.type && (!ticks || one.value === old.value),
    );
    if (!field) continue;
    Object.assign(field, ticks ? { checked: old.checked } : { value: old.value });
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

dialog.addEventListener("input", ({ target }) => {
  if (!target.form) return;
  target.form.dataset.touched = "";
  refresh(target.form);
  // On a phone, a long list of choices pushes the rest of its form out of sight.
  if (target.closest(".dense")) target.form.lastElementChild.scrollIntoView({ block: "nearest" });
});

function refresh(form) {
  for (const part of form.querySelectorAll("[data-when]")) {
    const wanted = Object.entries(JSON.parse(part.dataset.when));
    part.hidden = part.disabled = !wanted.every(([name, value]) => [value].flat().includes(valueOf(form, name)));
  }
  // A choice that was hidden with its part gives way to the usual one of the part now shown.
  for (const radio of form.querySelectorAll("[data-when] [type=radio][checked]:enabled")) {
    if (!new FormData(form).has(radio.name)) radio.checked = true;
  }
  form.querySelectorAll(".die").forEach((die) => addUp(form, die));
}

// A list of ticks counts as "", "one" or "many", and "list[]=7" asks after one of them.
// A radio button speaks for a field that shares its name.
function valueOf(form, name) {
  const [field, item] = name.split("=");
  const values = new FormData(form).getAll(field);
  if (item) return values.includes(item) ? "yes" : "";
  const radio = form.querySelector(`[type=radio][name="${name}"]:checked`);
  return name.endsWith("[]") ? (["", "one"][values.length] ?? "many") : (radio?.value ?? values.at(-1) ?? "");
}

// T6: one field takes a real die, says whether it wants the face or the total, and shows the sum.
function addUp(form, die) {
  const input = die.querySelector("input");
  input.name = die.querySelector("select")?.value ?? input.name;
  const chosen = form.querySelector("[data-bonus]:checked, input[type=hidden][data-bonus]");
  const typed = (name) => Number(valueOf(form, name).replace("−", "-"));
  const base = valueOf(form, "dc") && !chosen ? typed("dc") - 10 : typed("bonus");
  const bonus = Number(input.dataset.bonus ?? chosen?.dataset.bonus ?? base + Number(form.querySelector("[data-shift]")?.dataset.shift ?? 0)) + typed("modifier");
  const signed = `${bonus < 0 ? "−" : "+"} ${Math.abs(bonus)}`;
  const face = Number(input.value);
  const sum = face >= 1 && face <= (input.dataset.sides ?? 20) ? `${signed} = ${face + bonus}` : signed;
  die.querySelector("output").value = input.name === "total" || Number.isNaN(bonus) ? "" : sum;
}
