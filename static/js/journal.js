import "./sending.js";
import "./dialog.js";
import "./drafts.js";

for (const time of document.querySelectorAll("time")) {
  time.textContent = new Date(time.dateTime).toLocaleDateString(undefined, { dateStyle: "long" });
}

// A note was saved or deleted. Reading the page again also brings in everyone else's.
document.addEventListener("done", () => location.reload());

document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-copy]")) return;
  document.querySelector("dialog textarea").select();
  // Plain HTTP has no navigator.clipboard.
  if (document.execCommand("copy")) target.textContent = "Copied";
});
