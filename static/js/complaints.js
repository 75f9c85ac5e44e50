// A refusal's sentence goes beside its field in a dialog, and floats beside any other control.
import { hideBubble, showBubble } from "./floating.js";

export function refusalIn(xhr) {
  const holder = document.createElement("template");
  holder.innerHTML = xhr.responseText;
  const fallback = Object.assign(document.createElement("p"), { className: "error", role: "alert" });
  fallback.textContent = "That may not have reached the server.";
  return holder.content.querySelector("p.error") ?? fallback;
}

export function complain(control, note) {
  clearComplaints();
  note.id = "complaint";
  const name = (note.dataset.field ?? "").replace(/\.(\d{1,2})\./, "[$1].");
  const named = (one) => one.type !== "hidden" && (name === one.name.replace("[]", "") || name.startsWith(`${one.name}.`));
  const field = name && [...(control.elements ?? [])].find((one) => one.name && !one.matches(":disabled") && named(one));
  if (field) {
    field.closest("details")?.setAttribute("open", "");
    field.setAttribute("aria-invalid", "true");
    field.setAttribute("aria-describedby", note.id);
  }
  const home = control.querySelector("[data-complaints]");
  if (home) home.append(note);
  else if (!control.closest("dialog[open]")) return showBubble(field || control, note);
  else if (field) (field.closest(".fields, .choices, table, .field, .row") ?? field).after(note);
  else if (control.querySelector("footer")) control.querySelector("footer").before(note);
  else (control.closest("footer, .row, .menu, ul") ?? control).after(note);
  note.scrollIntoView({ block: "nearest" });
}

export function clearComplaints() {
  document.getElementById("complaint")?.remove();
  hideBubble();
  for (const field of document.querySelectorAll("[aria-invalid]")) {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-describedby");
  }
}

document.addEventListener("input", clearComplaints, true);
