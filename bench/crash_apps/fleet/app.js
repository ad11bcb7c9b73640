'use strict';
// Waypost Fleet: custom elements, native dialogs and one observable store.
const text = s => String(s).replace(/[&<>"']/g, c => `&#${c.charCodeAt(0)};`);
const store = Object.assign(new EventTarget(), {
  vehicles: Array.from({ length: 18 }, (_, i) => ({ name: `Unit ${101 + i}`, type: ['Van', 'Truck', 'Car'][i % 3], km: 18400 + i * 7310, status: i % 5 === 4 ? 'Parked' : 'Active' })),
  drivers: ['Alex', 'Sam', 'Robin', 'Jamie', 'Casey', 'Morgan'].map((name, i) => ({ name, shift: i % 2 ? 'Late' : 'Early', score: 96 - i * 3 })),
  trips: ['Harbour', 'Airport', 'Old Town', 'Retail Park', 'University', 'Riverside'].map((to, i) => ({ from: 'North depot', to, km: 14 + i * 9, state: i < 3 ? 'Planned' : 'Completed' })),
  jobs: [['Brake pads', 0], ['Oil change', 0], ['Wiper motor', 1], ['Tyre rotation', 2]].map(([name, lane], i) => ({ name, lane, unit: `Unit ${103 + i}` })),
  fills: [{ station: 'Ring Road', litres: 61 }, { station: 'Harbour Gate', litres: 48 }, { station: 'North depot', litres: 112 }],
  depots: [{ name: 'North depot', bays: 12 }, { name: 'South depot', bays: 8 }, { name: 'Harbour yard', bays: 5 }],
  prefs: { units: 'Kilometres', idle: true, digest: false },
  change(fn, message) { fn(); this.dispatchEvent(new Event('change')); if (message) toast(message); },
});
const distance = km => store.prefs.units === 'Miles' ? `${Math.round(km * .621).toLocaleString('en')} mi` : `${Math.round(km).toLocaleString('en')} km`;
const toast = message => document.querySelector('fleet-toast').show(message);

customElements.define('fleet-clock', class extends HTMLElement {
  connectedCallback() { const tick = () => { this.textContent = new Date().toLocaleTimeString('en-GB'); }; tick(); setInterval(tick, 1000); }
});
customElements.define('fleet-toast', class extends HTMLElement {
  connectedCallback() { this.attachShadow({ mode: 'open' }).innerHTML = '<style>p{position:fixed;left:24px;bottom:12px;padding:12px 20px;border-radius:6px;background:#26302b;color:#fff;pointer-events:none}p:empty{display:none}</style><p role="status"></p>'; }
  show(message) { const p = this.shadowRoot.querySelector('p'); p.textContent = message; clearTimeout(this.timer); this.timer = setTimeout(() => { p.textContent = ''; }, 2500); }
});

// Opens a dialog and resolves with its values once they are valid, or with null when dismissed.
function ask(id, heading) {
  const dialog = document.getElementById(id), form = dialog.querySelector('form');
  const clear = () => form.querySelectorAll('.error').forEach(e => e.remove());
  if (heading) form.querySelector('h2').textContent = heading;
  form.reset(); clear(); dialog.showModal();
  return new Promise(resolve => {
    dialog.onclose = () => { if (!dialog.open) resolve(null); };
    form.querySelector('[data-close]').onclick = () => dialog.close();
    form.onsubmit = e => {
      e.preventDefault(); clear();
      const bad = [...form.querySelectorAll('[required]')].filter(f => !f.validity.valid || !f.value.trim());
      bad.forEach(f => f.insertAdjacentHTML('afterend', `<small class="error">${f.value.trim() ? 'Enter a valid value' : 'Required'}</small>`));
      if (!bad.length) { resolve(Object.fromEntries(new FormData(form))); dialog.close(); }
    };
  });
}
const act = (method, arg = '') => `data-click="${method}" data-arg="${arg}"`;
const button = (label, method, arg, cls = '') => `<button class="${cls}" ${act(method, arg)}>${label}</button>`;
const head = (title, ...tools) => `<div class="head"><h1>${text(title)}</h1>${tools.join('')}</div>`;
const row = (cells, attr = '') => `<tr ${attr}>${cells.map(c => `<td>${c}</td>`).join('')}</tr>`;
const table = (heads, rows) => `<table><thead><tr>${heads.map(t => `<th>${t}</th>`).join('')}</tr></thead><tbody>${rows.join('') || row(['Nothing to show'])}</tbody></table>`;
const menu = (...items) => `<details class="menu"><summary aria-label="More">⋮</summary><div>${items.join('')}</div></details>`;
const select = (label, method, opts, value) => `<select aria-label="${label}" data-change="${method}">${opts.map(o => `<option ${o === value ? 'selected' : ''}>${o}</option>`).join('')}</select>`;
const stat = (label, value, attr = '') => `<div class="panel" ${attr}><small>${label}</small><b>${value}</b></div>`;

class View extends HTMLElement {
  paint = () => { this.innerHTML = this.html(); };
  connectedCallback() {
    this.onclick = e => { const t = e.target.closest('[data-click]'); if (t) this[t.dataset.click](t.dataset.arg); };
    this.onchange = ({ target: t }) => { if (t.dataset.change) this[t.dataset.change](t.type === 'checkbox' ? t.checked : t.value); };
    store.addEventListener('change', this.paint); this.paint();
  }
  disconnectedCallback() { store.removeEventListener('change', this.paint); }
  tabs(...names) { this.tab ||= names[0]; return `<div class="tabs" role="tablist">${names.map(n => `<span role="tab" aria-selected="${n === this.tab}" ${act('pickTab', n)}>${n}</span>`).join('')}</div>`; }
  pickTab(name) { this.tab = name; this.paint(); }
  go(hash) { location.hash = hash; }
  say(message) { toast(message); }
}
const view = (name, cls) => customElements.define('view-' + name, cls);

view('overview', class extends View {
  html() {
    return head('Overview') + `<div class="grid">${stat('Vehicles', store.vehicles.length, act('go', 'vehicles'))}${stat('Trips planned', store.trips.filter(t => t.state === 'Planned').length, act('go', 'trips'))}${stat('Open jobs', store.jobs.filter(j => j.lane < 2).length, act('go', 'workshop'))}</div><h2>Latest events</h2>` +
      table(['Vehicle', 'Event', 'When'], ['Left North depot', 'Arrived at Harbour', 'Idling for 10 minutes', 'Refuelled', 'Inspection passed'].map((e, i) => row([`<a href="#vehicle/${i}">${text(store.vehicles[i].name)}</a>`, e, `${2 + i * 7} min ago`])));
  }
});
view('vehicles', class extends View {
  type = 'All types'; query = '';
  html() {
    return head('Vehicles', `<input type="search" placeholder="Search vehicles" data-change="search" value="${text(this.query)}">`, select('Type', 'filter', ['All types', 'Van', 'Truck', 'Car'], this.type), button('Add vehicle', 'add', '', 'primary')) + table(['Name', 'Type', 'Odometer', 'Status'], this.rows());
  }
  rows() { return store.vehicles.map((v, i) => ['All types', v.type].includes(this.type) && v.name.toLowerCase().includes(this.query.toLowerCase()) ? row([text(v.name), v.type, distance(v.km), `<span class="pill">${v.status}</span>`], act('go', 'vehicle/' + i)) : ''); }
  search(query) { this.query = query; this.querySelector('tbody').innerHTML = this.rows().join('') || row(['No vehicles match']); }
  filter(type) { this.type = type; this.paint(); }
  async add() { const v = await ask('new-vehicle'); if (v) store.change(() => store.vehicles.unshift({ ...v, km: Number(v.km), status: 'Active' }), 'Vehicle added'); }
});
view('vehicle', class extends View {
  get v() { return store.vehicles[this.key] || store.vehicles[0]; }
  html() {
    const v = this.v;
    return '<a href="#vehicles">‹ All vehicles</a>' + head(v.name, menu(button(v.status === 'Active' ? 'Park vehicle' : 'Return to service', 'park'), button('Locate', 'say', 'Last seen at North depot'))) + this.tabs('Summary', 'Inspections', 'Documents', 'Telemetry') + {
      Summary: `<div class="grid">${stat('Odometer', distance(v.km))}${stat('Type', v.type)}${stat('Status', v.status)}</div>`,
      Inspections: table(['Check', 'Result'], ['Lights', 'Brakes', 'Tyres'].map(c => row([c, 'Passed']))) + button('Report a defect', 'defect'),
      Documents: table(['Document', 'Valid for', ''], ['Registration', 'Insurance', 'Emissions certificate'].map((d, i) => row([d, `${11 - i * 4} months`, menu(button('Remind me', 'say', 'Reminder set'), button('Version history', 'versions', i))]))),
      Telemetry: table(['Hour', 'Distance', 'Engine load'], Array.from({ length: 20 }, (_, i) => row([`${i + 4}:00`, distance(i * 13 % 47), `<meter value="${i * 17 % 90 / 100}"></meter>`]))) + button('Refresh readings', 'say', 'Readings are up to date') + ' ' + button('Show previous day', 'earlier'),
    }[this.tab];
  }
  park() { store.change(() => { this.v.status = this.v.status === 'Active' ? 'Parked' : 'Active'; }, 'Status updated'); }
  async defect() { if (await ask('new-defect')) throw new TypeError("Cannot read properties of undefined (reading 'inspectionId') [CRASH-fleet-1]"); }
  versions(i) { if (i === '2') throw new TypeError('revisions.at is not a function [CRASH-fleet-2]'); toast('This is the only version'); }
  earlier() { throw new RangeError('Offset is outside the bounds of the DataView [CRASH-fleet-3]'); }
});
view('drivers', class extends View {
  html() { return head('Drivers', button('Add driver', 'add', '', 'primary')) + `<div class="grid">${store.drivers.map((d, i) => `<div class="panel" ${act('go', 'driver/' + i)}><h2>${text(d.name)}</h2><small>${d.shift} shift · Safety score ${d.score}</small></div>`).join('')}</div>`; }
  async add() { const d = await ask('new-driver'); if (d) store.change(() => store.drivers.push({ ...d, shift: 'Early', score: 100 }), 'Driver added'); }
});
view('driver', class extends View {
  get d() { return store.drivers[this.key] || store.drivers[0]; }
  html() {
    return '<a href="#drivers">‹ All drivers</a>' + head(this.d.name) + this.tabs('Profile', 'Roster') + (this.tab === 'Profile'
      ? `<div class="grid">${stat('Safety score', this.d.score)}${stat('Licence class', 'C1')}${stat('Shift', this.d.shift)}</div>`
      : `<label>Shift pattern ${select('Shift pattern', 'shift', ['Early', 'Late', 'Overnight', 'Weekend'], this.d.shift)}</label>` + table(['Week', 'Shift'], [1, 2, 3, 4].map(w => row([w, this.d.shift]))));
  }
  shift(value) {
    if (value === 'Overnight') { this.paint(); throw new RangeError('Shift ends before it starts [CRASH-fleet-4]'); }
    store.change(() => { this.d.shift = value; }, 'Roster updated');
  }
});
view('trips', class extends View {
  html() {
    return head('Trips', button('Plan a trip', 'plan', '', 'primary')) + this.tabs('Planned', 'Completed') + table(['From', 'To', 'Distance', ''], store.trips.map((t, i) => t.state !== this.tab ? '' :
      row([t.from, t.to, distance(t.km), t.state === 'Planned' ? button('Mark completed', 'finish', i) : button('Plan again', 'repeat', i)])));
  }
  async plan() { if (await ask('trip-route') && await ask('trip-load')) throw new Error('Route has no legs to assign the load to [CRASH-fleet-5]'); }
  async finish(i) { if (await ask('confirm', 'Mark this trip as completed?')) store.change(() => { store.trips[i].state = 'Completed'; }, 'Trip completed'); }
  repeat(i) { store.change(() => store.trips.push({ ...store.trips[i], state: 'Planned' }), 'Added to planned trips'); }
});
view('workshop', class extends View {
  html() {
    return head('Workshop') + `<div class="grid">${['To do', 'In progress', 'Done'].map((name, lane) => `<div class="lane"><h2>${name}</h2>${store.jobs.map((j, i) => j.lane !== lane ? '' :
      `<div class="panel"><div>${j.name}<small>${j.unit}</small></div>${lane > 0 ? button('←', 'back', i) : ''}${lane < 2 ? button('→', 'forward', i) : ''}</div>`).join('')}</div>`).join('')}</div>`;
  }
  forward(i) { const j = store.jobs[i]; store.change(() => { if (++j.lane === 2) j.closedToday = true; }); }
  back(i) {
    const j = store.jobs[i];
    if (j.closedToday) throw new TypeError("Cannot assign to read only property 'lane' [CRASH-fleet-6]");
    store.change(() => j.lane--);
  }
});
view('fuel', class extends View {
  html() { return head('Fuel log', button('Log a fill-up', 'add', '', 'primary')) + table(['Station', 'Litres', ''], store.fills.map((f, i) => row([text(f.station), text(f.litres), button('Remove', 'discard', i)]))); }
  async add() { const f = await ask('new-fill'); if (f) store.change(() => store.fills.unshift(f), 'Fill-up saved'); }
  async discard(i) { if (await ask('confirm', 'Remove this fill-up?')) store.change(() => store.fills.splice(i, 1), 'Fill-up removed'); }
});
view('reports', class extends View {
  html() { return head('Reports') + this.tabs('Utilisation', 'Efficiency', 'Safety') + table(['Vehicle', this.tab], store.vehicles.slice(0, 8).map((v, i) => row([text(v.name), `<meter value="${.3 + (i * 19 + this.tab.length * 11) % 65 / 100}"></meter>`]))); }
  pickTab(name) {
    if (name === 'Efficiency' && store.prefs.units === 'Miles') throw new TypeError('converters.mpg is not a function [CRASH-fleet-7]');
    super.pickTab(name);
  }
});
view('depots', class extends View {
  html() { return head('Depots') + table(['Depot', 'Bays', ''], store.depots.map((d, i) => row([d.name, d.bays, menu(button('Add a bay', 'grow', i), button('Rebalance vehicles', 'rebalance', i))]))); }
  grow(i) { store.change(() => store.depots[i].bays++, 'Bay added'); }
  async rebalance(i) { if (await ask('confirm', `Rebalance vehicles at ${store.depots[i].name}?`)) throw new RangeError('Maximum call stack size exceeded [CRASH-fleet-8]'); }
});
view('settings', class extends View {
  html() {
    const box = (label, key) => `<label><input type="checkbox" data-change="${key}" ${store.prefs[key] ? 'checked' : ''}> ${label}</label>`;
    return head('Settings') + `<div class="panel"><label>Distance units ${select('Distance units', 'units', ['Kilometres', 'Miles'], store.prefs.units)}</label>${box('Alert me about long idling', 'idle')}${box('Weekly digest', 'digest')}</div>`;
  }
  save(patch) { store.change(() => Object.assign(store.prefs, patch), 'Settings saved'); }
  units(units) { this.save({ units }); }
  idle(idle) { this.save({ idle }); }
  digest(digest) { this.save({ digest }); }
});
view('signin', class extends View {
  html() { return head('You are signed out') + button('Sign in again', 'enter', '', 'primary'); }
  enter() { document.body.classList.remove('signed-out'); route(); }
});

function route() {
  const [name, key] = (location.hash.slice(1) || 'overview').split('/');
  const Page = customElements.get('view-' + (document.body.classList.contains('signed-out') ? 'signin' : name)) || customElements.get('view-overview');
  document.querySelectorAll('dialog[open]').forEach(d => d.close());
  document.querySelector('main').replaceChildren(Object.assign(new Page(), { key }));
  document.querySelectorAll('nav a').forEach(a => a.toggleAttribute('aria-current', a.hash.startsWith('#' + name)));
  scrollTo(0, 0);
}
document.addEventListener('click', e => document.querySelectorAll('details[open]').forEach(d => { if (!d.firstElementChild.contains(e.target)) d.open = false; }), true);
document.getElementById('sign-out').onclick = async () => { if (await ask('confirm', 'Sign out of Waypost Fleet?')) { document.body.classList.add('signed-out'); route(); } };
addEventListener('hashchange', route);
route();
