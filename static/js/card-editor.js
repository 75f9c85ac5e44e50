// The admin's card page: the preview follows the form, and no edit is left behind unasked.
const form = document.getElementById("card_form");
const preview = document.getElementById("preview");
let latest;
let pause;
let edited = false;

async function redraw() {
  latest?.abort();
  latest = new AbortController();
  try {
    const reply = await fetch(preview.dataset.address, { method: "POST", body: new FormData(form), signal: latest.signal });
    if (!reply.ok || reply.redirected) throw new Error(reply.statusText);
    preview.innerHTML = await reply.text();
  } catch (error) {
    if (error.name !== "AbortError") preview.textContent = "The preview is out of reach. Your text is still here.";
  }
}

form.addEventListener("input", () => {
  edited = true;
  clearTimeout(pause);
  pause = setTimeout(redraw, 80);
});
form.addEventListener("submit", () => (edited = false));
document.addEventListener("formset:removed", redraw);
addEventListener("beforeunload", (event) => edited && event.preventDefault());
redraw();
