'use strict';
const $ = s => document.querySelector(s);
function h(spec, ...kids) {
  const [tag, ...classes] = spec.split('.');
  const el = document.createElement(tag || 'div');
  el.className = classes.join(' ');
  const props = kids[0]?.constructor === Object ? kids.shift() : {};
  el.append(...kids.flat(9).filter(k => k || k === 0));
  return Object.assign(el, props);
}
const STATUSES = ['Open', 'Pending', 'Resolved'], PRIORITIES = ['Low', 'Normal', 'High', 'Urgent'], TEAMS = ['Tier 1', 'Tier 2', 'Billing', 'Platform'];
const SUBJECTS = ['Cannot reset password', 'Invoice shows wrong tax rate', 'Export stops at 90%', 'Webhook delivered twice', 'Request for more seats', 'Dashboard loads slowly', 'Emails land in spam', 'Calendar is off by one hour', 'Attachment will not upload', 'Question about data retention', 'Mobile app shows old data'];
const customers = ['Amber', 'Birch', 'Cobalt', 'Dune', 'Elm', 'Fjord', 'Granite'].flatMap((a, i) => ['Freight', 'Studio', 'Foods'].map((b, j) => ({
  id: i * 3 + j, name: `${a} ${b}`, plan: ['Starter', 'Team', 'Enterprise'][(i + j) % 3], seats: 5 + (i * 31 + j * 17) % 140,
  contacts: [{ name: 'Front office', email: `office@${a}-${b}.example`.toLowerCase() }],
})));
const tickets = Array.from({ length: 137 }, (_, i) => ({
  id: 4937 - i, subject: SUBJECTS[i * 7 % 11], customer: customers[i * 5 % 21], status: STATUSES[[0, 0, 1, 0, 2][i % 5]],
  priority: PRIORITIES[(i * 3 + (i >> 2)) % 4], team: TEAMS[i % 4], age: `${1 + i * 2}h ago`, replies: [], minutes: 15 + i % 4 * 10,
}));
const macros = ['Ask for a screenshot', 'Confirm the fix', 'Escalation notice', 'Close after no reply'].map(name => ({ name, text: `Thanks for getting in touch. (${name})` }));
const rules = [{ name: 'Route new tickets', trigger: 'Ticket created', team: 'Tier 1', on: true }, { name: 'Escalate breaches', trigger: 'SLA breached', team: 'Tier 2', on: false }];
const articles = SUBJECTS.map((title, id) => ({ id, title: 'Troubleshooting: ' + title, views: 90 + id * 313 % 900, live: id % 4 !== 3 }));
const S = { signedIn: true, query: '', status: 'All statuses', priority: 'All priorities', page: 0, picked: new Set(), range: 'Last 7 days', workspace: 'Harbor Support', tabs: {}, flags: {} };

let toastTimer;
function toast(text) { $('#toast').textContent = text; clearTimeout(toastTimer); toastTimer = setTimeout(() => { $('#toast').textContent = ''; }, 2400); }
const close = () => $('#layer').replaceChildren();
const layer = (cls, child) => $('#layer').replaceChildren(h(cls, { onclick(e) { if (e.target === e.currentTarget) close(); } }, child));
const dialog = (title, ...body) => layer('.mask', h('.dialog', { role: 'dialog' }, h('h3', title), body));
const button = (text, onclick, cls = '') => h('button' + cls, { type: 'button', onclick }, text);
const info = (title, ...body) => dialog(title, body, h('.bar.end', button('Close', close)));
const ask = (title, text, verb, then) => dialog(title, h('p', text), h('.bar.end', button('Cancel', close), button(verb, () => { close(); then(); }, '.primary')));
const menu = items => e => {
  const r = e.currentTarget.getBoundingClientRect(), entries = Object.entries(items);
  layer('.mask.clear', h('.menu', { style: `left:${r.right - 190}px;top:${Math.min(r.bottom + 4, innerHeight - entries.length * 37 - 16)}px` },
    entries.map(([text, fn]) => h('.item', { onclick() { close(); fn(); } }, text))));
};
const go = to => { location.hash = '#/' + to; };
const done = text => { close(); render(); toast(text); };
const set = values => { Object.assign(S, values); render(); };
const badge = text => h('span.badge.' + text, text);
const title = (text, ...actions) => h('.bar', h('h1.grow', text), actions);
const select = (label, options, value, change) => h('select', { ariaLabel: label, value, onchange(e) { change(e.target.value); } }, options.map(o => h('option', o)));
const toggle = (obj, key) => h('.switch' + (obj[key] ? '.on' : ''), { onclick() { obj[key] = !obj[key]; done('Saved'); } });
const table = (heads, items, cells, open) => h('table', h('thead', h('tr', heads.map(t => h('th', t)))), h('tbody', items.length
  ? items.map(item => h(open ? 'tr.clickable' : 'tr', { onclick: open ? e => { if (!e.target.closest('input,button')) open(item); } : null }, cells(item).map(c => h('td', c))))
  : h('tr', h('td.muted', { colSpan: heads.length }, 'Nothing to show'))));
const ticketTable = items => table(['ID', 'Subject', 'Status', 'Updated'], items, t => ['#' + t.id, t.subject, badge(t.status), t.age], t => go('ticket/' + t.id));
const chart = seed => h('.chart', Array.from({ length: 12 }, (_, i) => { const n = 22 + (i * i * 7 + seed * 13 + i * seed) % 75; return h('', { style: `height:${n}%` }, n); }));
function tabs(key, panes) {
  const current = S.tabs[key] || Object.keys(panes)[0];
  return [h('.tabs', Object.keys(panes).map(t => h(t === current ? '.tab.on' : '.tab', { onclick() { S.tabs[key] = t; render(); } }, t))), panes[current]()];
}
// A field is [name, label, input type or list of options, initial value].
function form(fields, verb, submit, extra) {
  const inputs = fields.map(([name, , type = 'text', value]) => Array.isArray(type) ? h('select', { name, value: value || type[0] }, type.map(o => h('option', o)))
    : type === 'area' ? h('textarea', { name, rows: 3, value: value || '' }) : h('input', { name, type, value: value || '' }));
  return h('form', { noValidate: true, onsubmit(e) {
    e.preventDefault();
    const values = {};
    const problems = inputs.map((el, i) => {
      const v = values[el.name] = el.value.trim();
      return el.nextSibling.textContent = !v ? `${fields[i][1]} is required` : el.type === 'email' && !/^\S+@\S+\.\S+$/.test(v) ? 'Enter a valid email address' : el.type === 'number' && !(v > 0) ? 'Enter a number greater than zero' : '';
    });
    if (!problems.some(Boolean)) submit(values);
  } }, inputs.map((el, i) => h('label.field', fields[i][1], el, h('span.error'))), h('.bar.end', extra, h('button.primary', verb)));
}
const formDialog = (name, fields, verb, submit) => dialog(name, form(fields, verb, submit, button('Cancel', close)));

function newTicket() {
  formDialog('New ticket', [['subject', 'Subject'], ['customer', 'Customer', customers.map(c => c.name)], ['priority', 'Priority', PRIORITIES, 'Normal'], ['text', 'Description', 'area']], 'Create ticket', v => {
    tickets.unshift({ ...v, id: tickets[0].id + 1, customer: customers.find(c => c.name === v.customer), status: 'Open', team: TEAMS[0], age: 'just now', replies: [], minutes: 0 });
    done('Ticket created'); go('ticket/' + tickets[0].id);
  });
}
function wizard(step = 0, draft = {}) {
  const steps = [[['name', 'Rule name', 'text', draft.name]], [['trigger', 'When', ['Ticket created', 'Customer replied', 'SLA breached'], draft.trigger]],
    [['team', 'Assign to', TEAMS, draft.team], ['email', 'Notify email', 'email', draft.email]], []];
  dialog(`New automation: step ${step + 1} of 4`, h('.tabs', ['Name', 'Trigger', 'Action', 'Review'].map((t, i) => h(i === step ? 'b' : 'span.muted', `${i + 1}. ${t}`))),
    step === 3 && h('p', `${draft.name}: on "${draft.trigger}", assign to ${draft.team} and notify ${draft.email}.`),
    form(steps[step], step === 3 ? 'Create rule' : 'Next', async values => {
      if (step < 3) return wizard(step + 1, { ...draft, ...values });
      rules.push({ ...draft, on: false }); close(); render();
      throw new TypeError('rule.conditions is not iterable [CRASH-helpdesk-4]');
    }, [button('Cancel', close), step > 0 && button('Back', () => wizard(step - 1, draft))]));
}
function editMacro(m) {
  formDialog(m ? 'Edit macro' : 'New macro', [['name', 'Name', 'text', m?.name], ['text', 'Reply text', 'area', m?.text]], 'Save', v => { if (m) Object.assign(m, v); else macros.push(v); done('Macro saved'); });
}
function setStatus(t, status) {
  const undoing = t.resolvedHere && status !== 'Resolved';
  Object.assign(t, { status, resolvedHere: status === 'Resolved' }); render();
  if (undoing) throw new TypeError("Cannot read properties of null (reading 'resume') [CRASH-helpdesk-7]");
  toast(`Ticket marked ${status.toLowerCase()}`);
}
function rebuildIndex() {
  let cursor = 0;
  while (cursor < tickets.length) cursor = (cursor + 1) % tickets.length; // CRASH-helpdesk-3
}
const setting = (name, text, control) => h('.card.bar', h('.grow', h('h3', name), h('.muted', text)), control);
const flag = (name, text) => setting(name, text, toggle(S.flags, name));
const missing = () => h('.card', 'This page does not exist.');

const PAGES = {
  dashboard: () => [title('Dashboard'), h('.bar', STATUSES.map(s => h('.card.stat.clickable', { onclick() { S.status = s; S.page = 0; go('tickets'); } }, `${s} tickets`, h('b', tickets.filter(t => t.status === s).length)))),
    h('.card', h('h3', 'Tickets by hour'), chart(3)), h('h3', 'Recently updated'), ticketTable(tickets.slice(0, 6))],
  tickets() {
    const hits = tickets.filter(t => ['All statuses', t.status].includes(S.status) && ['All priorities', t.priority].includes(S.priority) && `${t.id} ${t.subject} ${t.customer.name}`.toLowerCase().includes(S.query.toLowerCase()));
    const pages = Math.max(1, Math.ceil(hits.length / 25));
    S.page = Math.min(S.page, pages - 1);
    const bulk = change => () => { S.picked.forEach(t => Object.assign(t, change)); const n = S.picked.size; S.picked.clear(); done(`${n} updated`); };
    const query = h('input', { type: 'search', placeholder: 'Search tickets', value: S.query });
    return [title('Tickets'), h('form.bar', { onsubmit(e) { e.preventDefault(); set({ query: query.value.trim(), page: 0 }); } }, query, h('button', 'Search'),
      select('Status', ['All statuses', ...STATUSES], S.status, status => set({ status, page: 0 })), select('Priority', ['All priorities', ...PRIORITIES], S.priority, priority => set({ priority, page: 0 })),
      h('span.link', { onclick: () => set({ query: '', status: 'All statuses', priority: 'All priorities' }) }, 'Reset filters'), h('.grow'),
      S.picked.size > 0 && button(`Bulk actions (${S.picked.size})`, menu({ 'Mark pending': bulk({ status: 'Pending' }), 'Mark urgent': bulk({ priority: 'Urgent' }), 'Assign to Tier 2': bulk({ team: 'Tier 2' }) }))),
    table(['', 'ID', 'Subject', 'Customer', 'Status', 'Priority', 'Team', 'Updated'], hits.slice(S.page * 25, S.page * 25 + 25), t => [
      h('input', { type: 'checkbox', ariaLabel: 'Select ticket', checked: S.picked.has(t), onchange() { if (!S.picked.delete(t)) S.picked.add(t); render(); } }),
      '#' + t.id, t.subject, t.customer.name, badge(t.status), badge(t.priority), t.team, t.age], t => go('ticket/' + t.id)),
    h('.bar.end', h('span.muted', `${hits.length} tickets, page ${S.page + 1} of ${pages}`), h('button', { disabled: !S.page, onclick: () => set({ page: S.page - 1 }) }, 'Previous'), h('button', { disabled: S.page === pages - 1, onclick: () => set({ page: S.page + 1 }) }, 'Next'))];
  },
  ticket(id) {
    const t = tickets.find(x => x.id === +id);
    if (!t) return missing();
    const more = menu({
      'Mark pending': () => setStatus(t, 'Pending'),
      [t.watched ? 'Stop watching' : 'Watch']() { t.watched = !t.watched; done(t.watched ? 'Watching this ticket' : 'No longer watching'); },
      'Log time': () => formDialog('Log time', [['minutes', 'Minutes', 'number'], ['note', 'Work done', 'area']], 'Save entry', () => { close(); throw new TypeError('entry.minutes.toFixed is not a function [CRASH-helpdesk-5]'); }),
      'View original message': () => info('Original message', h('p', `From: ${t.customer.contacts[0].email}`), h('p', `Subject: ${t.subject}`),
        h('span.link', { onclick() { throw new TypeError('Cannot convert undefined or null to object [CRASH-helpdesk-1]'); } }, 'Show full headers')),
    });
    return [h('p', h('a.link', { href: '#/tickets' }, '‹ All tickets')), title(`#${t.id} ${t.subject}`, badge(t.status), t.status === 'Resolved' ? button('Reopen', () => setStatus(t, 'Open')) : button('Resolve', () => setStatus(t, 'Resolved'), '.primary'), button('More ▾', more)),
      h('.split', h('', h('.card', h('h3', t.customer.name), t.text || `Hello, we need help with this: ${t.subject.toLowerCase()}. It affects ${2 + t.id % 9} people on our team.`), t.replies.map(r => h('.card', h('h3', 'You'), r)),
        h('.card', form([['text', 'Reply', 'area']], 'Send reply', v => { t.replies.push(v.text); done('Reply sent'); }, macros.length > 0 && button('Insert macro', menu(Object.fromEntries(macros.map(m => [m.name, () => { $('main textarea').value = m.text; }]))))))),
      h('.card', h('label.field', 'Priority', select('Priority', PRIORITIES, t.priority, v => { t.priority = v; done('Priority changed'); })), h('label.field', 'Team', select('Team', TEAMS, t.team, v => { t.team = v; done('Ticket reassigned'); })),
        h('p.muted', `Time logged: ${t.minutes} min`), h('a.link', { href: '#/customer/' + t.customer.id }, 'View customer')))];
  },
  customers: () => [title('Customers'), table(['Company', 'Plan', 'Seats', 'Tickets'], customers, c => [c.name, badge(c.plan), c.seats, tickets.filter(t => t.customer === c).length], c => go('customer/' + c.id))],
  customer(id) {
    const c = customers[id];
    if (!c) return missing();
    return [title(c.name, badge(c.plan)), tabs('customer', {
      Tickets: () => ticketTable(tickets.filter(t => t.customer === c)),
      Contacts: () => [table(['Name', 'Email'], c.contacts, p => [p.name, p.email]), h('.bar.end', button('Add contact', () => formDialog('Add contact', [['name', 'Full name'], ['email', 'Email', 'email'], ['role', 'Role', ['User', 'Admin', 'Finance']]], 'Save contact', v => {
        c.contacts.push(v); close(); render();
        throw new TypeError("Cannot read properties of undefined (reading 'domains') [CRASH-helpdesk-6]");
      }), '.primary'))],
      Notes: () => h('.card', form([['note', 'Account note', 'area', c.note]], 'Save note', v => { c.note = v.note; done('Note saved'); })),
    })];
  },
  knowledge: () => [title('Knowledge base'), table(['Article', 'State', 'Views'], articles, a => [a.title, badge(a.live ? 'Published' : 'Draft'), a.views], a => dialog(a.title,
    h('p', 'Ask when the problem began, check the account for recent changes, then try to reproduce it. Escalate to Tier 2 if it persists.'),
    h('.bar.end', button('Close', close), button(a.live ? 'Unpublish' : 'Publish', () => { a.live = !a.live; done('Article updated'); }, '.primary'))))],
  macros: () => [title('Macros', button('New macro', () => editMacro(), '.primary')), table(['Name', 'Reply text', ''], macros, m => [m.name, m.text, button('···', menu({
    Edit: () => editMacro(m),
    Duplicate() { macros.push({ ...m, name: m.name + ' (copy)', copy: true }); done('Macro duplicated'); },
    Delete: () => ask('Delete macro', `"${m.name}" will no longer be available.`, 'Delete', () => {
      macros.splice(macros.indexOf(m), 1); render();
      if (m.copy) throw new TypeError("Cannot read properties of undefined (reading 'usage') [CRASH-helpdesk-8]");
      toast('Macro deleted');
    }),
  }))])],
  automations: () => [title('Automations', button('New automation', () => wizard(), '.primary')), table(['Rule', 'Trigger', 'Assigns to', 'Active'], rules, r => [r.name, r.trigger, r.team, toggle(r, 'on')])],
  reports() {
    const pane = (name, seed) => () => [h('.bar', h('h3.grow', name), select('Date range', ['Last 7 days', 'Last 30 days', 'Last quarter', 'This year'], S.range, range => {
      if (S.tabs.reports === 'SLA' && range === 'Last quarter') throw new RangeError('Invalid array length [CRASH-helpdesk-2]');
      set({ range });
    })), h('.card', chart(seed + S.range.length)), table(['Team', name], TEAMS, t => [t, 60 + (TEAMS.indexOf(t) * 11 + seed * S.range.length) % 39])];
    return [title('Reports'), tabs('reports', { Volume: pane('Tickets received', 1), Satisfaction: pane('Positive ratings (%)', 5), SLA: pane('Answered in time (%)', 9) })];
  },
  settings: () => [title('Settings'), tabs('settings', {
    General: () => h('.card', form([['workspace', 'Workspace name', 'text', S.workspace]], 'Save changes', v => { set(v); toast('Settings saved'); })),
    Notifications: () => [flag('New ticket alerts', 'Notify me when my team gets a ticket.'), flag('Daily digest', 'A summary every morning.'), flag('SLA warnings', 'Thirty minutes before a breach.')],
    Data: () => [flag('Archive old tickets', 'After a year without activity.'), flag('Redact card numbers', 'Mask them in incoming messages.'), flag('Keep attachments', 'Retain files on archived tickets.'), flag('Audit trail', 'Record every change to a ticket.'), flag('Spam filter', 'Hold suspicious messages for review.'),
      setting('Storage', 'Space used by this workspace.', button('View usage', () => info('Storage', h('p', '3.2 GB of 20 GB used.')))), setting('Export', 'Prepare an archive of all tickets.', button('Request export', () => toast('Export queued'))),
      setting('Search index', 'Use this if results look out of date.', button('Rebuild search index', rebuildIndex))],
  })],
};

const NAV = { dashboard: 'Dashboard', tickets: 'Tickets', customers: 'Customers', knowledge: 'Knowledge base', macros: 'Macros', automations: 'Automations', reports: 'Reports', settings: 'Settings' };
const clock = h('span.muted');
const tick = () => { clock.textContent = new Date().toLocaleTimeString('en-GB'); };
function render(fresh) {
  if (!S.signedIn) return $('#app').replaceChildren(h('.mask', h('.dialog', h('h3', 'You are signed out'), button('Sign in again', () => set({ signedIn: true }), '.primary'))));
  const [name, arg] = (location.hash.slice(2) || 'dashboard').split('/');
  const scroll = fresh ? 0 : $('main')?.scrollTop || 0;
  $('#app').replaceChildren(h('aside', h('h2', 'Harbor Desk'), Object.entries(NAV).map(([key, text]) => h(key.startsWith(name) ? 'a.on' : 'a', { href: '#/' + key }, text))),
    h('header', h('b.grow', S.workspace), clock, button('New ticket', newTicket, '.primary'), h('.avatar', { title: 'Account', onclick: menu({
      Preferences() { S.tabs.settings = 'Notifications'; go('settings'); render(); },
      About: () => info('Harbor Desk', h('p', 'Version 5.2.0')),
      'Sign out': () => ask('Sign out', 'Sign out of this workspace?', 'Sign out', () => set({ signedIn: false })),
    }) }, 'AD')), h('main', [(PAGES[name] || missing)(arg)]));
  $('main').scrollTop = scroll;
}
addEventListener('hashchange', () => { close(); render(true); });
addEventListener('keydown', e => { if (e.key === 'Escape') close(); });
setInterval(tick, 1000);
tick();
render(true);
