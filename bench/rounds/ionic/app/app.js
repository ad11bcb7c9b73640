const $ = (id) => document.getElementById(id);
const icons = { Travel: "car", Meals: "restaurant", Lodging: "bed", Office: "briefcase" };
const colors = { Draft: "medium", Pending: "warning", Paid: "success" };
const orders = {
  "Newest first": (a, b) => b.date.localeCompare(a.date),
  "Oldest first": (a, b) => a.date.localeCompare(b.date),
  "Highest amount": (a, b) => b.amount - a.amount,
};
let expenses = [
  ["Airport taxi", 42.5, "Travel", "18", "Draft"],
  ["Client lunch", 86, "Meals", "17", "Draft"],
  ["Harbour Hotel", 360, "Lodging", "14", "Pending"],
  ["Train to Boston", 119, "Travel", "12", "Pending"],
  ["Printer paper", 12.75, "Office", "10", "Draft"],
  ["Team lunch", 134.25, "Meals", "07", "Paid"],
  ["Parking", 18, "Travel", "06", "Paid"],
  ["USB-C cable", 9.5, "Office", "05", "Pending"],
  ["Flight to Denver", 248, "Travel", "03", "Paid"],
  ["Coffee beans", 20, "Office", "01", "Paid"],
].map(([title, amount, category, day, status]) => ({ title, amount, category, status, date: `2025-03-${day}` }));
let order = "Newest first", days = 2, editing = null;

await Promise.all(["ion-select", "ion-range", "ion-segment", "ion-searchbar"].map((tag) => customElements.whenDefined(tag)));

const money = (n) => $("currency").value + n.toFixed(2);
const sum = (list) => list.reduce((total, e) => total + e.amount, 0);
const drafts = () => expenses.filter((e) => e.status === "Draft");

async function present(tag, props) {
  const overlay = Object.assign(document.createElement(tag), props);
  document.querySelector("ion-app").append(overlay);
  await overlay.present();
  await overlay.onDidDismiss();
  overlay.remove();
}
const toast = (message, buttons) =>
  present("ion-toast", { message, buttons, duration: 4000, position: "bottom", positionAnchor: document.querySelector("ion-tab-bar") });
const cancel = { text: "Cancel", role: "cancel" };

function row(expense) {
  const date = new Date(expense.date + "T12:00").toLocaleDateString("en-US", { month: "short", day: "numeric" });
  const item = document.createElement("ion-item-sliding");
  item.innerHTML = `
    <ion-item button>
      <ion-icon slot="start" name="${icons[expense.category]}"></ion-icon>
      <ion-label><h2></h2><p>${date} · ${money(expense.amount)}${expense.billable ? " · Billable" : ""}</p></ion-label>
      <ion-badge slot="end" color="${colors[expense.status]}">${expense.status}</ion-badge>
    </ion-item>
    <ion-item-options side="end">
      ${expense.status === "Draft" ? '<ion-item-option class="submit">Submit</ion-item-option>' : ""}
      <ion-item-option class="delete" color="danger"><ion-icon slot="icon-only" name="trash"></ion-icon></ion-item-option>
    </ion-item-options>`;
  item.querySelector("h2").textContent = expense.title;
  item.querySelector("ion-item").onclick = () => edit(expense);
  item.querySelector(".submit")?.addEventListener("click", () => submit([expense]));
  item.querySelector(".delete").onclick = () => present("ion-alert", {
    header: "Delete expense?",
    message: `${expense.title} will be removed.`,
    buttons: [cancel, { text: "Delete", role: "destructive", handler: () => { remove([expense]); } }],
  });
  return item;
}

function render() {
  const query = ($("search").value || "").toLowerCase(), status = $("status").value;
  const shown = expenses.filter((e) => e.title.toLowerCase().includes(query) && (status === "All" || e.status === status));
  $("list").replaceChildren(...shown.sort(orders[order]).map(row));
  $("summary").textContent = `${shown.length} ${shown.length === 1 ? "expense" : "expenses"} · Total ${money(sum(shown))}`;
  $("empty").hidden = shown.length > 0;
  $("drafts").textContent = drafts().length;

  const limit = Number($("limit").value), spent = sum(expenses);
  $("remaining").textContent = spent > limit ? `Over budget by ${money(spent - limit)}` : money(limit - spent);
  $("spent").textContent = `Spent ${money(spent)} of ${money(limit)}`;
  $("used").value = Math.min(1, spent / limit);
  $("days").textContent = days;
  $("fewer").disabled = days === 0;
  $("allowance").textContent = money(days * 35);
  $("categories").innerHTML = Object.keys(icons).map((name) => `
    <ion-item><ion-icon slot="start" name="${icons[name]}"></ion-icon><ion-label>${name}</ion-label>
    <ion-note slot="end">${money(sum(expenses.filter((e) => e.category === name)))}</ion-note></ion-item>`).join("");
}

function submit(list) {
  list.forEach((e) => (e.status = "Pending"));
  render();
  toast(`${list.length === 1 ? list[0].title : list.length + " expenses"} sent for approval`);
}

function remove(list) {
  expenses = expenses.filter((e) => !list.includes(e));
  render();
  toast(`${list.length === 1 ? "Expense" : list.length + " expenses"} deleted`,
    [{ text: "Undo", handler: () => { expenses.push(...list); render(); } }]);
}

function edit(expense) {
  editing = expense;
  const values = { title: "", amount: "", category: "Travel", notes: "", date: "2025-03-20", ...expense };
  for (const field of ["title", "amount", "category", "notes", "date"]) $(field).value = values[field];
  $("billable").checked = Boolean(values.billable);
  $("heading").textContent = expense ? "Edit expense" : "New expense";
  $("error").textContent = "";
  $("form").present();
}

$("add").onclick = () => edit(null);
$("cancel").onclick = () => $("form").dismiss();
$("save").onclick = async () => {
  const title = $("title").value.trim(), amount = Number($("amount").value);
  $("error").textContent = !title ? "Title is required" : !(amount > 0) ? "Amount must be greater than zero" : "";
  if ($("error").textContent) return;
  const values = { title, amount, category: $("category").value, notes: $("notes").value,
    billable: $("billable").checked, date: $("date").value.slice(0, 10) };
  if (editing) Object.assign(editing, values);
  else expenses.push({ ...values, status: "Draft" });
  render();
  await $("form").dismiss();
  toast(editing ? "Changes saved" : "Expense added");
};
$("sort").onclick = () => present("ion-action-sheet", {
  header: "Sort by",
  buttons: [...Object.keys(orders).map((text) => ({ text, handler: () => { order = text; render(); } })), cancel],
});
$("more").onclick = () => present("ion-action-sheet", {
  buttons: [
    { text: "Submit all drafts", icon: "send", handler: () => { submit(drafts()); } },
    { text: "Export as CSV", icon: "download", handler: () => { toast("Export will be emailed to you"); } },
    { text: "Clear paid expenses", icon: "trash", role: "destructive",
      handler: () => { remove(expenses.filter((e) => e.status === "Paid")); } },
    { ...cancel, icon: "close" },
  ],
});
$("team").onclick = () => present("ion-alert", {
  header: "Rename team",
  inputs: [{ name: "team", placeholder: "Team name", value: $("team-name").textContent }],
  buttons: [cancel, { text: "Rename", handler: ({ team }) => { $("team-name").textContent = team; } }],
});
$("fewer").onclick = () => { days--; render(); };
$("extra").onclick = () => { days++; render(); };
$("digest").addEventListener("ionChange", (event) => ($("digest-days").disabled = !event.detail.checked));
for (const id of ["search", "limit"]) $(id).addEventListener("ionInput", render);
for (const id of ["status", "currency"]) $(id).addEventListener("ionChange", render);
render();
