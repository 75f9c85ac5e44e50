// The House rules page: presets, what is not saved yet, and the die's faces as they are shared out.
import "./sending.js";
import "./dialog.js";

const settings = document.getElementById("settings");
const presets = settings.querySelectorAll("[data-preset]");
const isSwitch = (field) => field.type === "checkbox";
const valueOf = (field) => (isSwitch(field) ? field.checked : Number(field.value));
const isUnsaved = (field) => (isSwitch(field) ? field.checked !== field.defaultChecked : field.value !== field.defaultValue);
const fieldsOf = (preset) => Object.entries(JSON.parse(preset.dataset.preset)).map(([name, value]) => [document.getElementById(name), value]);
const announce = (field) => field.dispatchEvent(new Event("input", { bubbles: true }));

for (const preset of presets) {
  preset.addEventListener("click", () => {
    for (const [field, value] of fieldsOf(preset)) field[isSwitch(field) ? "checked" : "value"] = value;
    announce(settings);
  });
}

// The event comes before the fields have their old values back.
settings.addEventListener("reset", () => setTimeout(announce, 0, settings));

settings.addEventListener("input", () => {
  const fields = [...settings.querySelectorAll("input:not([type=hidden]), textarea")];
  for (const field of fields) field.closest(".setting")?.toggleAttribute("data-unsaved", isUnsaved(field));
  for (const preset of presets) preset.setAttribute("aria-pressed", fieldsOf(preset).every(([field, value]) => valueOf(field) === value));
  const unsaved = fields.filter(isUnsaved).length;
  document.getElementById("pending").textContent = unsaved ? `${unsaved} ${unsaved > 1 ? "changes are" : "change is"} not saved.` : "Everything is saved.";
  for (const button of settings.querySelectorAll("footer > button")) button.disabled = !unsaved;
  shareOut(document.getElementById("shared"));
});

function shareOut(note) {
  if (!note) return;
  let used = 0;
  for (const share of settings.querySelectorAll("[data-share]")) {
    const faces = Math.max(0, Math.trunc(valueOf(share)) || 0);
    share.closest("tr").querySelector("[data-range]").textContent = ["—", `${used + 1}`][faces] ?? `${used + 1}–${used + faces}`;
    used += faces;
  }
  const spare = note.dataset.sides - used;
  note.textContent = spare ? `These come to ${used} faces: ${spare > 0 ? "give out" : "take back"} ${Math.abs(spare)}.` : "";
}

document.getElementById("throw").addEventListener("click", ({ target }) => {
  const seed = target.form.elements["trial.throw"];
  seed.value = Number(seed.value) + 1;
  announce(seed);
});

// The page is not live, so it is drawn again after a save or an undo.
document.querySelector("main").addEventListener("done", () => location.reload());
