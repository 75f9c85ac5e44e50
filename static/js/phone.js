import { wantWhole } from "./live.js";
import "./sending.js";
import "./dialog.js";
import { choose } from "./choosing.js";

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

// A card lies on the screen until it is put away, and stays away after a reload.
const card = document.getElementById("card");
const PUT_AWAY = `card ${location.pathname}`;
function showCard() {
  const dealt = card.dataset.dealt;
  card.toggleAttribute("data-on", Boolean(dealt) && dealt !== localStorage.getItem(PUT_AWAY));
}
card.addEventListener("click", () => {
  localStorage.setItem(PUT_AWAY, card.dataset.dealt);
  showCard();
});
document.addEventListener("patched", showCard);
showCard();

document.addEventListener("turned", () => navigator.userActivation?.hasBeenActive && navigator.vibrate?.(150));
