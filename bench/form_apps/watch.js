// Tells the server when the page shows its own sign of success. The page's checks are left alone.
function watch({ success, tab }) {
  const report = (kind, text) => {
    // Synchronous, since an alert stops the page right after.
    const request = new XMLHttpRequest();
    request.open("POST", "/_report", false);
    request.send(JSON.stringify({ kind, text: String(text) }));
  };
  if (success.alert) {
    const alert = window.alert;
    window.alert = (text) => {
      report("alert", text);
      alert.call(window, text);
    };
  }
  if (success.shown) {
    new MutationObserver((changes) => {
      for (const node of changes.flatMap((change) => [...change.addedNodes]))
        if (document.readyState === "complete" && node.textContent.match(success.shown)) report("shown", node.textContent);
    }).observe(document, { childList: true, subtree: true });
  }
  addEventListener("load", () => {
    if (success.parsley) window.jQuery("[data-parsley-validate]").parsley().on("form:submit", () => report("parsley", "form:submit"));
    if (tab) document.querySelector(tab).click();
  });
}
