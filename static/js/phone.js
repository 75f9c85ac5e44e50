import { wantWhole } from "./live.js";
import "./sending.js";
import "./dialog.js";
import "./choosing.js";

const tabs = document.querySelectorAll("[data-show]");
for (const tab of tabs) {
  tab.addEventListener("click", () => {
    document.body.dataset.tab = tab.dataset.show;
    tabs.forEach((other) => (other.ariaCurrent = other === tab ? "page" : null));
    wantWhole(tab.dataset.show === "sheet");
    scrollTo(0, 0);
  });
}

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
