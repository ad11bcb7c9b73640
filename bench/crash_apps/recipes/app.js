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
const ICONS = {
  home: 'M3 11l9-8 9 8v10h-6v-7H9v7H3z', search: 'M3 10a7 7 0 1014 0 7 7 0 10-14 0M15 15l6 6', calendar: 'M4 5h16v16H4zM4 10h16M8 2v5M16 2v5',
  basket: 'M3 9h18l-2 11H5zM8 9l4-6 4 6', user: 'M8 7a4 4 0 108 0 4 4 0 10-8 0M4 21c0-9 16-9 16 0', back: 'M15 4l-8 8 8 8', next: 'M9 4l8 8-8 8',
  heart: 'M12 21C-4 10 6-1 12 7c6-8 16 3 0 14z', more: 'M12 4v1M12 11.5v1M12 19v1', plus: 'M12 5v14M5 12h14', minus: 'M5 12h14', close: 'M5 5l14 14M19 5L5 19',
  timer: 'M4 14a8 8 0 1016 0 8 8 0 10-16 0M12 10v4l3 2M9 2h6', trash: 'M4 6h16M9 6V3h6v3M6 6l1 15h10l1-15', sliders: 'M3 7h18M3 17h18M8 4v6M16 14v6',
};
const MAINS = ['Chickpea', 'Chicken', 'Mushroom', 'Salmon', 'Tofu', 'Squash', 'Lentil'], STYLES = ['Smoky', 'Lemony', 'Garlic', 'Herby', 'Spiced'];
const DISHES = ['Stew', 'Pasta', 'Salad', 'Curry', 'Tacos', 'Soup', 'Risotto', 'Noodles', 'Traybake'];
function recipe(id) {
  const main = MAINS[id % 7];
  return { id, name: `${STYLES[id % 5]} ${main} ${DISHES[id % 9]}`, minutes: 15 + id * 7 % 9 * 5, rating: (4 + id * 3 % 10 / 10).toFixed(1), veggie: !['Chicken', 'Salmon'].includes(main),
    ingredients: [[main, 150], ['Onion', 50], ['Tomatoes', 100], ['Olive oil', 10], ['Fresh herbs', 5]],
    steps: [`Prepare the ${main.toLowerCase()} and finely chop the onion.`, 'Soften the onion in the oil over a medium heat.', `Add the ${main.toLowerCase()} and tomatoes, and cook until tender.`, 'Season, scatter with herbs and serve.'] };
}
const range = (n, from = 0) => Array.from({ length: n }, (_, i) => from + i);
const today = new Date();
const S = {
  stack: [{ page: 'feed' }], filter: 'For you', loaded: 8, query: '', saved: new Set([3, 11]), servings: 2, month: 0, cooked: 12,
  plan: { [today.toDateString()]: [4] }, shopping: ['Olive oil', 'Lemons', 'Basmati rice'].map(name => ({ name })),
  profile: { name: 'Home cook', bio: 'Weeknight dinners, mostly.' }, prefs: { weight: 'Grams', oven: 'Celsius' },
  timer: { left: 300, state: 'idle' },
};

let toastTimer;
function toast(text) { $('#toast').textContent = text; clearTimeout(toastTimer); toastTimer = setTimeout(() => { $('#toast').textContent = ''; }, 2000); }
// Without a label the icon is a bare div, as in the older screens.
const icon = (name, fn, label, on) => h((label ? 'button' : '') + '.icon' + (on ? '.on' : ''), { ariaLabel: label || null, onclick(e) { e.stopPropagation(); fn(); },
  innerHTML: `<svg width="23" height="23" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round"><path d="${ICONS[name]}"/></svg>` });
const close = () => $('#layer').replaceChildren();
const sheet = (title, ...body) => $('#layer').replaceChildren(h('.mask', { onclick(e) { if (e.target === e.currentTarget) close(); } }, h('.sheet', h('.flex', h('h2.grow', title), icon('close', close, 'Close')), body)));
const button = (text, onclick, cls = '') => h('button.btn' + cls, { type: 'button', onclick }, text);
const ask = (title, verb, then) => sheet(title, button(verb, () => { close(); then(); }), button('Cancel', close, '.soft'));
const row = (text, onclick, note = '') => h('.row', { onclick }, h('.grow', text), h('span.muted', note + (onclick ? ' ›' : '')));
const chips = (items, current, pick) => h('.chips', items.map(t => h(t === current ? '.chip.on' : '.chip', { onclick() { pick(t); } }, t)));
const set = values => { Object.assign(S, values); render(); };
const done = text => { close(); render(); toast(text); };
const here = () => S.stack[S.stack.length - 1];
function push(page, props) { here().scroll = $('main').scrollTop; S.stack.push({ page, ...props }); close(); render(0); }
function pop() { S.stack.pop(); render(here().scroll || 0); }
const photo = r => h('.photo', { style: `background:hsl(${r.id * 53 + 25} 42% 78%)`, innerHTML: `<svg width="150" height="150"><circle cx="75" cy="75" r="70" fill="#fff"/><circle cx="75" cy="75" r="52" fill="hsl(${18 + r.id * 11 % 36} 75% 58%)"/>${
  range(9).map(i => `<circle cx="${75 + Math.cos(i * 2.4 + r.id) * (10 + i * 4)}" cy="${75 + Math.sin(i * 2.4 + r.id) * (10 + i * 4)}" r="${5 + i % 3 * 2}" fill="${['#4d8b3c', '#fbe7b2', '#b5371f'][i % 3]}"/>`).join('')}</svg>` });
const heart = r => icon('heart', () => { const had = S.saved.delete(r.id); if (!had) S.saved.add(r.id); done(had ? 'Removed from saved' : 'Saved'); }, '', S.saved.has(r.id));
const card = r => h('.card', { onclick: () => push('recipe', { r }) }, photo(r), h('.flex', h('.grow', h('h3', r.name), h('.muted', `${r.minutes} min · ★ ${r.rating}`)), heart(r)));
const feedCards = (n, from) => range(n, from).map(recipe).filter(r => S.filter === 'Quick' ? r.minutes <= 35 : S.filter === 'Vegetarian' ? r.veggie : true).map(card);
const check = (text, obj, key) => h('label.row.grow', h('span.grow' + (key === 'bought' && obj[key] ? '.struck' : ''), text), h('input', { type: 'checkbox', checked: !!obj[key], onchange() { obj[key] = !obj[key]; render(); } }));
const select = (label, options, value, change) => h('label.field', label, h('select', { value, onchange(e) { change(e.target.value); } }, options.map(o => h('option', o))));
const weight = grams => S.prefs.weight === 'Ounces' ? `${(grams / 28.35).toFixed(1)} oz` : `${grams} g`;
const clock = () => [Math.floor(S.timer.left / 60), S.timer.left % 60].map(n => String(n).padStart(2, '0')).join(':');
// A field is [name, label, input type or list of options, initial value].
function form(fields, verb, submit) {
  const inputs = fields.map(([name, , type = 'text', value = '']) => Array.isArray(type) ? h('select', { name }, h('option', { value: '' }, 'Choose…'), type.map(o => h('option', o)))
    : type === 'area' ? h('textarea', { name, rows: 3, value }) : h('input', { name, type, value }));
  return h('form', { noValidate: true, onsubmit(e) {
    e.preventDefault();
    const values = {};
    const problems = inputs.map(el => {
      const v = values[el.name] = el.value.trim();
      return el.nextSibling.textContent = !v ? 'Please fill this in' : el.type === 'number' && !(v > 0) ? 'Use a number above zero' : '';
    });
    if (!problems.some(Boolean)) submit(values);
  } }, inputs.map((el, i) => h('label.field', fields[i][1], el, h('.error'))), h('button.btn', verb));
}

function nutrition(r, basis = 'Per serving') {
  const n = basis === 'Per serving' ? 1 : S.servings;
  sheet('Nutrition', chips(['Per serving', 'Whole recipe', 'Per 100 g'], basis, next => {
    if (next === 'Per 100 g') throw new TypeError("Cannot read properties of undefined (reading 'totalWeight') [CRASH-recipes-1]");
    nutrition(r, next);
  }), row('Energy', null, `${(380 + r.id * 37 % 200) * n} kcal`), row('Protein', null, `${(14 + r.id % 12) * n} g`), row('Fibre', null, `${(4 + r.id % 5) * n} g`));
}
function planMeal(day, id) { (S.plan[day] ||= []).push(id); done('Added to your plan'); }
function recipeMenu(r) {
  sheet(r.name, row('Plan for today', () => planMeal(today.toDateString(), r.id)), row('Add ingredients to list', () => {
    r.ingredients.forEach(([name]) => { if (!S.shopping.some(i => i.name === name)) S.shopping.push({ name }); });
    done('Shopping list updated');
  }), row('Nutrition', () => nutrition(r)));
}
function daySheet(day) {
  const meals = S.plan[day] || [];
  sheet(day, meals.map((id, i) => h('.row', h('.grow', { onclick: () => push('recipe', { r: recipe(id) }) }, recipe(id).name), icon('trash', () => { meals.splice(i, 1); render(); daySheet(day); }))),
    !meals.length && h('p.muted', 'Nothing planned yet.'), button('Add a meal', () => sheet('Add a meal', [...new Set([...S.saved, 0, 1, 2])].map(id => row(recipe(id).name, () => planMeal(day, id))),
      row('Use up leftovers', async () => { close(); throw new TypeError("Cannot read properties of null (reading 'recipeId') [CRASH-recipes-4]"); }))));
}

const PAGES = {
  feed: () => ({ title: 'Simmer', tools: icon('timer', () => push('timer'), 'Timer'), body: [chips(['For you', 'Quick', 'Vegetarian'], S.filter, filter => set({ filter, loaded: 8 })), feedCards(S.loaded, 0)] }),
  search() {
    const input = h('input.grow', { type: 'search', placeholder: 'Dish or ingredient', value: S.query });
    const all = range(60).map(recipe), hits = all.filter(r => r.name.toLowerCase().includes(S.query.toLowerCase()));
    const open = r => { push('recipe', { r }); throw new TypeError('recentSearches.unshift is not a function [CRASH-recipes-8]'); };
    return { title: 'Search', body: [h('form.flex', { onsubmit(e) { e.preventDefault(); const query = input.value.trim(); set({ query }); if (!query) toast('Type something to search for'); } }, input, icon('search', () => {}, 'Run search')),
      S.query ? [h('p.muted', hits.length ? `${hits.length} recipes` : 'No exact match. You might like these:'), (hits.length ? hits : all.slice(20, 24)).map(r => row(r.name, () => open(r), `${r.minutes} min`))]
        : [h('h3', 'Trending this week'), range(3, 30).map(recipe).map(card)]] };
  },
  recipe: ({ r }) => ({ title: 'Recipe', tools: [heart(r), icon('more', () => recipeMenu(r))], body: [photo(r), h('h2', r.name), h('.muted', `${r.minutes} min · ★ ${r.rating}${r.veggie ? ' · Vegetarian' : ''}`),
    button('Start cooking', () => push('cook', { r, step: 0 })),
    h('.flex', h('h3.grow', 'Ingredients'), icon('minus', () => S.servings > 1 ? set({ servings: S.servings - 1 }) : toast('At least one serving')), `Serves ${S.servings}`, icon('plus', () => set({ servings: S.servings + 1 }))),
    r.ingredients.map(([name, grams]) => row(name, null, weight(grams * S.servings))), h('h3', 'Method'), h('ol', r.steps.map(s => h('li', s))), row('Reviews', () => push('reviews', { r }), '3')] }),
  cook: view => ({ title: `Step ${view.step + 1} of 4`, tools: icon('timer', () => push('timer'), 'Timer'), body: [h('progress', { max: 4, value: view.step + 1 }), h('p.instruction', view.r.steps[view.step]),
    view.step < 3 ? button('Next step', () => { view.step++; render(); }) : button('Finish', () => { S.cooked++; pop(); throw new TypeError("Cannot read properties of null (reading 'release') [CRASH-recipes-2]"); }),
    view.step > 0 && button('Previous step', () => { view.step--; render(); }, '.soft')] }),
  reviews: ({ r }) => ({ title: 'Reviews', body: [h('h3', r.name), ['Easy, and even better the next day.', 'Needed a little more salt.', 'Now on our weekly rotation.'].map((text, i) => row(text, null, '★'.repeat(5 - (i + r.id) % 2))),
    button('Write a review', () => sheet('Your review', form([['stars', 'Rating', ['5 stars', '4 stars', '3 stars', '2 stars', '1 star']], ['text', 'How did it go?', 'area']], 'Post review', async () => {
      close(); throw new RangeError('Invalid count value: NaN [CRASH-recipes-5]');
    })))] }),
  timer() {
    const t = S.timer, running = t.state === 'running';
    return { title: 'Timer', body: [h('.dial', clock()), chips(['3 min', '5 min', '10 min', '20 min'], '', text => set({ timer: { left: parseInt(text) * 60, state: 'idle' } })),
      button(running ? 'Pause' : t.state === 'paused' ? 'Resume' : 'Start', () => { t.state = running ? 'paused' : 'running'; render(); }),
      button('Add a minute', () => {
        if (t.state === 'paused') throw new TypeError("Cannot read properties of null (reading 'getTime') [CRASH-recipes-7]");
        t.left += 60; render();
      }, '.soft'), button('Reset', () => set({ timer: { left: 300, state: 'idle' } }), '.soft')] };
  },
  planner() {
    const first = new Date(today.getFullYear(), today.getMonth() + S.month, 1), y = first.getFullYear(), m = first.getMonth();
    return { title: 'Meal plan', body: [h('.flex', icon('back', () => set({ month: S.month - 1 }), 'Previous month'), h('h3.grow.center', first.toLocaleDateString('en-GB', { month: 'long', year: 'numeric' })), icon('next', () => set({ month: S.month + 1 }), 'Next month')),
      h('.calendar', [...'SMTWTFS'].map(d => h('.muted', d)), range(first.getDay()).map(() => h('')), range(new Date(y, m + 1, 0).getDate(), 1).map(d => {
        const day = new Date(y, m, d).toDateString();
        return h('.day' + (S.plan[day]?.length ? '.planned' : '') + (day === today.toDateString() ? '.today' : ''), { onclick: () => daySheet(day) }, d);
      })), S.month !== 0 && button('Back to this month', () => set({ month: 0 }), '.soft')] };
  },
  shopping: () => ({ title: 'Shopping list', tools: icon('plus', () => sheet('Add an item', form([['name', 'Item']], 'Add', v => { S.shopping.push(v); done('Item added'); }))),
    body: S.shopping.length ? [S.shopping.map((item, i) => h('.flex', check(item.name, item, 'bought'), icon('trash', () => { S.shopping.splice(i, 1); done('Item removed'); }))),
      button('Clear list', () => ask('Clear the whole list?', 'Clear', () => set({ shopping: [] })), '.soft')] : h('p.muted.center', 'Your list is empty.') }),
  profile: () => ({ title: 'Your kitchen', tools: icon('sliders', () => push('settings')), body: [h('h2', S.profile.name), h('p', S.profile.bio), h('p.muted', `${S.cooked} meals cooked`),
    row('Saved recipes', () => push('saved'), String(S.saved.size)), row('My recipes', () => push('mine')),
    row('Edit profile', () => sheet('Edit profile', form([['name', 'Display name', 'text', S.profile.name], ['bio', 'About you', 'area', S.profile.bio]], 'Save', v => { S.profile = v; done('Profile saved'); })))] }),
  saved: () => ({ title: 'Saved recipes', body: S.saved.size ? [...S.saved].map(recipe).map(card) : h('p.muted.center', 'Tap a heart to save a recipe.') }),
  mine: () => ({ title: 'My recipes', tools: icon('plus', () => push('create'), 'New recipe'), body: card(recipe(77)) }),
  create: () => ({ title: 'New recipe', body: form([['name', 'Title'], ['minutes', 'Cooking time (minutes)', 'number'], ['ingredients', 'Ingredients', 'area'], ['method', 'Method', 'area']], 'Save recipe', () => {
    pop(); throw new TypeError('draft.ingredients.map is not a function [CRASH-recipes-6]');
  }) }),
  settings: () => ({ title: 'Settings', body: [check('Meal reminders', S.prefs, 'reminders'), check('Keep screen on while cooking', S.prefs, 'awake'), row('Units', () => push('units'), S.prefs.weight),
    row('About Simmer', () => sheet('About Simmer', h('p', 'Version 2.6. Good food for ordinary evenings.')))] }),
  units: () => ({ title: 'Units', body: [select('Weight', ['Grams', 'Ounces'], S.prefs.weight, v => { S.prefs.weight = v; toast('Units saved'); }), select('Oven temperature', ['Celsius', 'Fahrenheit', 'Gas mark'], S.prefs.oven, v => {
    if (v === 'Gas mark') throw new TypeError('converters[unit] is not a function [CRASH-recipes-3]');
    S.prefs.oven = v; toast('Units saved');
  })] }),
};

const TABS = [['feed', 'home', 'Home'], ['search', 'search', 'Search'], ['planner', 'calendar', 'Meal plan'], ['shopping', 'basket', 'Shopping list'], ['profile', 'user', 'Profile']];
function loadMore({ target: main }) {
  if (here().page !== 'feed' || main.scrollHeight - main.scrollTop - main.clientHeight > 500) return;
  main.append(...feedCards(8, S.loaded));
  S.loaded += 8;
}
function render(scroll = $('main').scrollTop) {
  const page = PAGES[here().page](here());
  $('#app').replaceChildren(h('header', S.stack.length > 1 && icon('back', pop, 'Back'), h('h1', page.title), page.tools), h('main', { onscroll: loadMore }, page.body),
    h('nav', TABS.map(([name, glyph, label]) => icon(glyph, () => { S.stack = [{ page: name }]; render(0); }, label, S.stack[0].page === name))));
  $('main').scrollTop = scroll;
}
setInterval(() => {
  if (S.timer.state !== 'running') return;
  if (--S.timer.left <= 0) {
    S.timer = { left: 300, state: 'idle' };
    if (here().page === 'timer') render();
    toast('Time is up');
  } else if ($('.dial')) $('.dial').textContent = clock();
}, 1000);
render(0);
