// An import page. The file stays here, and goes to the server with each preview and with the import.
const TYPING_MS = 400;
const [form, picker, pasted, chosen, preview, progress] = ["import", "file", "pasted", "chosen", "preview", "progress"].map((id) => document.getElementById(id));
let file, asking, typing, saving;

async function take(picked) {
  if (!picked || saving) return;
  chosen.textContent = picked.name;
  pasted.value = "";
  // A copy, so that what is imported is what was previewed. Emptied, the picker takes the same file again.
  file = picked.size > form.dataset.limit ? picked : new File([await picked.arrayBuffer()], picked.name);
  picker.value = "";
  preview.replaceChildren();
  send();
}

function hold(words) {
  asking?.abort();
  clearTimeout(typing);
  progress.textContent = words;
  preview.ariaBusy = "true";
  preview.querySelector("[data-confirm]")?.setAttribute("disabled", "");
}

async function send(confirm = false) {
  if (!file) return show("");
  if (file.size > form.dataset.limit) return fail(form.dataset.tooLarge);
  const body = new FormData(form);
  body.set("file", file);
  body.set("confirm", confirm);
  hold(confirm ? "Importing…" : "Reading…");
  const headers = { "HX-Request": "true", "X-CSRFToken": document.cookie.match(/woundtrack_csrf=(\w+)/)?.[1] ?? "" };
  const { signal } = (asking = new AbortController());
  saving = confirm;
  try {
    show(await (await fetch(location.href, { method: "POST", body, headers, signal })).text());
  } catch {
    if (!signal.aborted) fail("That may not have reached the server. Choose or paste it again: the preview allows for what did arrive.");
  }
  saving = false;
}

function show(html) {
  const focused = preview.contains(document.activeElement) && document.activeElement;
  const matching = preview.querySelector("#columns[open]");
  preview.innerHTML = html;
  preview.ariaBusy = "false";
  if (matching) preview.querySelector("#columns")?.setAttribute("open", "");
  progress.textContent = preview.querySelector("[data-status]")?.textContent ?? "";
  const again = focused && preview.querySelector(`[name="${focused.name}"]:not([type=hidden])`);
  if (again) again.focus();
  if (again?.type === "text") again.setSelectionRange(focused.selectionStart, focused.selectionEnd);
  if (!preview.querySelector("[data-done]")) return;
  file = null;
  pasted.value = chosen.textContent = "";
  preview.querySelector("a").focus();
}

function fail(sentence) {
  show('<p class="error" role="alert"></p>');
  preview.firstChild.textContent = sentence;
}

form.addEventListener("input", ({ target, inputType }) => {
  if (target === picker) return take(picker.files[0]);
  if (saving) return;
  if (target === pasted) {
    // The mark in front says that it is UTF-8.
    file = pasted.value.trim() && new File(["\ufeff", pasted.value], "Pasted text");
    // Columns that were matched for one table mean nothing for the next.
    if (inputType === "insertFromPaste" || chosen.textContent) preview.replaceChildren();
    chosen.textContent = "";
  }
  if (!file) return target === pasted && (hold(""), show(""));
  hold("Reading…");
  typing = setTimeout(send, target.matches("select, [type=radio], [type=checkbox]") ? 0 : TYPING_MS);
});
form.addEventListener("click", ({ target }) => target.closest("[data-confirm]") && send(true));
form.addEventListener("submit", (event) => event.preventDefault());

for (const name of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(name, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    form.classList.toggle("dropping", name === "dragover");
    if (name === "drop") take(event.dataTransfer.files[0]);
  });
}
