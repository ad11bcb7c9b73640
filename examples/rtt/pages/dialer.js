// Makes a page a phone's dialer. Its markup says what is what:
//   data-when="ended voice rtt"  shown only in those states of the call
//   data-signal="call"           a tap sends that: call, upgrade, downgrade or hang up
//   data-opens="ID"              a tap shows or hides that element, which any signal hides again
//   data-key                     a tap adds its text to the input that has data-number
//   data-text                    the input whose characters go out as they are typed; Enter or data-signal="line" ends the line
//   data-shows="number"          holds that: number, sent, received or clock. It is hidden while it is empty
const all = (selector) => [...document.querySelectorAll(selector)];
const number = document.querySelector("[data-number]");
const text = document.querySelector("[data-text]");
let queue = Promise.resolve();
let connectedAt = 0;
let line = "";

function draw({ call }) {
  connectedAt = call.mode === "ended" ? 0 : connectedAt || Date.now();
  const values = { ...call, clock: connectedAt ? new Date(Date.now() - connectedAt).toISOString().slice(14, 19) : "" };
  if (connectedAt) number.value = "";
  for (const one of all("[data-when]")) one.hidden = !one.dataset.when.split(" ").includes(call.mode);
  for (const one of all("[data-shows]")) {
    if (one.textContent !== values[one.dataset.shows]) one.textContent = values[one.dataset.shows];
    one.hidden = !one.textContent;
  }
}

const send = (message) => (queue = queue.then(() => fetch("/", { method: "POST", body: JSON.stringify(message) })).then((reply) => reply.json()).then(draw));

function signal(what) {
  for (const opener of all("[data-opens]")) document.getElementById(opener.dataset.opens).hidden = true;
  if (what === "line") text.value = line = "";
  else document.activeElement.blur();
  send({ signal: what, value: number.value });
}

for (const one of all("[data-signal]")) one.onclick = () => signal(one.dataset.signal);
for (const one of all("[data-key]")) one.onclick = () => (number.value += one.textContent.trim()[0]);
for (const one of all("[data-opens]")) one.onclick = () => document.getElementById(one.dataset.opens).toggleAttribute("hidden");
text.oninput = () => {
  for (const value of text.value.startsWith(line) ? text.value.slice(line.length) : "\b") send({ signal: "character", value });
  line = text.value;
};
text.onkeydown = (event) => { if (event.key === "Enter") signal("line"); };
document.head.insertAdjacentHTML("beforeend", "<style>[hidden] { display: none !important }</style>");
setInterval(() => send({}), 200);
