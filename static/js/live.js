// Keeps the page current from its stream, and says so when it is not.
import { arrange, morph } from "./morph.js";

// The server sends a beat every two seconds. A sleeping phone's stream dies without any error.
const SILENCE_MS = 5000;
const RETRY_MS = 500;

const body = document.body;
const byId = (id) => document.getElementById(id);
let source, timer;
let whole = false;

// Asks for, or stops asking for, the parts that the stream usually leaves out.
export function wantWhole(wanted) {
  if (wanted === whole) return;
  whole = wanted;
  if (whole) body.dataset.revision = "";
  connect();
}

function connect() {
  hangUp();
  // A browser allows six connections to a host, so a hidden tab gives its own back.
  if (document.hidden) return show("paused");
  source = new EventSource(`${body.dataset.stream}revision=${body.dataset.revision}${whole ? "&whole" : ""}`);
  source.addEventListener("beat", heard);
  source.addEventListener("patch", (event) => {
    apply(event.data);
    body.dataset.revision = event.lastEventId;
    heard();
  });
  source.onerror = () => {
    if (source.readyState === EventSource.CLOSED) leaveIfShutOut();
    lost(RETRY_MS);
  };
  timer = setTimeout(() => lost(0), SILENCE_MS);
}

function hangUp() {
  source?.close();
  clearTimeout(timer);
}

function heard() {
  show("live");
  clearTimeout(timer);
  timer = setTimeout(() => lost(0), SILENCE_MS);
}

function lost(retryIn) {
  hangUp();
  show("offline");
  timer = setTimeout(connect, retryIn);
}

async function leaveIfShutOut() {
  const reply = await fetch(location.pathname, { method: "HEAD" }).catch(() => null);
  if (reply?.status === 404) location.reload();
}

function show(state) {
  if (body.dataset.link === state) return;
  body.dataset.link = byId("link").textContent = state;
  byId("offline").textContent = state === "offline" ? "Offline. This page will catch up by itself." : "";
}

function apply(html) {
  const patch = document.createElement("template");
  patch.innerHTML = html;
  const arrivals = new Map();
  const changed = [];
  for (const part of patch.content.children) {
    if (part.dataset.list) {
      const list = byId(part.dataset.list);
      // A number stands for that many of the list's first children.
      const items = (id) => (isNaN(id) ? (byId(id) ?? arrivals.get(id)) : [...list.children].slice(0, id));
      arrange(list, part.content.textContent.split(" ").filter(Boolean).flatMap(items));
      continue;
    }
    const fresh = part.content.firstElementChild;
    const old = byId(fresh.id);
    changed.push(fresh.id);
    if (old) morph(old, fresh);
    else arrivals.set(fresh.id, fresh);
  }
  changed.forEach((id) => htmx.process(byId(id)));
  document.dispatchEvent(new CustomEvent("patched"));
}

document.addEventListener("visibilitychange", connect);
addEventListener("online", connect);
addEventListener("offline", () => lost(RETRY_MS));
connect();
