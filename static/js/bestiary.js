import "./sending.js";
import "./dialog.js";

// Saving a foe reloads the page, which then comes back to the same search and the same page of it.
document.addEventListener("htmx:afterSwap", ({ detail }) => detail.target.id === "shelf" && history.replaceState(null, "", detail.xhr.responseURL));

// Starting an encounter or adding a foe leads back to the table.
document.addEventListener("done", ({ detail }) => /^act\?action=(start_encounter|add_beast)&/.test(detail.path) && location.assign("./"));
