// Posts a labelled page's marks, in screenshot pixels, once it has been laid out.
addEventListener("load", async () => {
  await document.fonts.ready;
  const keys = ["business", "form", "calculation", "operation", "value", "group"];
  const marks = [...document.querySelectorAll(keys.map((key) => `[data-${key}]`).join())].map((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const mark = { box: [left, top, right, bottom].map((edge) => Math.round(edge * devicePixelRatio)) };
    for (const key of keys) {
      const holder = key === "business" || key === "group" ? element.closest(`[data-${key}]`) : element;
      if (holder?.dataset[key]) mark[key] = holder.dataset[key];
    }
    return mark;
  });
  await fetch("/marks", { method: "POST", body: JSON.stringify({ address: location.href, marks }) });
});
