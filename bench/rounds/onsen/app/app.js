// Amounts are for one serving.
let recipes = [
  ['Mapo Tofu', '麻婆豆腐', 'Main', 25, false, 'Tofu 200 g,Minced pork 50 g,Chili bean paste 15 g', 'Brown the pork, add the paste and simmer the tofu for 8 minutes.'],
  ['Tomato Soup', '番茄汤', 'Soup', 30, true, 'Tomatoes 250 g,Onion 40 g,Cream 30 ml', 'Soften the onion, add the tomatoes, then blend with the cream.'],
  ['Chicken Curry', '咖喱鸡', 'Main', 45, false, 'Chicken 180 g,Potatoes 100 g,Coconut milk 120 ml', 'Sear the chicken and stew with the potatoes in coconut milk.'],
  ['Apple Pie', '苹果派', 'Dessert', 70, true, 'Apples 150 g,Flour 60 g,Butter 35 g,Sugar 20 g', 'Fill the pastry and bake at 190 degrees until golden.'],
  ['Egg Fried Rice', '蛋炒饭', 'Main', 15, true, 'Rice 160 g,Beaten egg 60 g,Peas 30 g', 'Scramble the egg and toss with cold rice on high heat.'],
  ['Chicken Soup', '鸡汤', 'Soup', 90, false, 'Chicken 200 g,Ginger 5 g,Carrots 70 g', 'Simmer gently and skim the surface now and then.'],
  ['Mango Pudding', '芒果布丁', 'Dessert', 20, true, 'Mango 120 g,Milk 80 ml,Agar 2 g', 'Boil the agar in the milk, stir in the mango and chill.'],
  ['Beef Noodles', '牛肉面', 'Main', 120, false, 'Beef 150 g,Noodles 110 g,Soy sauce 20 ml', 'Braise the beef until tender and ladle over the noodles.'],
  ['Pumpkin Soup', '南瓜汤', 'Soup', 35, true, 'Pumpkin 300 g,Onion 40 g,Butter 10 g', 'Roast the pumpkin and blend with the fried onion.'],
  ['Steamed Fish', '清蒸鱼', 'Main', 18, false, 'Sea bass 250 g,Ginger 10 g,Soy sauce 15 ml', 'Steam for 9 minutes and finish with hot oil.'],
  ['Pancakes', '松饼', 'Dessert', 12, true, 'Flour 70 g,Milk 100 ml,Honey 15 g', 'Fry until bubbles appear, then flip once.'],
  ['Lemon Tart', '柠檬挞', 'Dessert', 60, true, 'Lemon juice 40 ml,Flour 50 g,Sugar 30 g', 'Blind bake the shell, pour in the curd and let it set.'],
  ['Pork Dumplings', '猪肉饺子', 'Main', 50, false, 'Minced pork 120 g,Cabbage 80 g,Flour 90 g', 'Wrap the filling and boil until the dumplings float.'],
  ['Mushroom Risotto', '蘑菇烩饭', 'Main', 40, true, 'Rice 90 g,Mushrooms 100 g,Butter 15 g', 'Add the stock one ladle at a time, stirring often.'],
].map(([name, zh, kind, time, veg, parts, method]) => ({
  name, zh, kind, time, veg, method, saved: ['Apple Pie', 'Beef Noodles'].includes(name),
  parts: parts.split(',').map(part => part.match(/(.*) (\d+) (\w+)/).slice(1)),
}));
let items = [{ name: 'Eggs' }, { name: 'Olive oil' }, { name: 'Garlic', done: true }, { name: 'Green tea' }];
let current, servings, course = 0;

const $ = id => document.getElementById(id);
const esc = text => text.replace(/[&<>"]/g, c => `&#${c.charCodeAt(0)};`);
const toast = message => ons.notification.toast(esc(message), { timeout: 2500, force: true });

function recipeRow(r) {
  const subtitle = [$('chinese').checked && r.zh, r.kind].filter(Boolean).join(' · ');
  return `<ons-list-item modifier="chevron" tappable onclick="openRecipe(${recipes.indexOf(r)})">
    <div class="center"><span class="list-item__title">${esc(r.name)}</span><span class="list-item__subtitle">${subtitle}</span></div>
    <div class="right">${r.time} min</div></ons-list-item>`;
}
function render() {
  if (!['search', 'saved-list', 'item-list', 'by-time'].every($)) return;
  const word = $('search').value.trim().toLowerCase(), kind = [null, 'Main', 'Soup', 'Dessert'][course];
  const shown = recipes.filter(r => (r.name + r.zh).toLowerCase().includes(word) && (!kind || r.kind === kind) && (r.veg || !$('veg').checked));
  if ($('by-name').checked) shown.sort((a, b) => a.name.localeCompare(b.name));
  if ($('by-time').checked) shown.sort((a, b) => a.time - b.time);
  $('recipe-list').innerHTML = shown.map(recipeRow).join('');
  $('recipe-count').textContent = shown.length ? `${shown.length} recipe${shown.length > 1 ? 's' : ''}` : 'No recipes found';
  $('saved-list').innerHTML = recipes.filter(r => r.saved).map(recipeRow).join('');
  $('saved-empty').hidden = recipes.some(r => r.saved);
  $('item-list').innerHTML = items.map((item, i) => `<ons-list-item class="${item.done ? 'done' : ''}">
    <label class="left"><ons-checkbox input-id="item-${i}" ${item.done ? 'checked' : ''} onchange="tick(${i}, this)"></ons-checkbox></label>
    <label class="center" for="item-${i}">${esc(item.name)}</label>
    <div class="right"><ons-button modifier="quiet" onclick="removeItem(${i})"><ons-icon icon="fa-trash"></ons-icon></ons-button></div></ons-list-item>`).join('');
  countItems();
}

function countItems() {
  const left = items.filter(item => !item.done).length;
  $('item-count').textContent = items.length ? `${left} of ${items.length} left to buy` : 'Your list is empty';
  if (left) $('cart').setAttribute('badge', left); else $('cart').removeAttribute('badge');
}
function tick(i, box) {
  items[i].done = box.checked;
  box.closest('ons-list-item').classList.toggle('done', box.checked);
  countItems();
}
function removeItem(i) {
  toast(`Removed ${items.splice(i, 1)[0].name}`);
  render();
}
async function addItem() {
  const name = await ons.notification.prompt('What do you need?', { title: 'New item', buttonLabels: ['Cancel', 'Add'], primaryButtonIndex: 1 });
  if (!name || !name.trim()) return;
  if (items.some(item => item.name === name)) return toast('Already on your list');
  items.push({ name });
  render();
}
async function clearItems() {
  const choice = await ons.openActionSheet({ cancelable: true, buttons: ['Clear checked items', { label: 'Clear everything', modifier: 'destructive' }, 'Cancel'] });
  if (choice === 0) items = items.filter(item => !item.done);
  if (choice === 1) items = [];
  render();
}

function openRecipe(i) {
  current = recipes[i];
  servings = 2;
  nav.pushPage('detail.html');
}
function renderDetail() {
  $('title').textContent = current.name;
  $('time').textContent = `${current.time} min`;
  $('kind').textContent = current.kind;
  $('servings').textContent = servings;
  $('method').textContent = current.method;
  $('heart').className = `${current.saved ? 'fas' : 'far'} fa-heart`;
  $('ingredients').innerHTML = current.parts.map(([name, amount, unit]) =>
    `<ons-list-item><div class="center">${name}</div><div class="right">${amount * servings} ${unit}</div></ons-list-item>`).join('');
}
function serve(step) {
  servings = Math.max(1, servings + step);
  renderDetail();
}
function toggleSaved() {
  current.saved = !current.saved;
  toast(current.saved ? 'Added to favorites' : 'Removed from favorites');
  renderDetail();
  render();
}
function addIngredients() {
  const missing = current.parts.filter(([name]) => !items.some(item => item.name === name));
  items.push(...missing.map(([name]) => ({ name })));
  toast(missing.length ? `${missing.length} ingredients added` : 'Nothing new to add');
  render();
}
async function recipeMenu() {
  const choice = await ons.openActionSheet({ title: current.name, cancelable: true, buttons: ['Copy link', 'Rename', { label: 'Delete recipe', modifier: 'destructive' }, 'Cancel'] });
  if (choice === 0) toast('Link copied');
  if (choice === 1) {
    current.name = await ons.notification.prompt('Enter a new name', { title: 'Rename', defaultValue: current.name }) || current.name;
    renderDetail();
  }
  if (choice === 2 && await ons.notification.confirm('This cannot be undone.', { title: `Delete ${esc(current.name)}?`, buttonLabels: ['Keep', 'Delete'] })) {
    recipes = recipes.filter(r => r !== current);
    nav.popPage();
    toast('Recipe deleted');
  }
  render();
}

function saveNew() {
  const name = $('new-name').value.trim(), time = Number($('new-time').value);
  if (!name) return ons.notification.alert('Please enter a title.', { title: 'Cannot save' });
  if (!(time >= 1 && time <= 600)) return ons.notification.alert('Minutes must be between 1 and 600.', { title: 'Cannot save' });
  recipes.unshift({ name, time, zh: '', kind: $('new-kind').value, veg: $('new-veg').checked, method: $('new-method').value, parts: [] });
  render();
  nav.popPage();
  toast('Recipe saved');
}
async function cancelNew() {
  if (!$('new-name').value || await ons.notification.confirm('Your changes will be lost.', { title: 'Discard draft?', buttonLabels: ['Go on editing', 'Discard'] })) nav.popPage();
}

document.addEventListener('init', ({ target }) => (target.id === 'detail' ? renderDetail() : render()));
document.addEventListener('postchange', event => {
  if (event.target.id === 'course') { course = event.index; render(); }
});
// Unless the user agent names a phone, Onsen counts a touch and the mouse events that follow it as two taps,
// which flips a switch twice. Cancelling the touch's default action drops those mouse events.
document.addEventListener('touchend', event => {
  if (event.cancelable && event.target.closest('ons-switch')) event.preventDefault();
}, { passive: false });
