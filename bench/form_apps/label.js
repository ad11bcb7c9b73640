// Sets the attributes that marks.js reads. A rule is a selector and words such as "form=input value=email".
// A later rule overrides an earlier one, key by key. "key=" takes a label off.
// "group=each" makes a group of each match, "group=one" one of all matches, and "group=N" one of each N in a row.
function label(rules) {
  const keys = ["business", "form", "calculation", "operation", "value", "group"];
  addEventListener("load", () => {
    for (const element of document.querySelectorAll("*")) for (const key of keys) element.removeAttribute(`data-${key}`);
    let groups = 0;
    for (const [selector, words] of rules) {
      const elements = [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility({ visibilityProperty: true }));
      for (const [key, value] of words.split(" ").map((word) => word.split("="))) {
        const size = { each: 1, one: Infinity }[value] ?? Number(value);
        elements.forEach((element, index) => {
          if (!value) delete element.dataset[key];
          else if (key === "group") element.dataset.group = index % size === 0 ? ++groups : groups;
          else element.dataset[key] = value;
        });
      }
    }
  });
}
