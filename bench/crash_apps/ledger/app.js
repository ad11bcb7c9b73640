// Pocket Ledger: a stack of screens built from DOM nodes; the address never changes.
(() => {
'use strict';
function h(spec, props, ...kids) {
  const [tag, ...classes] = spec.split('.'), el = document.createElement(tag || 'div');
  el.className = classes.join(' ');
  for (const [k, v] of Object.entries(props || {})) {
    if (k.startsWith('on')) el.addEventListener(k.slice(2), v);
    else if (v !== false && v != null) el.setAttribute(k, v);
  }
  el.append(...kids.flat(9).filter(k => k != null && k !== false));
  return el;
}
const GLYPHS = { menu: 'M4 6h16M4 12h16M4 18h16', back: 'M19 12H5l6-6M5 12l6 6', more: 'M12 4v2M12 11v2M12 18v2', plus: 'M12 5v14M5 12h14', prev: 'M15 6l-6 6 6 6', next: 'M9 6l6 6-6 6', Home: 'M4 11l8-7 8 7v9H4z', Activity: 'M3 12h4l3-7 4 14 3-7h4', Budgets: 'M3 7h18v13H3zM3 7l13-3v3M16 14h2', Goals: 'M6 21V4h12l-3 4 3 4H6' };
function glyph(name) { const el = h('span', { style: 'display:flex' }); el.innerHTML = `<svg viewBox="0 0 24 24"><path d="${GLYPHS[name]}"/></svg>`; return el; }

const CATEGORIES = ['Groceries', 'Dining', 'Transport', 'Home', 'Fun'];
const MONTHS = ['January', 'February', 'March', 'April', 'May', 'June'];
const PLACES = ['Corner Market', 'Noodle Bar', 'Metro card', 'Hardware store', 'Cinema'];
const db = {
  entries: Array.from({ length: 22 }, (_, i) => ({ name: PLACES[i % 5], category: CATEGORIES[i % 5], amount: 8 + (i * 37 % 61) + .5, day: 28 - i, account: i % 3 })),
  budgets: CATEGORIES.map((name, i) => ({ name, limit: 320 - i * 30 })),
  goals: [{ name: 'Rainy-day fund', target: 3000, saved: 1850, log: ['June: 150', 'May: 200'] }, { name: 'New bicycle', target: 800, saved: 240, log: ['June: 40'] }],
  accounts: [{ name: 'Everyday', balance: 2410.2 }, { name: 'Savings', balance: 6200 }, { name: 'Cash', balance: 85 }],
  recurring: [{ name: 'Rent', amount: 950, every: 'Monthly' }, { name: 'Gym', amount: 29, every: 'Monthly' }],
  prefs: { currency: 'USD', cents: true, alerts: true, week: 'Monday' },
};
const ui = { stack: [['Home']], overlay: null, filter: 'All', report: 'Spending', month: 5, out: false };
const money = n => n.toLocaleString('en-US', { style: 'currency', currency: db.prefs.currency, minimumFractionDigits: 0 + 2 * db.prefs.cents, maximumFractionDigits: 2 * db.prefs.cents });
const spent = c => db.entries.filter(e => !c || e.category === c).reduce((n, e) => n + e.amount, 0);
const navigate = stack => { ui.stack = stack; ui.overlay = null; draw(); scrollTo(0, 0); };
const push = (...screen) => navigate([...ui.stack, screen]);
const pop = () => navigate(ui.stack.slice(0, -1));
const set = (o, k, v) => { o[k] = v; draw(); };
const close = () => set(ui, 'overlay', null);
const show = (kind, ...kids) => set(ui, 'overlay', h('.scrim', { onclick: e => { if (e.target === e.currentTarget) close(); } }, h('.panel.' + kind, null, kids)));
let snackTimer;
function snack(text) { const el = document.getElementById('snack'); el.textContent = text; clearTimeout(snackTimer); snackTimer = setTimeout(() => { el.textContent = ''; }, 2200); }

const Icon = (name, onclick, label) => h('button.icon', { onclick, 'aria-label': label }, glyph(name));
const Cta = (text, onclick, quiet) => h('button.cta' + (quiet ? '.quiet' : ''), { onclick, type: 'button' }, text);
const Row = (title, sub, end, onclick, part) => h('.row', onclick && { onclick }, h('.dot', null, title[0]),
  h('.grow', null, title, h('small', null, sub), part != null && h('.meter', null, h('', { style: `width:${Math.min(100, part * 100)}%` }))), end);
const Hero = (label, value, sub) => h('.hero', null, h('small', null, label), h('b', null, value), h('small', null, sub));
const Seg = (key, opts) => h('.seg', null, opts.map(o => h(ui[key] === o ? '.on' : '', { onclick: () => set(ui, key, o) }, o)));
const Items = items => Object.entries(items).map(([text, run]) => h('.item', { onclick: () => { close(); run(); } }, text));
const Menu = items => Icon('more', () => show('menu', Items(items)));
const Entry = e => Row(e.name, `${e.category} · June ${e.day}${e.flag ? ' · Flagged' : ''}`, money(-e.amount), () => push('Entry', e));
const Pick = (label, opts, value, change) => h('label.field', null, label, h('select', { onchange: e => change(e.target.value) }, opts.map(o => h('option', { selected: o === value }, o))));
const Check = (label, o, k) => h('label.row', null, h('.grow', null, label), h('input', { type: 'checkbox', checked: !!o[k], onchange: e => set(o, k, e.target.checked) }));
const ask = (text, verb, run) => show('dialog', h('p', null, text), Cta(verb, () => { close(); run(); }), Cta('Cancel', close, true));
const CHECKS = {
  text: v => v ? '' : 'This field is required',
  number: v => Number(v) > 0 ? '' : 'Enter an amount greater than zero',
  email: v => /^\S+@\S+\.\S+$/.test(v) ? '' : 'Enter a valid email address',
};
function Form(fields, verb, done) {
  const parts = fields.map(([label, type, hint]) => ({ label, type, error: h('small.error'),
    input: Array.isArray(type) ? h('select', null, type.map(o => h('option', null, o))) : h('input', { type, placeholder: hint, step: type === 'number' && 'any' }) }));
  return h('form', { novalidate: '', onsubmit(e) {
    e.preventDefault();
    parts.forEach(p => { p.error.textContent = Array.isArray(p.type) ? '' : CHECKS[p.type](p.input.value.trim()); });
    if (parts.every(p => !p.error.textContent)) done(...parts.map(p => p.type === 'number' ? Number(p.input.value) : p.input.value.trim()));
  } }, parts.map(p => h('label.field', null, p.label, p.input, p.error)), h('button.cta', null, verb));
}
const prompt = (title, fields, verb, done) => show('dialog', h('h3', null, title), Form(fields, verb, (...v) => { close(); done(...v); }), Cta('Cancel', close, true));
const time = () => new Date().toLocaleTimeString('en-US');

const SCREENS = {
  Home: () => ({ title: 'Pocket Ledger', add: () => push('NewEntry'), body: [
    Hero('Total balance', money(db.accounts.reduce((n, a) => n + a.balance, 0)), ['Up to date at ', h('time', null, time())]),
    Row('Accounts', '3 accounts', '›', () => push('Accounts')), Row('Reports', `${money(spent())} spent in June`, '›', () => push('Reports')),
    h('h2', null, 'Recent'), db.entries.slice(0, 5).map(Entry)] }),
  Activity: () => ({ title: 'Activity', add: () => push('NewEntry'), body: [Seg('filter', ['All', 'Over 40', 'Flagged']),
    db.entries.filter(e => ui.filter === 'All' || (ui.filter === 'Flagged' ? e.flag : e.amount > 40)).map(Entry), h('small', null, 'No more entries this month')] }),
  NewEntry: () => ({ title: 'New expense', body: Form([['Amount', 'number', '0.00'], ['Description', 'text', 'What was it for?'], ['Category', CATEGORIES]], 'Save expense',
    (amount, name, category) => { db.entries.unshift({ name, amount, category, day: 28, account: 0 }); pop(); snack('Expense saved'); }) }),
  Entry: e => ({ title: 'Expense', action: Menu({
    Duplicate() { db.entries.unshift({ ...e }); pop(); snack('Expense duplicated'); },
    'Split with a friend': () => prompt('Split expense', [['Name', 'text', 'Who shared it?'], ['Their share', 'number', '0.00']], 'Split', () => {
      throw new TypeError("Cannot read properties of undefined (reading 'shares') [CRASH-ledger-1]");
    }),
    Delete: () => ask('Delete this expense?', 'Delete', () => { db.entries.splice(db.entries.indexOf(e), 1); pop(); snack('Expense deleted'); }),
  }), body: [Hero(e.name, money(e.amount), `June ${e.day} · ${db.accounts[e.account].name}`), Pick('Category', CATEGORIES, e.category, v => set(e, 'category', v)), Check('Flag for review', e, 'flag')] }),
  Budgets: () => ({ title: 'Budgets', body: db.budgets.map(b => Row(b.name, `${money(spent(b.name))} of ${money(b.limit)}`, '›', () => push('Budget', b), spent(b.name) / b.limit)) }),
  Budget: b => ({ title: b.name, action: Menu({
    'Change limit': () => prompt('Monthly limit', [['Amount', 'number', '0.00']], 'Save', v => set(b, 'limit', v)),
    'Match last month': () => { set(b, 'limit', 275); snack('Limit updated'); },
    'Spread over weeks'() {
      let left = b.limit, weeks = 0;
      const weekly = b.weekly || 0;
      while (left > 0) { left -= weekly; weeks++; } // CRASH-ledger-2
      snack(`Spread over ${weeks} weeks`);
    },
  }), body: [Hero('Left to spend', money(b.limit - spent(b.name)), `Limit ${money(b.limit)}`), Check('Roll over what is left', b, 'roll'), h('h2', null, 'This month'), db.entries.filter(e => e.category === b.name).map(Entry)] }),
  Goals: () => ({ title: 'Goals', add: () => push('NewGoal'), body: db.goals.map(g => Row(g.name, `${money(g.saved)} of ${money(g.target)}`, '›', () => push('Goal', g), g.saved / g.target)) }),
  NewGoal: () => ({ title: 'New goal', body: Form([['Goal name', 'text', 'Summer trip'], ['Target amount', 'number', '0.00']], 'Create goal', (name, target) => { db.goals.push({ name, target, saved: 0, log: [] }); pop(); snack('Goal created'); }) }),
  Goal: g => ({ title: g.name, body: [Hero('Set aside', money(g.saved), `Target ${money(g.target)}`),
    Cta('Set aside 25', () => { g.log.unshift('June: 25'); set(g, 'saved', g.saved + 25); }),
    Cta('See forecast', () => {
      if (!g.log.length) throw new TypeError('Reduce of empty array with no initial value [CRASH-ledger-3]');
      show('dialog', h('p', null, `About ${Math.max(0, Math.ceil((g.target - g.saved) / 120))} months to go at this pace.`), Cta('OK', close));
    }, true), h('h2', null, 'History'), g.log.map(l => Row(l, 'Contribution', ''))] }),
  Accounts: () => ({ title: 'Accounts', body: db.accounts.map((a, i) => Row(a.name, 'Tracked by hand', money(a.balance), () => push('Account', a, i))) }),
  Account: (a, i) => ({ title: a.name, body: [Hero('Balance', money(a.balance), a.checked ? 'Reviewed today' : 'Last reviewed in May'),
    h('h2', null, 'June'), db.entries.filter(e => e.account === i).map(Entry), h('h2', null, 'Manage'),
    Cta('Rename', () => prompt('Rename account', [['Name', 'text', a.name]], 'Save', v => set(a, 'name', v)), true),
    Cta('Mark as reviewed', () => { set(a, 'checked', true); snack('Marked as reviewed'); }, true),
    Cta('Show earlier months', async () => {
      if (i === 2) throw new SyntaxError('Unexpected end of JSON input [CRASH-ledger-4]');
      show('dialog', MONTHS.slice(2, 5).map((m, n) => Row(m, 'Closing balance', money(a.balance - 300 + n * 90))), Cta('OK', close));
    }, true)] }),
  Reports: () => ({ title: 'Reports', body: [Seg('report', ['Spending', 'Income', 'Net worth']),
    h('.row', null, Icon('prev', () => stepMonth(-1), 'Previous month'), h('.grow', { style: 'text-align:center' }, MONTHS[ui.month]), Icon('next', () => stepMonth(1), 'Next month')),
    h('.chart', null, [1, 2, 3, 4, 5, 6].map(n => h('', { style: `height:${25 + (n * 29 + ui.month * 17 + ui.report.length * 7) % 70}%` }))),
    h('h2', null, ui.report), (ui.report === 'Spending' ? CATEGORIES.map(c => [c, spent(c)]) : ui.report === 'Income' ? [['Salary', 3100], ['Interest', 14]] : db.accounts.map(a => [a.name, a.balance]))
      .map(([name, n]) => Row(name, MONTHS[ui.month], money(n * (.75 + ui.month / 20))))] }),
  Recurring: () => ({ title: 'Recurring', body: [db.recurring.map(r => [Row(r.name, r.every, money(r.amount)), Pick(`${r.name} repeats`, ['Weekly', 'Monthly', 'Quarterly', 'Yearly'], r.every, v => {
    if (v === 'Quarterly') { draw(); throw new RangeError('Unknown interval unit "Q" [CRASH-ledger-6]'); }
    set(r, 'every', v);
  })]), Cta('Add recurring item', () => push('NewRecurring', {}))] }),
  NewRecurring: draft => ({ title: `New item · ${draft.name ? 2 : 1} of 2`, body: !draft.name
    ? Form([['Name', 'text', 'Internet'], ['Category', CATEGORIES]], 'Next', name => set(draft, 'name', name))
    : Form([['Amount', 'number', '0.00'], ['Repeats', ['Monthly', 'Weekly', 'Yearly']]], 'Finish', async (amount, every) => {
      db.recurring.push({ ...draft, amount, every }); pop();
      throw new RangeError('Invalid time value for next occurrence [CRASH-ledger-7]');
    }) }),
  Household: () => ({ title: 'Household', body: [Row('You', 'Owner', ''), Row('Flatmate', 'Can view', ''), h('h2', null, 'Add a member'),
    Form([['Name', 'text', 'Full name'], ['Email', 'email', 'name@example.com'], ['Access', ['Can view', 'Can edit']]], 'Add member', () => {
      throw new TypeError('household.members.push is not a function [CRASH-ledger-8]');
    })] }),
  Settings: () => ({ title: 'Settings', body: [Pick('Currency', ['USD', 'EUR', 'GBP'], db.prefs.currency, v => set(db.prefs, 'currency', v)), Pick('Week starts on', ['Monday', 'Sunday'], db.prefs.week, v => set(db.prefs, 'week', v)),
    Check('Show cents', db.prefs, 'cents'), Check('Budget alerts', db.prefs, 'alerts'), Cta('Sign out', () => ask('Sign out of Pocket Ledger?', 'Sign out', () => set(ui, 'out', true)), true)] }),
};
function stepMonth(by) {
  const month = ui.month + by;
  if (month > 5) return snack('June is the latest month');
  if (month < 2) throw new TypeError("Cannot read properties of undefined (reading 'totals') [CRASH-ledger-5]");
  set(ui, 'month', month);
}
const drawer = () => show('drawer', h('h3', null, 'Pocket Ledger'), Items(Object.fromEntries(['Accounts', 'Reports', 'Recurring', 'Household', 'Settings'].map(n => [n, () => push(n)]))));

function draw() {
  const root = document.getElementById('root');
  if (ui.out) return root.replaceChildren(h('main', null, h('h2', null, 'Signed out'), Cta('Sign back in', () => { ui.out = false; navigate([['Home']]); })));
  const [name, ...args] = ui.stack.at(-1), s = SCREENS[name](...args), top = ui.stack.length === 1;
  root.replaceChildren(h('', null,
    h('header', null, top ? Icon('menu', drawer, 'Menu') : Icon('back', pop, 'Back'), h('h1', null, s.title), s.action), h('main', null, s.body),
    s.add && h('button.icon.fab', { onclick: s.add }, glyph('plus')),
    top && h('nav', null, ['Home', 'Activity', 'Budgets', 'Goals'].map(t => h(t === name ? 'button.on' : 'button', { onclick: () => navigate([[t]]) }, glyph(t), t))), ui.overlay));
}
setInterval(() => document.querySelectorAll('time').forEach(t => { t.textContent = time(); }), 1000);
draw();
})();
