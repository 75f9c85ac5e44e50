// Changes a page in place, so that the focus, the scroll and half-typed text survive an update.

// The page sets these itself; the server's markup knows nothing of them.
const OURS = new Set(["data-on", "open", "aria-invalid", "aria-describedby", "aria-pressed"]);

export function morph(old, fresh) {
  if (old.nodeName !== fresh.nodeName) return old.replaceWith(fresh);
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!OURS.has(name) && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const before = [...old.childNodes];
  const after = [...fresh.childNodes];
  // If the focused control is still there but has moved along, line the two lists up at it.
  const held = before.findIndex((node) => node.contains(document.activeElement));
  const twin = held < 0 ? -1 : after.findIndex((node) => holdsTwinOf(node, document.activeElement));
  if (twin >= 0 && twin !== held) {
    before.forEach((node, index) => index === held || node.remove());
    before[held].before(...after.slice(0, twin));
    before[held].after(...after.slice(twin + 1));
    return morph(before[held], after[twin]);
  }
  after.forEach((node, index) => (before[index] ? morph(before[index], node) : old.append(node)));
  before.slice(after.length).forEach((node) => node.remove());
}

function holdsTwinOf(node, control) {
  const request = (one) => one.getAttribute("hx-post") ?? one.getAttribute("hx-get") ?? one.name;
  const inside = node.querySelectorAll ? [node, ...node.querySelectorAll(control.localName)] : [];
  return request(control) && inside.some((one) => request(one) === request(control));
}

// Makes `items` the children of `list`. Moving an element would blur it, so the others move round it.
export function arrange(list, items) {
  const wanted = new Set(items);
  for (const child of [...list.childNodes]) if (!wanted.has(child)) child.remove();
  let cursor = list.firstChild;
  for (const item of items) {
    if (item === cursor || (item.parentNode === list && item.contains(document.activeElement))) {
      cursor = item.nextSibling;
    } else {
      list.insertBefore(item, cursor);
    }
  }
}
