// A browser drops the focus when its control goes, and the keyboard starts again from the top.

// `home` gives a place for it, which must do nothing to the game if a key is still down.
export function keepFocus(home) {
  let held;
  document.addEventListener("focusin", ({ target }) => (held = target));
  document.addEventListener("pointerdown", () => (held = null), true);

  const isThere = (control) => control !== document.body && control.getClientRects().length;
  function check() {
    if (!held || isThere(held) || isThere(document.activeElement)) return;
    const place = document.querySelector("dialog[open] h2") ?? home();
    place.focus({ preventScroll: true });
    if (place.matches(":focus-visible")) place.scrollIntoView({ block: "nearest" });
  }
  // After every other listener, since those hide things and move the focus too.
  for (const name of ["patched", "close", "done", "htmx:afterSettle", "click", "keyup"]) {
    document.addEventListener(name, () => setTimeout(check), true);
  }
}
