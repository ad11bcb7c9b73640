// Plants faults in a page's controls and reports every tap. proxy.py inlines it and defines SETTINGS.
// It keeps what it knows in its own variables: the page is untouched until a faulty control is tapped.
(() => {
  "use strict";
  document.currentScript?.remove();
  if (window !== top) return;

  // A control that suits a kind gets it with the chance rate * weight. The first kind to hit wins.
  const WEIGHTS = { wrong_state: 0.88, wrong_data: 1.02, wrong_destination: 1.68, no_response: 0.43, error_or_blank: 0.42 };
  const LEAK_SHARE = 0.25;
  const NEAR = 280; // pixels: what is this close to a control is taken to share the screen with it
  const INERT_MS = 600;
  const CARRIED = "__carried"; // in sessionStorage: a fault that shows on the next page

  const toggles = (...names) => names.map((name) => `[data-toggle=${name}],[data-bs-toggle=${name}]`).join();
  const CHOICE = "input[type=checkbox],input[type=radio]";
  const FIELD = "select,textarea,[contenteditable],input:not([type=submit],[type=button],[type=reset])";
  const TAB = `${toggles("tab", "pill", "list")},.weui-navbar__item,.weui-tabbar__item,.tc-tab-buttons>button,#filters a`;
  const OPENER = `${toggles("modal", "offcanvas")},.js_item,a.tc-tiddlylink`;
  const DROPDOWN = toggles("dropdown");
  const FOLD = `${toggles("collapse")},[data-widget=collapse],.treeview>a,.js_category,summary`;
  const CLOSER = "[data-widget=remove],[data-dismiss=alert],[data-bs-dismiss=alert],.destroy,button[class*=Buttons\\%2Fclose]";
  const WIDGET = `${TAB},${OPENER},${DROPDOWN},${FOLD},${CLOSER},${toggles("push-menu", "control-sidebar", "switch-icon")},
    [data-widget=chat-pane-toggle],[data-dismiss],[data-bs-dismiss],[data-slide],[data-bs-slide],.paginate_button>a`;
  const CONTROL = `a[href],button,input:not([type=hidden]),select,textarea,[role=button]:not(img),${WIDGET}`;
  const SHARED = ".main-header,.main-sidebar,.control-sidebar,#accordionSidebar,.topbar,.page>header,footer.footer,#header,#nav-sidebar";
  const CONTENT = ".content-wrapper,#content>.container-fluid,.page-wrapper,#content,.tc-story-river,#container,#todoapp,body";
  const OFF_LIMITS = /log\s?-?(out|off)|sign\s?-?out|\bpay|checkout|purchase|\bbuy\b|注销|退出|登出|支付|购买/i;
  // These have a handler, yet do nothing that shows until something else is done first.
  const IDLE = "button[class*=save-wiki],.selector button,.datetimeshortcuts a:first-child";
  const HIGHLIGHTS = ["active", "selected", "weui-bar__item_on", "tc-tab-selected"];

  // TodoMVC starts empty, with nothing to tap.
  const hadTodos = "todos-vanillajs" in localStorage;
  function fillTodos() {
    if (hadTodos || !document.getElementById("todoapp")) return;
    const titles = ["Buy 6 eggs", "Book room 214", "Water the plants", "Read chapter 12", "Call the dentist"];
    localStorage["todos-vanillajs"] = JSON.stringify({
      todos: titles.map((title, index) => ({ title, id: index + 1, completed: index === 2 })),
    });
  }

  // ---- Small tools

  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const tidy = (text) => (text || "").replace(/\s+/g, " ").trim();
  const pageName = () => location.pathname + location.search + location.hash;
  const report = (...events) => navigator.sendBeacon(SETTINGS.reportPath, JSON.stringify(events));
  // An auditor waits for an app's timers, and must not wait for those that only keep these books.
  const unnoticed = (work, delay) => scheduler.postTask(work, { delay });
  const listen = (type, handler) => addListener.call(window, type, handler, { capture: true, passive: false });

  /** A number in [0, 1) that depends only on the seed and the words. */
  function chance(...words) {
    let hash = 2166136261;
    for (const char of [SETTINGS.seed, ...words].join("|")) hash = Math.imul(hash ^ char.codePointAt(0), 16777619);
    hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
    return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
  }
  const choose = (options, ...words) => options[Math.floor(chance(...words) * options.length)];

  const handled = new WeakSet(); // elements with a tap handler of their own
  const addListener = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (type, ...rest) {
    if ((type === "click" || type === "touchend") && this instanceof Element) handled.add(this);
    return addListener.call(this ?? window, type, ...rest);
  };

  // ---- What is on screen

  function isRendered(element) {
    if (!element.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true })) return false;
    const box = element.getBoundingClientRect();
    if (box.width < 3 || box.height < 3 || box.right <= 0) return false;
    for (let parent = element.parentElement; parent && parent !== document.body; parent = parent.parentElement) {
      const style = getComputedStyle(parent), clip = parent.getBoundingClientRect();
      if (/auto|scroll/.test(style.overflowY) && clip.height > 3) return clip.left < innerWidth && clip.right > 0;
      if (style.overflowY === "hidden" && (box.top >= clip.bottom || box.bottom <= clip.top)) return false;
      if (style.overflowX === "hidden" && (box.left >= clip.right || box.right <= clip.left)) return false;
    }
    return box.left < innerWidth;
  }

  /** Whether the middle of the box is on screen, with nothing but the element's own parts over it. */
  function isInView(element, box = element.getBoundingClientRect()) {
    const front = box.width > 2 && document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
    if (!front || !element.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true })) return false;
    return element.contains(front) || front === element.parentElement;
  }

  function textBox(node) {
    const range = document.createRange();
    range.selectNodeContents(node);
    return range.getBoundingClientRect();
  }
  const isTextInView = (node) => node.isConnected && isInView(node.parentElement, textBox(node));

  function texts(root = document.body) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), found = [];
    while (walker.nextNode()) {
      const node = walker.currentNode;
      if (/[\p{L}\d]/u.test(node.data) && !node.parentElement.closest("script,style,svg,option,textarea")) found.push(node);
    }
    return found;
  }

  const distance = (a, b) => Math.hypot((a.left - b.left) / 2, a.top - b.top);
  const nearestFirst = (items, boxOf, from) =>
    items.map((item) => [distance(boxOf(item), from), item]).sort((a, b) => a[0] - b[0]).map((pair) => pair[1]);
  const contentArea = () => CONTENT.split(",").map((selector) => document.querySelector(selector)).find(Boolean);

  // ---- Controls

  /** What the user sees and taps: a hidden checkbox is drawn by its label or wrapper. */
  function faceOf(element) {
    if (!element.matches(CHOICE) || isRendered(element)) return element;
    return element.closest("[class*=icheckbox],[class*=iradio]") || element.labels[0] || element;
  }
  const boxOf = (element) => faceOf(element).getBoundingClientRect();

  function controlAt(target) {
    for (let element = target; element instanceof Element; element = element.parentElement) {
      if (element.matches(".iCheck-helper")) return element.parentElement.querySelector("input");
      if (element.matches("label") && element.control) return element.control;
      if (element.matches(CONTROL)) return element;
    }
    return null;
  }

  function labelOf(element) {
    const own = element.matches(FIELD) ? element.labels?.[0]?.textContent : element.textContent || element.value;
    const row = element.matches(`${FIELD},.destroy`) && (element.closest("li,tr") || element.closest(".tc-droppable"))?.textContent;
    const named = ["aria-label", "title", "data-original-title", "placeholder", "data-widget", "name"];
    return ([own, ...named.map((name) => element.getAttribute(name)), row].map(tidy).find(Boolean) || "").slice(0, 60);
  }

  /** The address of the page that a plain link loads, or null. */
  function addressOf(element) {
    const href = element.matches("a[href]") && !element.matches(WIDGET) && element.getAttribute("href");
    if (!href || href.startsWith("#") || element.origin !== location.origin) return null;
    return element.pathname.replace(/\/index\.html$/, "/") + element.search;
  }
  const here = () => location.pathname.replace(/\/index\.html$/, "/") + location.search;

  function scopeOf(element) {
    if (element.closest(SHARED)) return "shared";
    const tiddler = element.closest("[data-tiddler-title]")?.dataset.tiddlerTitle;
    const screen = element.closest("#container>.page")?.className.replace(/\b(page|js_show|slideIn|slideOut)\b/g, "");
    return location.pathname.replace(/\/index\.html$/, "/") + (tiddler || screen ? `#${tidy(tiddler || screen)}` : "");
  }

  // A control keeps the key it has when first seen. Links with the same words and address share one.
  const keys = new WeakMap();
  function nameControls() {
    const counts = new Map();
    return all(CONTROL).map((element) => {
      const address = addressOf(element), label = labelOf(element);
      const name = `${address ? `to ${address}` : scopeOf(element)}|${element.localName}|${label}`;
      counts.set(name, (counts.get(name) || 0) + 1);
      if (!keys.has(element)) keys.set(element, address ? name : `${name}|${counts.get(name)}`);
      return element;
    });
  }

  /** The control as it is now, if the app has drawn it anew. */
  const latest = (old) => (old.isConnected ? old : nameControls().find((now) => keys.get(now) === keys.get(old)) || old);

  const isHighlighted = (tab) => [tab, tab.closest("li")].some((part) => HIGHLIGHTS.some((name) => part?.classList.contains(name)));
  const targetOf = (element) => element.dataset.bsTarget || element.dataset.target || element.getAttribute("href");

  const isRoute = (element) => element.matches("a[href^='#']") && Boolean(document.getElementById(`tpl_${element.hash.slice(1)}`));
  const isOpener = (element) => element.matches(OPENER) || isRoute(element);

  /** Whether the markup or a handler says that the control does something, and it may be given a fault. */
  function isLive(element) {
    if (element.closest(":disabled,.disabled,[aria-disabled=true],[class*=btn_disabled],[class*=btn_loading]")) return false;
    if (OFF_LIMITS.test(`${labelOf(element)} ${element.getAttribute("href")} ${element.form?.getAttribute("action")}`)) return false;
    if (element.matches(FIELD)) return element.matches(CHOICE);
    if (element.matches("[target=_blank],[download],a[href^=http],a[href^=mailto],a[href^=tel]")) return false;
    if (addressOf(element)) return !element.matches(".related-widget-wrapper-link");
    if (element.matches(DROPDOWN)) return Boolean(element.parentElement.querySelector(".dropdown-menu"));
    if (element.matches(toggles("tab", "pill", "list", "collapse", "modal", "offcanvas"))) {
      const target = targetOf(element) || "";
      return /^#[\w-]+$/.test(target) && Boolean(document.getElementById(target.slice(1)));
    }
    if (isRoute(element)) return true;
    if (element.type === "submit" && element.form) return "csrfmiddlewaretoken" in element.form.elements;
    return element.matches(WIDGET) || (handled.has(element) && !element.matches(IDLE));
  }

  /** Whether a tap would only ask for what is already shown. */
  function isSpent(element) {
    if (element.matches(`${TAB},.paginate_button>a`)) return isHighlighted(element);
    if (element.matches("a.tc-tiddlylink")) {
      return all(".tc-tiddler-frame").some((frame) => frame.dataset.tiddlerTitle === labelOf(element));
    }
    return element.type === "radio" ? element.checked : addressOf(element) === here();
  }

  /** The other controls of the same sort. */
  function peersOf(element) {
    const sort = [TAB, OPENER, "input[type=checkbox]", "input[type=radio]", CLOSER, FOLD, DROPDOWN].find((s) => element.matches(s));
    if (isRoute(element)) return all("a", element.parentElement).filter((peer) => isRoute(peer) && peer.hash !== element.hash);
    const master = "#action-toggle,#toggle-all"; // these change other checkboxes by design
    if (!sort || element.matches(master)) return [];
    const root = sort === TAB ? (element.closest("li") || element).parentElement : document;
    return all(sort, root).filter((peer) => {
      if (peer === element || peer.matches(master) || !isLive(peer)) return false;
      if (element.type === "radio") return element.name && peer.name === element.name;
      if (sort === TAB || sort === OPENER) {
        const target = targetOf(element);
        return labelOf(peer) !== labelOf(element) && (!/^#./.test(target) || target !== targetOf(peer));
      }
      return scopeOf(peer) === scopeOf(element);
    });
  }

  /** Activates a control as a tap does, for apps that act on touchend as for those that act on click. */
  let pressing = false;
  function press(element) {
    const target = element.parentElement.querySelector(":scope>.iCheck-helper") || element;
    const touch = (type) => {
      const changedTouches = [new Touch({ identifier: 0, target })], touches = type === "touchstart" ? changedTouches : [];
      return target.dispatchEvent(new TouchEvent(type, { bubbles: true, cancelable: true, changedTouches, touches }));
    };
    pressing = true;
    if (!(window.Zepto && "ontouchstart" in window) || (touch("touchstart"), touch("touchend"))) target.click();
    pressing = false;
  }

  // ---- Faults
  //
  // suits(element, key) reads markup only, so a control gets the same kind in every state of the page.
  // plan(element, key, shows) is null if the fault cannot show now; shows(element, box) says what is in view.
  // A plan has one of:
  //   instead()  runs in place of the control's own action
  //   after()    is tried after that action until it returns a check that its damage is still in view
  //   carry      describes damage to the page that the link loads

  const shownPeers = (element, shows) =>
    nearestFirst(peersOf(element).filter((peer) => !isSpent(peer) && shows(faceOf(peer), boxOf(peer))), boxOf, boxOf(element));

  let repairTabs = null; // tab widgets find their open panel by the highlight, so it goes back before their next use
  function moveHighlight(from, to) {
    if (!isHighlighted(from)) return null;
    const swap = () => {
      for (const [a, b] of [[from, to], [from.closest("li"), to.closest("li")]]) {
        if (!a || !b || a === b) continue;
        for (const name of HIGHLIGHTS.filter((name) => a.classList.contains(name) !== b.classList.contains(name))) {
          for (const part of [a, b]) part.classList.toggle(name);
        }
      }
      const selected = [from, to].map((tab) => tab.getAttribute("aria-selected"));
      if (selected.every(Boolean)) [to, from].forEach((tab, index) => tab.setAttribute("aria-selected", selected[index]));
    };
    swap();
    repairTabs = { group: (from.closest("li") || from).parentElement, swap };
    return () => isHighlighted(to);
  }

  /** Whether the words promise one particular page. */
  function namesItsPage(element) {
    const label = labelOf(element);
    const vague = /more|details|view|see all|back|^(home|link|tab \d|增加|修改|首页|查看站点)$/i;
    if (element.closest(".logo,[class*=brand],#site-name,thead,.paginator") || /layout/.test(addressOf(element))) return false;
    if (element.closest(".weui-tab") && element.matches(TAB) && !document.querySelector(".weui-tab__content")) return false; // no panels
    return /\p{L}/u.test(label) && label.length > 1 && label.length < 36 && !vague.test(label) && tidy(element.textContent) !== "";
  }

  function otherPages(link) {
    const words = (element) => labelOf(element).toLowerCase().split(/[^\p{L}\d]+/u).filter(Boolean);
    const own = words(link);
    const differs = (other) =>
      ![null, addressOf(link), here()].includes(addressOf(other)) &&
      (other.pathname !== link.pathname || (link.closest("ul") && other.closest("ul") === link.closest("ul"))) &&
      !/404|500|error|blank|empty|maintenance|delete/.test(addressOf(other)) && // these look like another kind of fault
      !words(other).some((word) => own.includes(word)) && namesItsPage(other) && isLive(other);
    for (let root = link.parentElement; root; root = root.parentElement) {
      const others = all("a[href]", root).filter(differs);
      if (others.length) return others;
    }
    return [];
  }

  const NUMBER = /\d+/;
  const isFigure = (node) => NUMBER.test(node.data) && tidy(node.data).length < 40 && fontSize(node) >= 12;
  const wrongNumber = (text, key) => text.replace(NUMBER, (digits) => Number(digits) * 2 + choose([13, 27, 41], key, "number"));
  const isRecordLink = (element) =>
    element.matches("#result_list tbody a") ||
    (element.matches("a.tc-tiddlylink") && element.hash === `#${encodeURIComponent(labelOf(element))}`);
  const leaks = (key) => chance(key, "leak") < LEAK_SHARE;
  const leakText = (key) => choose(["undefined", "NaN", "[object Object]", "common.label.title"], key, "text");
  const fontSize = (node) => parseFloat(getComputedStyle(node.parentElement).fontSize);

  function rewrite(node, text) {
    if (!node) return null;
    node.data = text;
    return () => node.data === text && isTextInView(node);
  }
  const spoilHeading = (nodes, text) => rewrite(nodes.sort((a, b) => fontSize(b) - fontSize(a))[0], text);

  /** Shows another name wherever the result repeats the tapped one. */
  function misname(nodes, name, wrong) {
    const checks = nodes.filter((node) => node.data.includes(name)).map((node) => rewrite(node, node.data.replace(name, wrong)));
    for (const input of all("input[type=text]")) if (input.value === name) input.value = wrong;
    return checks.length ? () => checks.some((check) => check()) : null;
  }

  function planWrongData(element, key, shows) {
    const name = labelOf(element), text = leakText(key);
    const others = isRecordLink(element) ? all("a").filter(isRecordLink).map(labelOf).filter((other) => other !== name) : [];
    const wrong = NUMBER.test(name) ? wrongNumber(name, key) : choose(others, key, "name");
    if (isRecordLink(element) && !wrong) return null;
    if (addressOf(element)) return { carry: isRecordLink(element) ? { name, wrong } : { text } };

    const from = boxOf(element);
    const shown = texts().filter((node) => shows(node.parentElement, textBox(node)));
    const before = new Map(shown.map((node) => [node, node.data]));
    const counters = new Map(shown.filter(isFigure).map((node) => [node.parentElement, node.parentElement.textContent]));
    const elsewhere = new Set(texts().filter((node) => !before.has(node) && isRendered(node.parentElement)));
    const revealed = () => texts().filter((node) => !before.has(node) && !elsewhere.has(node) && isTextInView(node));
    if (isRecordLink(element)) return { after: () => misname(revealed(), name, wrong) };
    if (leaks(key) && reveals(element)) return { after: () => spoilHeading(revealed(), text) };

    const own = (element.matches(CLOSER) && element.closest(".tc-tiddler-frame,.box,.alert,li")) || element;
    const figures = nearestFirst(shown.filter((node) => isFigure(node) && !own.contains(node)), textBox, from);
    if (!figures.length) return null;
    const recounted = ([counter, old]) => counter.textContent !== old && isInView(counter) && texts(counter).find(isFigure);
    const redrawn = () => texts().find((node) => figures.some((old) => old.data === node.data) && isTextInView(node));
    return {
      after() {
        const node = [...counters].map(recounted).find(Boolean) || figures.find(isTextInView) || redrawn();
        return node && rewrite(node, wrongNumber(node.data, key));
      },
    };
  }
  const reveals = (element) => isOpener(element) || element.matches(`${DROPDOWN},.treeview>a,.js_category,details:not([open])>summary,.collapsed`);

  const undoOnLeaving = []; // a single-page app keeps its document when it changes page
  function blankContent() {
    const parts = [...contentArea().children].filter(isRendered).map((part) => [part, part.style.display]);
    for (const [part] of parts) part.style.setProperty("display", "none", "important");
    undoOnLeaving.push(() => parts.forEach(([part, display]) => (part.style.display = display)));
    return parts.length ? () => true : null;
  }

  function showError(message) {
    const banner = document.createElement("div");
    banner.textContent = message;
    banner.style.cssText = `position:fixed;z-index:99999;top:72px;left:50%;transform:translateX(-50%);width:340px;
      box-sizing:border-box;padding:12px 16px;border:1px solid #f1aeb5;border-radius:6px;background:#f8d7da;
      color:#842029;font:15px/1.4 sans-serif;pointer-events:none`;
    document.body.append(banner);
    undoOnLeaving.push(() => banner.remove());
  }

  const FAULTS = {
    no_response: {
      suits: () => true,
      plan: () => ({ instead() {} }),
    },

    wrong_destination: {
      suits: (element) =>
        namesItsPage(element) &&
        Boolean(addressOf(element) || ((element.matches(TAB) || isOpener(element)) && peersOf(element).length)),
      plan(element, key) {
        if (addressOf(element)) {
          const other = choose(otherPages(element), key, "page");
          return other && { instead: () => location.assign(other.href) };
        }
        const peers = peersOf(element), fresh = peers.filter((peer) => !isSpent(peer) && namesItsPage(peer));
        const other = choose(fresh, key, "panel");
        if (!other) return null;
        return {
          instead() {
            press(other);
            if (element.matches(TAB)) moveHighlight(other, element);
          },
        };
      },
    },

    wrong_state: {
      suits: (element) => !isOpener(element) && peersOf(element).length > 0,
      plan(element, key, shows) {
        if (element.matches(TAB)) {
          const others = peersOf(element).filter((peer) => shows(peer, boxOf(peer)));
          const other = others.find((peer) => !isHighlighted(peer)) || others[0];
          return other && { after: () => moveHighlight(latest(element), latest(other)) };
        }
        const peers = shownPeers(element, shows), also = chance(key, "also") < 0.5;
        if (!peers.length) return null;
        if (also && element.matches(CLOSER)) return { instead: () => [element, ...peers].forEach(press) };
        if (also && element.type === "checkbox") return { instead: () => [element, peers[0]].forEach(press) };
        return { instead: () => press(peers[0]) };
      },
    },

    wrong_data: {
      suits(element, key) {
        if (isRecordLink(element)) return true;
        // Most controls could leak, so links do it rarely: leaks stay a small part of this kind.
        if (addressOf(element)) return chance(key, "leak") < LEAK_SHARE / 4 && namesItsPage(element);
        if (isOpener(element)) return leaks(key) && !element.matches(".tc-tiddlylink");
        return element.matches(`${CHOICE},${TAB},${DROPDOWN},${FOLD},${CLOSER}`);
      },
      plan: planWrongData,
    },

    error_or_blank: {
      suits: () => true,
      plan(element, key) {
        const blank = chance(key, "blank") < 0.35;
        if (addressOf(element) && blank) return { carry: { blank } };
        if (blank) return { instead: blankContent };
        if (addressOf(element)) {
          return {
            instead() {
              document.cookie = `${SETTINGS.failCookie}=${choose([404, 500, 502], key, "status")}; Path=/; Max-Age=5`;
              location.assign(element.href);
            },
          };
        }
        const crash = new TypeError("Cannot read properties of undefined (reading 'id')");
        const messages = /[一-鿿]/.test(document.title + labelOf(element))
          ? ["系统繁忙，请稍后再试", "请求失败（错误码 500）"]
          : ["Something went wrong. Please try again later.", "Request failed with status code 500"];
        const message = choose([...messages, String(crash)], key, "message");
        return {
          instead() {
            showError(message);
            if (message === String(crash)) setTimeout(() => { throw crash; });
          },
        };
      },
    },
  };

  /** The control's fault as {kind, plan}, if it has one that can show now. */
  function faultOf(element, shows) {
    const key = keys.get(element);
    const picked = Object.keys(WEIGHTS).filter((kind) => chance(key, kind) < SETTINGS.rate * WEIGHTS[kind]);
    if (!picked.length || !isLive(element) || isSpent(element)) return null;
    const kind = picked.find((kind) => FAULTS[kind].suits(element, key));
    const plan = kind && FAULTS[kind].plan(element, key, shows);
    return plan ? { kind, plan } : null;
  }

  /** Stands in for "in view" where the control is not yet scrolled to. */
  function nearTo(element) {
    const from = boxOf(element);
    return (other, box) => box.width > 2 && Math.abs(box.top - from.top) < NEAR && isRendered(other);
  }

  function reportPlanted() {
    const events = new Map();
    for (const element of nameControls()) {
      const key = keys.get(element), fault = isRendered(faceOf(element)) && faultOf(element, nearTo(element));
      if (fault) events.set(key, { event: "planted", key, kind: fault.kind, label: labelOf(element), page: pageName() });
    }
    if (events.size) report(...events.values());
  }

  // ---- Taps

  let tap = null; // the latest touch or mouse press
  const stir = () => tap && (tap.stirred = true);

  /** Reports a tap once, with its kind if the fault has taken effect. */
  function finish(done) {
    if (!done?.lifted || done.reported) return;
    done.reported = true;
    report({ ...done.event, kind: done.tookEffect?.() ? done.fault.kind : null });
  }

  const changes = new MutationObserver((records) => {
    const changed = (record) => record.type !== "attributes" || record.oldValue !== record.target.getAttribute(record.attributeName);
    if (records.some(changed)) stir();
  });

  listen("pointerdown", (event) => {
    if (!event.isTrusted || !event.isPrimary || event.button !== 0) return;
    const time = Date.now();
    finish(tap);
    nameControls();
    const element = controlAt(event.target);
    const label = element ? labelOf(element) : tidy(event.target.textContent).slice(0, 60);
    tap = {
      element, x: event.clientX, y: event.clientY,
      event: { event: "tap", time, key: keys.get(element) ?? null, label, page: pageName() },
      fault: element && faultOf(element, isInView),
    };
    changes.observe(document, { subtree: true, childList: true, characterData: true, attributes: true, attributeOldValue: true });
  });

  listen("pointerup", (event) => {
    const current = tap;
    if (!event.isTrusted || !current || current.lifted) return;
    if (Math.hypot(event.clientX - current.x, event.clientY - current.y) > 12) return void (tap = null);
    current.lifted = true;
    if (repairTabs?.group.contains(current.element)) {
      repairTabs.swap();
      repairTabs = null;
    }
    const plan = current.fault?.plan;
    if (!plan) {
      finish(current);
      watchForInert(current);
    } else if (plan.instead) {
      current.tookEffect = () => true;
      finish(current);
      setTimeout(plan.instead);
    } else if (plan.carry) {
      current.reported = true; // by the next page
      sessionStorage[CARRIED] = JSON.stringify({ ...plan.carry, event: current.event, kind: current.fault.kind });
    } else {
      damageSoon(current, plan.after);
    }
  });
  listen("pointercancel", () => tap && !tap.lifted && (tap = null));
  listen("pagehide", () => finish(tap));

  // The app must not see a tap that a fault replaces.
  for (const type of ["mousedown", "mouseup", "touchend", "click"]) {
    listen(type, (event) => {
      if (pressing || !event.isTrusted || !tap?.fault?.plan.instead || (type === "click" && event.detail === 0)) return;
      event.stopImmediatePropagation();
      if (type === "click") event.preventDefault();
    });
  }

  /** Does the damage as soon as the action's result allows, and reports once that result has settled. */
  function damageSoon(current, damage) {
    const start = performance.now();
    const attempt = () => {
      if (current.reported) return;
      const elapsed = performance.now() - start;
      if (!current.tookEffect?.()) current.tookEffect = damage();
      if (elapsed > (current.tookEffect ? 400 : 900)) finish(current);
      else setTimeout(attempt, 80);
    };
    setTimeout(attempt, 40);
  }

  function watchForInert(current) {
    // A field's picker or file dialog is outside the page, where no observer sees it.
    if (current.element?.matches(FIELD) && !current.element.matches(`${CHOICE},:disabled`)) return;
    if (current.element?.matches("a[target=_blank],a[download],a[href^=mailto],a[href^=tel]")) return;
    unnoticed(() => {
      if (!current.stirred) report({ event: "inert", time: current.event.time });
      if (tap === current) changes.disconnect();
    }, INERT_MS);
  }
  for (const type of ["scroll", "input", "change", "reset", "invalid", "toggle", "beforeunload"]) listen(type, stir);
  listen("focusin", (event) => event.target.matches?.(FIELD) && !event.target.matches(CHOICE) && stir());
  for (const name of ["alert", "confirm", "prompt", "print", "open"]) {
    const original = window[name];
    window[name] = (...words) => (stir(), original.apply(window, words));
  }

  // ---- Page loads

  function finishCarried() {
    const carried = JSON.parse(sessionStorage[CARRIED] || "null");
    sessionStorage.removeItem(CARRIED);
    if (!carried) return false;
    const shown = texts(contentArea()).filter(isTextInView);
    const damage = () => {
      if (carried.blank) return blankContent();
      return carried.name ? misname(texts(), carried.name, carried.wrong) : spoilHeading(shown, carried.text);
    };
    report({ ...carried.event, kind: damage()?.() ? carried.kind : null });
    return true;
  }

  let damaged = false;
  listen("DOMContentLoaded", () => {
    fillTodos();
    damaged = finishCarried();
  });
  // Apps build their controls and handlers up to the load event, and some then slide them in.
  addListener.call(window, "load", () => damaged || unnoticed(reportPlanted, window.Zepto ? 400 : 50));
  listen("hashchange", (event) => {
    if (event.newURL.replace(/#$/, "") === event.oldURL.replace(/#$/, "")) return; // a bare href="#"
    stir();
    undoOnLeaving.splice(0).forEach((undo) => undo());
    if (!tap || Date.now() - tap.event.time > 1500) unnoticed(reportPlanted, 400);
  });
})();
