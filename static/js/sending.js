// Sends actions once each, and shows what became of them.
import { hideBubble, showBubble, toast } from "./notes.js";

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 30;
// By control: a request with no answer yet. Sent again, it keeps its key, and so counts once.
const unanswered = new WeakMap();
let lastClick, lastSent, resending;

// Plain HTTP has no crypto.randomUUID.
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
const on = (name, handler) => document.addEventListener(name, handler, true);
const isAction = (path) => !path.startsWith("preview");

// The first tap has often done its work, and changed what is under the finger, before the second lands.
on("click", (event) => {
  const near = lastSent && Math.hypot(event.clientX - lastSent.clientX, event.clientY - lastSent.clientY) < DOUBLE_TAP_PX;
  if (event.detail && near && event.timeStamp - lastSent.timeStamp < DOUBLE_TAP_MS) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.detail) {
    lastClick = event;
    setTimeout(() => (lastClick = null));
  }
});

on("htmx:confirm", (event) => {
  if (unanswered.get(event.detail.elt)?.inFlight) event.preventDefault();
});

on("htmx:configRequest", ({ detail }) => {
  if (detail.verb !== "post") return;
  detail.headers["X-CSRFToken"] = document.cookie.match(/woundtrack_csrf=(\w+)/)?.[1] ?? "";
  if (!isAction(detail.path)) return;
  const control = resending?.control ?? detail.elt;
  // A button's whole request is in its address. Inside a form, htmx would add that form's fields.
  if (!resending && control.matches("button")) for (const name of [...detail.formData.keys()]) detail.formData.delete(name);
  const fields = new URLSearchParams(detail.formData);
  const earlier = unanswered.get(control);
  const same = earlier?.path === detail.path && `${earlier.fields}` === `${fields}`;
  const request = { control, path: detail.path, fields, key: same ? earlier.key : newKey() };
  detail.headers["Idempotency-Key"] = request.key;
  unanswered.set(control, request);
  lastSent = lastClick ?? lastSent;
});

on("htmx:beforeSend", ({ detail: { xhr, elt, requestConfig } }) => {
  if (!isAction(requestConfig.path)) return;
  const request = requestConfig.verb === "post" ? unanswered.get(resending?.control ?? elt) : null;
  if (request) request.inFlight = true;
  xhr.addEventListener("loadend", () => {
    if (request) settle(request, xhr);
    else if (!succeeded(xhr) && !elt.matches("[hx-trigger*=every]")) complain(elt, refusalIn(xhr));
  });
});

const succeeded = (xhr) => xhr.status >= 200 && xhr.status < 300;

function settle(request, xhr) {
  const { control } = request;
  const mayNotHaveArrived = xhr.status === 0 || xhr.status >= 500;
  request.inFlight = false;
  if (!mayNotHaveArrived) unanswered.delete(control);
  clearComplaints();
  if (succeeded(xhr)) {
    if (request.path.startsWith("act")) report(xhr.responseText);
    return control.dispatchEvent(new CustomEvent("done", { bubbles: true, detail: request }));
  }
  const note = refusalIn(xhr);
  if (mayNotHaveArrived) note.insertAdjacentHTML("beforeend", ' <button type="button" data-again="">Send again</button>');
  for (const button of note.querySelectorAll("[data-again]")) {
    button.onclick = () => sendAgain(request, button.dataset.again);
  }
  complain(control, note);
}

function sendAgain(request, more) {
  const values = new FormData();
  for (const [name, value] of [...request.fields, ...new URLSearchParams(more)]) values.append(name, value);
  resending = request;
  htmx.ajax("POST", request.path, { values, source: "#speaker", swap: "none" });
  resending = null;
}

function report(summary) {
  const newest = document.getElementById("log")?.firstElementChild?.getBoundingClientRect();
  // Whatever lies over the log's first lines, such as a phone's tabs, hides it too.
  const covered = document.querySelector(".dock")?.offsetHeight ?? 0;
  const logIsInView = newest?.height && newest.top >= 0 && newest.top + 50 < innerHeight - covered;
  if (!logIsInView || /^(Un|Re)done/.test(summary)) toast(summary);
}

function refusalIn(xhr) {
  const holder = document.createElement("template");
  holder.innerHTML = xhr.responseText;
  const fallback = Object.assign(document.createElement("p"), { className: "error", role: "alert" });
  fallback.textContent = "That did not reach the server.";
  return holder.content.querySelector("p.error") ?? fallback;
}

// A sentence goes beside its field in a form, and floats beside any other control.
function complain(control, note) {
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
  else if (!control.closest("dialog")) return showBubble(field || control, note);
  else if (field) (field.closest(".fields, .choices, table, .field, .row") ?? field).after(note);
  else if (control.querySelector("footer")) control.querySelector("footer").before(note);
  else (control.closest("footer, .row, .menu, ul") ?? control).after(note);
  note.scrollIntoView({ block: "nearest" });
}

function clearComplaints() {
  document.getElementById("complaint")?.remove();
  hideBubble();
  for (const field of document.querySelectorAll("[aria-invalid]")) {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-describedby");
  }
}

on("input", clearComplaints);
