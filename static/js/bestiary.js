import "./sending.js";
import "./dialog.js";

document.getElementById("find")?.addEventListener("input", ({ target }) => {
  for (const block of document.querySelectorAll("[data-name]")) {
    block.hidden = !block.dataset.name.toLowerCase().includes(target.value.trim().toLowerCase());
  }
});

// Starting an encounter or adding a foe leads back to the table.
document.addEventListener("done", ({ detail }) => /^act\?action=(start_encounter|add_beast)&/.test(detail.path) && location.assign("./"));
