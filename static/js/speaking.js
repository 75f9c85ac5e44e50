// Tells a screen reader what the log gains and loses, once each.

// Speech that starts as a dialog closes, or as its region moves, is cut off.
const PAUSE_MS = 200;
const MOST_ENTRIES = 5;
const TURN = "’s turn.";

const byId = (id) => document.getElementById(id);
const voice = byId("voice");
const struckById = () => new Map([...byId("log").children].map((entry) => [entry.id, entry.matches(".struck")]));
// A phone's banner is a live region of its own, which says “Your turn”.
const called = () => document.querySelector("#turn[aria-live]")?.dataset.acting;
const waiting = [];
let known = struckById();
let acting = called();
let timer;

function speakSoon() {
  clearTimeout(timer);
  if (waiting.length) timer = setTimeout(speak, PAUSE_MS);
}

function speak() {
  // Whatever is behind an open dialog is silent.
  const home = document.querySelector("dialog[open]") ?? document.body;
  if (voice.parentNode !== home) {
    voice.textContent = "";
    home.append(voice);
  } else if (!home.matches("dialog:has(form.htmx-request)")) {
    voice.textContent = waiting.splice(0).join(" ");
  }
  speakSoon();
}

function wordsOf(entry, withoutTurn) {
  const words = entry.firstElementChild.cloneNode(true);
  const name = [...words.querySelectorAll("b")].findLast((one) => one.nextSibling?.data?.startsWith(TURN));
  if (name && withoutTurn) {
    name.nextSibling.deleteData(0, TURN.length);
    name.remove();
  }
  return words.textContent.trim();
}

document.addEventListener("patched", () => {
  const entries = [...byId("log").children];
  const firstKnown = entries.findIndex((entry) => known.has(entry.id));
  const fresh = entries.slice(0, firstKnown < 0 ? undefined : firstKnown).slice(0, MOST_ENTRIES);
  // An amendment strikes its old entry out, and the new one tells of that.
  const rewound = fresh.length ? [] : entries.filter((entry) => known.get(entry.id) === !entry.matches(".struck"));
  const myTurn = called() && called() !== acting;
  const news = [
    ...rewound.slice(0, MOST_ENTRIES).map((entry) => (known.get(entry.id) ? "Redone: " : "") + wordsOf(entry)),
    ...fresh.map((entry, age) => wordsOf(entry, myTurn && !age)).reverse(),
    myTurn && byId("dialog").open && "Your turn.",
  ];
  waiting.push(...news.filter(Boolean));
  known = struckById();
  acting = called();
  speakSoon();
});
