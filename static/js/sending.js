// Sends actions once each, and shows what became of them.
import { clearComplaints, complain, refusalIn } from "./complaints.js";
import { toast } from "./floating.js";

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 30;
// By control, the request that it is waiting on.
const inFlight = new WeakMap();
// The last request, if it got no answer. Repeated next, it keeps its key, and so counts once.
let inDoubt;
// The latest click, unless something has been typed since, and whether it sent an action.
let tap;

// Plain HTTP has no crypto.randomUUID.
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
const on = (name, handler) => document.addEventListener(name, handler, true);
const isAction = (path) => !path.startsWith("preview");
const succeeded = (xhr) => xhr.status >= 200 && xhr.status < 300;
// The command bar and the rows' fields empty as they send, so that typing can go straight on.
const lineOf = (control) => (control.matches('form[hx-post*="action=command"]') ? control.elements.text : null);

// The first tap has often done its work, and changed what is under the finger, before the second lands.
on("click", (event) => {
  if (!event.detail) return;
  const { clientX: x, clientY: y, timeStamp: at } = event;
  if (tap?.sent && at - tap.at < DOUBLE_TAP_MS && Math.hypot(x - tap.x, y - tap.y) < DOUBLE_TAP_PX) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    tap = { x, y, at };
  }
});
for (const typing of ["keydown", "beforeinput"]) on(typing, () => (tap = null));

// What is typed afresh is a new action, even if it reads the same.
on("input", ({ target }) => {
  if (target.form === inDoubt?.control) inDoubt = null;
});

on("htmx:confirm", (event) => {
  const control = event.detail.elt;
  const line = lineOf(control);
  const earlier = inFlight.get(control);
  const typed = line?.value.trim();
  if (earlier || typed === "") event.preventDefault();
  if (earlier && typed) {
    earlier.queue.push(new URLSearchParams(new FormData(control)));
    line.value = "";
  }
});

on("htmx:configRequest", ({ detail }) => {
  if (detail.verb !== "post") return;
  detail.headers["X-CSRFToken"] = document.cookie.match(/woundtrack_csrf=(\w+)/)?.[1] ?? "";
  if (!isAction(detail.path)) return;
  const request = detail.elt.carries ?? requestFrom(detail);
  detail.headers["Idempotency-Key"] = request.key;
  inFlight.set(request.control, request);
  inDoubt = null;
  if (tap) tap.sent = true;
});

function requestFrom({ elt: control, path, formData }) {
  // A button's whole request is in its address. Inside a form, htmx would add that form's fields.
  if (control.matches("button")) for (const name of [...formData.keys()]) formData.delete(name);
  if (lineOf(control)) lineOf(control).value = "";
  const fields = new URLSearchParams(formData);
  const repeated = inDoubt?.control === control && inDoubt.path === path && `${inDoubt.fields}` === `${fields}`;
  return { control, path, fields, key: repeated ? inDoubt.key : newKey(), queue: [] };
}

on("htmx:beforeSend", ({ detail: { xhr, elt, requestConfig } }) => {
  if (!isAction(requestConfig.path)) return;
  const request = requestConfig.verb === "post" ? (elt.carries ?? inFlight.get(elt)) : null;
  // A read that a newer one replaces has not failed.
  let replaced = false;
  xhr.addEventListener("abort", () => (replaced = true));
  xhr.addEventListener("loadend", () => {
    if (elt.carries) elt.remove();
    if (request) settle(request, xhr);
    else if (!succeeded(xhr) && !replaced && !elt.matches("[hx-trigger*=every]")) complain(elt, refusalIn(xhr));
  });
});

// Sends a request whose control has moved on, or is gone.
function send(request) {
  const values = new FormData();
  for (const [name, value] of request.fields) values.append(name, value);
  const courier = Object.assign(document.createElement("span"), { hidden: true, carries: request });
  document.body.append(courier);
  htmx.ajax("POST", request.path, { values, source: courier, swap: "none" });
}

function settle(request, xhr) {
  const { control, queue } = request;
  inFlight.delete(control);
  clearComplaints();
  if (!succeeded(xhr)) return fail(request, xhr);
  if (request.path.startsWith("act")) report(xhr.responseText);
  const line = lineOf(control);
  if (request.restored && line.value === request.fields.get("text")) line.value = "";
  control.dispatchEvent(new CustomEvent("done", { bubbles: true, detail: request }));
  if (queue.length) send({ control, path: request.path, fields: queue.shift(), key: newKey(), queue });
}

function fail(request, xhr) {
  const line = lineOf(request.control);
  const note = refusalIn(xhr);
  if (line && !line.value) line.value = request.fields.get("text");
  request.restored = Boolean(line);
  if (request.queue.length) note.append(` Held back: ${request.queue.map((fields) => fields.get("text")).join("; ")}.`);
  if (xhr.status === 0 || xhr.status >= 500) {
    inDoubt = request;
    note.insertAdjacentHTML("beforeend", ' <button type="button" data-again="">Send again</button>');
  }
  for (const button of note.querySelectorAll("[data-again]")) {
    const fields = new URLSearchParams([...request.fields, ...new URLSearchParams(button.dataset.again)]);
    // The key stays: a refusal leaves no receipt, and an action that did arrive has one.
    button.onclick = () => send({ ...request, fields });
  }
  complain(request.control, note);
}

function report(summary) {
  const newest = document.getElementById("log")?.firstElementChild?.getBoundingClientRect();
  // Whatever lies over the log's first lines, such as a phone's tabs, hides it too.
  const covered = document.querySelector(".dock")?.offsetHeight ?? 0;
  const logIsInView = newest?.height && newest.top >= 0 && newest.top + 50 < innerHeight - covered;
  if (!logIsInView || /^(Un|Re)done/.test(summary)) toast(summary);
}
