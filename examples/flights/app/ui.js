export function el(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

export function toast(text) {
  document.querySelector(".toast")?.remove();
  const box = el("div", { className: "toast", role: "status" }, text);
  document.body.append(box);
  setTimeout(() => box.remove(), 1500);
}

export function announce(title, text, dismiss) {
  const close = el("button", { className: "primary", onclick: () => shade.remove() }, dismiss);
  const shade = el("div", { className: "shade" }, el("div", { className: "card", role: "dialog" }, el("h2", {}, title), el("p", {}, text), close));
  document.body.append(shade);
}
