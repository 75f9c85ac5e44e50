import { wantWhole } from "./live.js";
import "./sending.js";
import "./dialog.js";
import { choose } from "./choosing.js";
import { keepFocus } from "./focus.js";
import "./speaking.js";

keepFocus(() => document.querySelector("[data-show][aria-current]"));

const tabs = document.querySelectorAll("[data-show]");
for (const tab of tabs) {
  tab.addEventListener("click", () => {
    document.body.dataset.tab = tab.dataset.show;
    tabs.forEach((other) => (other.ariaCurrent = other === tab ? "page" : null));
    wantWhole(tab.dataset.show === "sheet");
    scrollTo(0, 0);
  });
}

// A character just made or claimed comes to the front.
const held = () => [...document.querySelectorAll("#status [data-of]")].map((part) => part.dataset.of);
let known = held();
document.addEventListener("patched", () => {
  const newcomer = held().find((id) => !known.includes(id));
  known = held();
  if (newcomer) choose(newcomer);
});

// A card lies on the screen until it is put away. It and all before it then stay away.
const card = document.getElementById("card");
const PUT_AWAY = `card ${location.pathname}`;
function showCard() {
  card.toggleAttribute("data-on", Number(card.dataset.dealt) > Number(localStorage.getItem(PUT_AWAY)));
}
card.addEventListener("click", () => {
  localStorage.setItem(PUT_AWAY, card.dataset.dealt);
  showCard();
});
document.addEventListener("patched", showCard);
showCard();

document.addEventListener("turned", () => navigator.userActivation?.hasBeenActive && navigator.vibrate?.(150));
