import { CABIN_FACTOR, CITIES, FLIGHTS, INSURANCE, WORDS } from "./data.js";
import { announce, el, toast } from "./ui.js";

const state = {
  english: new URLSearchParams(location.search).get("lang") === "en",
  from: "CTU", to: "PEK", cabin: "economy", directOnly: false, noticed: false, trips: [],
  ...JSON.parse(sessionStorage.getItem("state")),
};

const t = (key) => WORDS[key][state.english ? 1 : 0];
const cityName = (code) => CITIES.find((city) => city.code === code)[state.english ? "en" : "zh"];
const route = ({ from, to }) => `${cityName(from)} → ${cityName(to)}`;
const fareOf = (flight) => flight.fare * CABIN_FACTOR[state.cabin];
const go = (page) => (location.hash = page);
const row = (label, control) => el("label", { className: "row" }, el("span", {}, label), control);

function update(changes, redraw = true) {
  sessionStorage.setItem("state", JSON.stringify(Object.assign(state, changes)));
  if (redraw) draw();
}

function header(title, ...rest) {
  const back = el("button", { className: "back", ariaLabel: t("back"), onclick: () => history.back() }, "‹");
  return el("header", {}, back, el("h1", {}, title), ...rest);
}

function topLevel(title, current, ...content) {
  const language = el("button", { className: "language", onclick: () => update({ english: !state.english }) }, t("other"));
  const tab = (key, page) => el("a", { href: `#${page}`, ariaCurrent: key === current ? "page" : null }, t(key));
  return [el("header", {}, el("h1", {}, title), language), el("main", {}, ...content), el("nav", {}, tab("book", ""), tab("trips", "trips"))];
}

function home() {
  const end = (key) => el("div", { className: "end" }, el("small", {}, t(key)), el("button", { onclick: () => go(`city/${key}`) }, cityName(state[key])));
  const swap = el("button", { className: "swap", ariaLabel: t("swap"), onclick: () => update({ from: state.to, to: state.from }) }, "⇄");
  const cabins = Object.keys(CABIN_FACTOR).map((key) => el("option", { value: key, selected: key === state.cabin }, t(key)));
  const cabin = el("select", { onchange: () => update({ cabin: cabin.value }) }, ...cabins);
  const direct = el("input", { type: "checkbox", role: "switch", checked: state.directOnly, onchange: () => update({ directOnly: direct.checked }) });
  const search = el("button", { className: "primary", onclick: () => (state.from === state.to ? toast(t("sameCity")) : go("flights")) }, t("search"));
  return topLevel(t("brand"), "book", el("section", { className: "card" },
    el("div", { className: "ends" }, end("from"), swap, end("to")), row(t("cabin"), cabin), row(t("directOnly"), direct), search));
}

function city(end) {
  const results = el("main");
  const show = (query) => {
    const found = CITIES.filter((one) => Object.values(one).some((name) => name.toLowerCase().includes(query.trim().toLowerCase())));
    const pick = (code) => {
      update({ [end]: code }, false);
      history.back();
    };
    const items = found.map(({ code }) => el("li", { className: "row", onclick: () => pick(code) }, el("span", {}, cityName(code)), el("small", {}, code)));
    results.replaceChildren(items.length > 0 ? el("ul", { className: "card" }, ...items) : el("p", { className: "empty" }, t("noCity")));
  };
  show("");
  const search = el("input", { type: "search", placeholder: t("searchCity"), oninput: () => show(search.value) });
  return [header(t(end === "from" ? "changeFrom" : "changeTo"), search), results];
}

function flights() {
  const card = (flight) => el("li", { className: "card flight" },
    el("div", {}, el("strong", {}, `${flight.departs} – ${flight.arrives}`),
      el("small", {}, el("span", {}, flight.number), el("span", {}, t(flight.direct ? "direct" : "oneStop")))),
    el("span", { className: "fare" }, `¥${fareOf(flight)}`),
    el("button", { className: "primary", onclick: () => go(`order/${flight.number}`) }, t("select")));
  const main = el("main", {}, el("p", { className: "empty" }, t("loading")));
  setTimeout(() => {
    if (!main.isConnected) return;
    main.replaceChildren(el("h2", {}, route(state)), el("ul", {}, ...FLIGHTS.filter((flight) => flight.direct || !state.directOnly).map(card)));
    if (!state.noticed) announce(t("notice"), t("noticeText"), t("gotIt"));
    update({ noticed: true }, false);
  }, 400);
  return [header(t("flights")), main];
}

function order(number) {
  const flight = FLIGHTS.find((one) => one.number === number);
  const name = el("input", { placeholder: t("nameHint") });
  const digits = () => phone.value.replace(/\D/g, "").slice(0, 11);
  const phone = el("input", { type: "tel", placeholder: t("phoneHint"), oninput: () => (phone.value = digits().replace(/^(\d{3})(\d{1,4})(\d*)/, "$1 $2 $3").trim()) });
  const price = () => fareOf(flight) + (insurance.checked ? INSURANCE : 0);
  const insurance = el("input", { type: "checkbox", onchange: () => (total.textContent = `¥${price()}`) });
  const total = el("span", { className: "fare" }, `¥${price()}`);
  const agree = el("input", { type: "checkbox", onchange: () => (submit.disabled = !agree.checked) });
  const place = () => {
    if (!name.value.trim()) return toast(t("needName"));
    if (!/^1\d{10}$/.test(digits())) return toast(t("badPhone"));
    update({ trips: [...state.trips, { number, from: state.from, to: state.to, passenger: name.value.trim(), price: price() }] }, false);
    go("trips");
    toast(t("booked"));
  };
  const submit = el("button", { className: "primary", disabled: true, onclick: place }, t("submit"));
  return [header(t("order")), el("main", {},
    el("section", { className: "card" }, el("h2", {}, route(state)), el("small", {}, `${number} · ${flight.departs} · ${t(state.cabin)}`)),
    el("section", { className: "card" }, row(t("name"), name), row(t("phone"), phone), row(t("insurance"), insurance),
      el("div", { className: "row" }, el("span", {}, t("total")), total), el("label", { className: "terms" }, agree, t("agree")), submit))];
}

function trips() {
  const cancel = (trip) => {
    if (!confirm(t("sure"))) return;
    update({ trips: state.trips.filter((other) => other !== trip) });
    toast(t("cancelled"));
  };
  const card = (trip) => el("li", { className: "card" }, el("h2", {}, route(trip)),
    el("div", { className: "row" }, el("span", {}, trip.number), el("span", { className: "fare" }, `¥${trip.price}`)),
    el("div", { className: "row" }, el("span", {}, t("passenger")), el("span", {}, trip.passenger)),
    el("button", { className: "quiet", onclick: () => cancel(trip) }, t("cancel")));
  return topLevel(t("myTrips"), "trips", state.trips.length > 0 ? el("ul", {}, ...state.trips.map(card)) : el("p", { className: "empty" }, t("noTrips")));
}

const page = document.body.appendChild(el("div"));

function draw() {
  const [name, argument] = location.hash.slice(1).split("/");
  document.documentElement.lang = state.english ? "en" : "zh-CN";
  page.replaceChildren(...({ city, flights, order, trips }[name] ?? home)(argument));
}

addEventListener("hashchange", () => {
  document.querySelector(".shade")?.remove();
  draw();
  scrollTo(0, 0);
});
draw();
