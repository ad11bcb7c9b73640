'use strict';
const $ = s => document.querySelector(s);
const esc = s => String(s).replace(/[&<>"']/g, c => `&#${c.charCodeAt(0)};`);
const list = (items, fn) => items.map(fn).join('');
const CATEGORIES = ['生鲜', '零食', '家居', '数码'];
const PRODUCTS = [
  '赣南当季脐橙', '烟台脆甜苹果', '云南高山蓝莓', '农家散养鸡蛋', '深海去壳虾仁', '有机贝贝南瓜',
  '每日混合坚果', '手作黄油曲奇', '原切风干牛肉', '低糖海盐饼干', '冷泡茉莉花茶', '香脆芝麻海苔',
  '纯棉加厚浴巾', '天然乳胶枕头', '日式陶瓷餐具', '便携晴雨折伞', '实木桌面书架', '无火藤条香薰',
  '无线降噪耳机', '静音机械键盘', '智能运动手环', '护眼阅读台灯', '迷你蓝牙音箱', '轻薄无线鼠标',
].map((name, id) => ({ id, name, cat: CATEGORIES[Math.floor(id / 6)], price: 19 + id * 37 % 60 + (id > 17 ? 120 : 0), sold: 320 + id * 977 % 5000 }));
const REVIEWS = [
  ['好评', '包装很仔细，第二天就到了。'], ['好评', '第三次回购，家里人都喜欢。'], ['中评', '东西还行，比图片小一点。'],
  ['追评', '过了一周再来说，确实不错。'], ['差评', '外箱压坏了，客服处理得慢。'], ['好评', '活动价很划算。'],
];
const S = {
  user: true, cat: '生鲜', sort: '综合', query: '', history: [], reviewTab: '全部', orderTab: '全部',
  cart: [{ id: 6, qty: 1, spec: '标准装', on: true }, { id: 12, qty: 2, spec: '家庭装', on: true }],
  favourites: [2, 18, 14], draft: null, checkout: [], coupon: 0, quiet: '关闭', cache: 38.6,
  addresses: [{ name: '小橙', phone: '13800000000', city: '浙江省杭州市', street: '示例路 18 号 2 幢' }, { name: '前台', phone: '13900000000', city: '上海市', street: '样板街 66 号' }],
  coupons: [{ off: 5, min: 19, owned: true }, { off: 10, min: 99, owned: true }, { off: 20, min: 159 }, { off: 50, min: 399 }],
  orders: ['待收货', '已完成', '已完成', '待发货', '已完成'].map((status, i) => ({ no: 80412300 + i * 173, id: i * 5 + 1, status })),
  flags: { saver: false, recommend: true, shipping: true, promo: false },
};

const ICONS = {
  home: 'M3 11l9-8 9 8v10h-6v-7H9v7H3z', category: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  cart: 'M2 4h3l3 12h11l2-9H6M9 20h1M17 20h1', me: 'M8 7a4 4 0 108 0 4 4 0 10-8 0M4 21c0-9 16-9 16 0', back: 'M15 4l-8 8 8 8',
};
const icon = n => `<svg width="22" height="22" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round"><path d="${ICONS[n]}"/></svg>`;
const on = (action, value = '') => `data-act="${action}" data-value="${esc(value)}"`;
const btn = (text, action, value, cls = '') => `<button type="button" class="btn ${cls}" ${on(action, value)}>${text}</button>`;
const row = (text, action, value, note = '') => `<div class="row" ${on(action, value)}><span>${text}</span><span class="muted">${note} ›</span></div>`;
const card = html => `<section class="card">${html}</section>`;
const empty = text => `<div class="empty">${text}</div>`;
const chips = (items, current, action) => `<div class="chips">${list(items, t => `<span class="chip ${t === current ? 'on' : ''}" ${on(action, t)}>${esc(t)}</span>`)}</div>`;
const toggle = (text, key) => `<div class="row">${text}<div class="switch ${S.flags[key] ? 'on' : ''}" ${on('flag', key)}></div></div>`;
const pic = (p, size = '') => `<div class="pic ${size}" style="background:linear-gradient(140deg,hsl(${p.id * 47 + 20} 70% 74%),hsl(${p.id * 47 + 45} 55% 52%))">${p.name.slice(-2)}</div>`;
const grid = items => `<div class="grid">${list(items, p => `<div class="tile" ${on('go', 'product/' + p.id)}>${pic(p)}<p>${p.name}</p><p><span class="price">¥${p.price}</span> <span class="muted">已售 ${p.sold}</span></p></div>`)}</div>`;
const line = (p, note, to = 'product/' + p.id) => `<div class="flex grow" ${on('go', to)}>${pic(p, 'small')}<div>${p.name}<div class="muted">${note}</div><span class="price">¥${p.price}</span></div></div>`;
const total = items => items.reduce((n, c) => n + PRODUCTS[c.id].price * c.qty, 0);
const review = ([tag, text], i) => `<p class="muted">匿名用户 · ${tag} · ${i + 2} 天前</p><p>${text}</p>`;
const field = (label, name, hint, type = 'text') => `<label class="field">${label}${
  Array.isArray(hint) ? `<select name="${name}"><option value="">请选择</option>${list(hint, o => `<option>${o}</option>`)}</select>`
    : type === 'area' ? `<textarea name="${name}" rows="4" placeholder="${hint}"></textarea>`
      : `<input name="${name}" type="${type}" placeholder="${hint}">`}<span class="error"></span></label>`;
const form = (name, fields, submit) => `<form class="card" data-form="${name}" novalidate>${fields.join('')}<button class="btn primary wide">${submit}</button></form>`;
const route = () => (location.hash.slice(2) || 'home').split('/');
const currentOrder = () => S.orders.find(o => o.no === +route()[1]);
const missing = () => ({ title: '提示', body: empty('内容不存在或已失效') });

const PAGES = {
  home: () => ({ title: '橙集商城', body: `<div class="flex card"><div class="search" ${on('go', 'search')}>搜索商品</div></div>
    <div class="banner" ${on('go', 'coupons')}><h3>当季好物节</h3>领券最高立减 50 元 ›</div>${chips(CATEGORIES, '', 'category')}${grid(PRODUCTS.filter(p => p.id % 2 === 0))}` }),
  category() {
    const items = PRODUCTS.filter(p => p.cat === S.cat).sort((a, b) => S.sort === '价格' ? a.price - b.price : S.sort === '销量' ? b.sold - a.sold : 0);
    return { title: '分类', body: chips(CATEGORIES, S.cat, 'category') + chips(['综合', '销量', '价格'], S.sort, 'sort') + grid(items) };
  },
  search() {
    const hits = PRODUCTS.filter(p => (p.name + p.cat).includes(S.query));
    return { title: '搜索', body: `<form class="flex card" data-form="search"><input class="search" name="q" type="search" placeholder="输入商品名称" value="${esc(S.query)}"><button class="btn primary">搜索</button></form>`
      + chips([...new Set([...S.history, '脐橙', '耳机', '零食'])], S.query, 'search') + (!S.query ? '' : hits.length ? grid(hits) : empty('没有找到相关商品，看看这些吧') + grid(PRODUCTS.slice(0, 4))) };
  },
  product(id) {
    const p = PRODUCTS[id];
    if (!p) return missing();
    return { title: '商品详情', body: pic(p, 'large') + card(`<h3 class="price">¥${p.price}</h3><h3>${p.name}</h3><span class="muted">已售 ${p.sold} · 包邮 · 七天无理由退货</span>`)
      + card(row('优惠', 'go', 'coupons', '满 99 减 10') + row('规格', 'spec', 'cart', '请选择') + row('配送至', 'go', 'addresses', S.addresses[0]?.city))
      + card(list(REVIEWS.slice(0, 2), review) + row('查看全部评价', 'go', 'reviews/' + id)) + grid(PRODUCTS.filter(x => x.cat === p.cat && x !== p).slice(0, 2)),
    foot: btn(S.favourites.includes(p.id) ? '已收藏' : '收藏', 'favourite', id) + btn('加入购物车', 'spec', 'cart', 'grow') + btn('立即购买', 'spec', 'buy', 'primary grow') };
  },
  reviews: () => ({ title: '商品评价', body: chips(['全部', '好评', '中评', '差评', '追评'], S.reviewTab, 'reviewTab') + list(REVIEWS.filter(r => ['全部', r[0]].includes(S.reviewTab)), (r, i) => card(review(r, i))) }),
  cart: () => ({ title: `购物车（${S.cart.length}）`,
    body: list(S.cart, (c, i) => card(`<div class="flex"><input type="checkbox" aria-label="选择商品" ${c.on ? 'checked' : ''} ${on('pick', i)}>${line(PRODUCTS[c.id], c.spec)}</div>
      <div class="flex end"><button class="step" ${on('less', i)}>−</button>${c.qty}<button class="step" ${on('more', i)}>+</button>${btn('删除', 'removeItem', i)}</div>`)) || empty('购物车还是空的'),
    foot: `<span class="grow">合计 <span class="price">¥${total(S.cart.filter(c => c.on))}</span></span>${btn('去结算', 'checkout', '', 'primary')}` }),
  checkout() {
    if (!S.checkout.length) return missing();
    const a = S.addresses[0];
    return { title: '确认订单', body: card(row(a ? esc(`${a.name} ${a.city}${a.street}`) : '请添加收货地址', 'go', 'addresses')) + list(S.checkout, c => card(line(PRODUCTS[c.id], `${c.spec} × ${c.qty}`)))
      + card(row('优惠券', 'chooseCoupon', '', S.coupon ? `-¥${S.coupon}` : '未使用') + row('发票', 'go', 'invoice', '不开发票')),
    foot: `<span class="grow">应付 <span class="price">¥${total(S.checkout) - S.coupon}</span></span>${btn('立即支付', 'pay', '', 'primary')}` };
  },
  invoice: () => ({ title: '发票信息', body: form('invoice', [field('发票抬头', 'title', '个人姓名或单位名称'), field('收票邮箱', 'email', '用于接收电子发票', 'email')], '保存') }),
  me: () => ({ title: '我的', body: !S.user ? empty(`<p>你还没有登录</p>${btn('一键登录', 'signIn', '', 'primary')}`) : '<div class="banner"><h3>橙集会员</h3>积分 1280 · 银卡</div>'
    + card(row('我的订单', 'go', 'orders', S.orders.length) + row('我的收藏', 'go', 'favourites', S.favourites.length) + row('优惠券', 'go', 'coupons') + row('收货地址', 'go', 'addresses'))
    + card(row('意见反馈', 'go', 'feedback') + row('设置', 'go', 'settings')) }),
  orders: () => ({ title: '我的订单', body: chips(['全部', '待发货', '待收货', '已完成'], S.orderTab, 'orderTab') + (list(S.orders.filter(o => ['全部', o.status].includes(S.orderTab)),
    o => card(`<p class="flex"><span class="grow muted">订单号 ${o.no}</span><span class="accent">${o.status}</span></p>${line(PRODUCTS[o.id], '查看订单详情', 'order/' + o.no)}`)) || empty('暂无订单')) }),
  order() {
    const o = currentOrder();
    if (!o) return missing();
    return { title: '订单详情', body: `<div class="banner"><h3>${o.status}</h3>订单号 ${o.no}</div>` + card(line(PRODUCTS[o.id], '标准装')) + card('<p>配送方式：普通快递</p><p>支付方式：在线支付</p>'),
      foot: btn('更多', 'orderMenu') + '<span class="grow"></span>' + btn('申请售后', 'go', 'refund/' + o.no) + (o.status === '待收货' ? btn('确认收货', 'receive', '', 'primary') : btn('再次购买', 'go', 'product/' + o.id, 'primary')) };
  },
  refund: () => ({ title: '申请售后', body: form('refund', [field('申请原因', 'reason', ['商品破损', '发错货', '不想要了']), field('问题描述', 'text', '请描述遇到的问题', 'area')], '提交申请') }),
  favourites: () => ({ title: '我的收藏', body: S.favourites.length ? grid(S.favourites.map(i => PRODUCTS[i])) : empty('还没有收藏商品'),
    mounted() { if (S.flags.saver) throw new TypeError("Cannot read properties of undefined (reading 'lowRes') [CRASH-market-8]"); } }),
  coupons: () => ({ title: '优惠券', body: list(S.coupons, (c, i) => card(`<div class="flex"><h2 class="price">¥${c.off}</h2><div class="grow">满 ${c.min} 元可用<div class="muted">全场通用 · 7 天内有效</div></div>${c.owned ? btn('去使用', 'go', 'category') : btn('领取', 'claim', i, 'primary')}</div>`)) }),
  addresses: () => ({ title: '收货地址', body: list(S.addresses, (a, i) => card(`<b>${esc(a.name)}</b> ${esc(a.phone)}<p class="muted">${esc(a.city + a.street)}</p><div class="flex end">${i ? btn('设为默认', 'defaultAddress', i) : '<span class="accent">默认</span>'}${btn('删除', 'removeAddress', i)}</div>`)) || empty('暂无地址'),
    foot: btn('新增收货地址', 'go', 'address', 'primary wide') }),
  address: () => ({ title: '新增地址', body: form('address', [field('收货人', 'name', '请输入姓名'), field('手机号', 'phone', '11 位手机号', 'tel'), field('所在地区', 'city', ['北京市', '上海市', '浙江省杭州市', '四川省成都市']), field('详细地址', 'street', '街道、楼牌号')], '保存') }),
  feedback: () => ({ title: '意见反馈', body: form('feedback', [field('反馈类型', 'type', ['功能建议', '物流问题', '其他']), field('反馈内容', 'text', '说说你的想法', 'area')], '提交') }),
  settings: () => ({ title: '设置', body: card(row('消息通知', 'go', 'notifications') + toggle('省流量模式', 'saver') + toggle('个性化推荐', 'recommend') + row('清除缓存', 'clearCache', '', S.cache + ' MB') + row('关于橙集', 'about')) + card(btn('退出登录', 'signOut', '', 'wide')) }),
  notifications: () => ({ title: '消息通知', body: card(toggle('物流通知', 'shipping') + toggle('优惠活动', 'promo'))
    + card(`<label class="field">免打扰时段<select id="quiet">${list(['关闭', '22:00 至 08:00', '12:00 至 14:00', '全天'], o => `<option ${o === S.quiet ? 'selected' : ''}>${o}</option>`)}</select></label>`) }),
};

const TABS = { home: '首页', category: '分类', cart: '购物车', me: '我的' };
function render(fresh) {
  const [name, arg] = route();
  const page = (PAGES[name] || missing)(arg);
  const scroll = fresh ? 0 : $('main').scrollTop;
  $('#app').innerHTML = `<header>${TABS[name] ? '' : `<button aria-label="返回" ${on('back')}>${icon('back')}</button>`}<h1>${page.title}</h1></header><main>${page.body}</main>`
    + (page.foot ? `<footer>${page.foot}</footer>` : '')
    + (TABS[name] ? `<nav>${list(Object.keys(TABS), t => `<a href="#/${t}" class="${t === name ? 'on' : ''}">${icon(t)}${TABS[t]}</a>`)}</nav>` : '');
  $('main').scrollTop = scroll;
  page.mounted?.();
}
let toastTimer, confirmed, navigated = false;
function toast(text) { $('#toast').textContent = text; clearTimeout(toastTimer); toastTimer = setTimeout(() => { $('#toast').textContent = ''; }, 1800); }
function show(html, kind = 'sheet') { $('#layer').innerHTML = `<div class="mask"><div class="${kind}">${html}</div></div>`; }
function close() { $('#layer').innerHTML = ''; }
function ask(text, then) { confirmed = then; show(`<p>${text}</p><div class="flex end">${btn('取消', 'close')}${btn('确定', 'confirm', '', 'primary')}</div>`, 'dialog'); }
function go(to) { close(); location.hash = '#/' + to; }
function back() { if (navigated) history.back(); else go('home'); }
function set(values) { Object.assign(S, values); render(); }
function specSheet() {
  const d = S.draft;
  show(`<div class="flex">${line(PRODUCTS[d.id], '现货', 'product/' + d.id)}${btn('关闭', 'close')}</div>${chips(['标准装', '家庭装', '礼盒装'], d.spec, 'pickSpec')}
    <div class="row"><span class="grow">数量</span><button class="step" ${on('draftQty', -1)}>−</button>${d.qty}<button class="step" ${on('draftQty', 1)}>+</button></div>${btn('确定', 'specDone', '', 'primary wide')}`);
}

const ACTIONS = {
  go, back, close,
  confirm() { close(); confirmed(); },
  category(cat) { set({ cat }); go('category'); },
  sort: sort => set({ sort }),
  orderTab: orderTab => set({ orderTab }),
  search: query => set({ query, history: [query, ...S.history].slice(0, 5) }),
  reviewTab(reviewTab) {
    if (reviewTab === '追评') throw new TypeError("Cannot read properties of null (reading 'appendTime') [CRASH-market-1]");
    set({ reviewTab });
  },
  favourite(id) { const had = S.favourites.includes(+id); set({ favourites: had ? S.favourites.filter(i => i !== +id) : [+id, ...S.favourites] }); toast(had ? '已取消收藏' : '收藏成功'); },
  spec(mode) { S.draft = { id: +route()[1], qty: 1, spec: '标准装', on: true, mode }; specSheet(); },
  pickSpec(spec) { S.draft.spec = spec; specSheet(); },
  draftQty(n) { if (S.draft.qty + +n < 1) return toast('至少购买 1 件'); S.draft.qty += +n; specSheet(); },
  specDone() {
    const d = S.draft;
    if (d.mode === 'buy') { set({ checkout: [d], coupon: 0 }); return go('checkout'); }
    const same = S.cart.find(c => c.id === d.id && c.spec === d.spec);
    if (same) same.qty += d.qty; else S.cart.unshift(d);
    close(); toast('已加入购物车');
  },
  pick(i) { S.cart[i].on = !S.cart[i].on; render(); },
  more(i) { S.cart[i].qty++; render(); },
  less(i) { if (S.cart[i].qty === 1) return toast('不能再减少了'); S.cart[i].qty--; render(); },
  removeItem: i => ask('将这件商品移出购物车？', () => {
    S.cart.splice(i, 1); render();
    if (!S.cart.length) throw new TypeError('Reduce of empty array with no initial value [CRASH-market-7]');
    toast('已删除');
  }),
  checkout() { const items = S.cart.filter(c => c.on); if (!items.length) return toast('请先选择商品'); set({ checkout: items, coupon: 0 }); go('checkout'); },
  chooseCoupon: () => show('<h3>选择优惠券</h3>' + list(S.coupons.filter(c => c.owned && c.min <= total(S.checkout)), c => row(`满 ${c.min} 减 ${c.off}`, 'useCoupon', c.off)) + row('不使用优惠券', 'useCoupon', 0)),
  useCoupon(off) { close(); set({ coupon: +off }); },
  pay: () => !S.addresses.length ? toast('请先添加收货地址') : ask(`确认支付 ¥${total(S.checkout) - S.coupon}？`, () => {
    S.checkout.forEach(c => S.orders.unshift({ no: Math.max(...S.orders.map(o => o.no)) + 1, id: c.id, status: '待发货' }));
    set({ cart: S.cart.filter(c => !S.checkout.includes(c)), checkout: [] }); go('orders'); toast('支付成功');
  }),
  orderMenu: () => show(row('查看物流', 'tracking') + row('查看交易快照', 'snapshot') + row('反馈订单问题', 'go', 'feedback') + btn('取消', 'close', '', 'wide')),
  tracking: () => show(`<h3>物流信息</h3><p>${{ 待发货: '仓库正在打包', 待收货: '快件正在派送中', 已完成: '快件已签收' }[currentOrder().status]}</p><p class="muted">商家已接单</p>${btn('知道了', 'close', '', 'wide')}`),
  async snapshot() { close(); throw new SyntaxError('Unexpected end of JSON input [CRASH-market-2]'); },
  receive: () => ask('确认已收到商品？', () => { currentOrder().status = '已完成'; render(); }),
  claim(i) { S.coupons[i].owned = true; render(); toast('领取成功'); },
  defaultAddress(i) { S.addresses.unshift(...S.addresses.splice(i, 1)); render(); toast('已设为默认地址'); },
  removeAddress: i => ask('删除这个地址？', () => { S.addresses.splice(i, 1); render(); }),
  flag(key) { S.flags[key] = !S.flags[key]; render(); },
  clearCache: () => ask('清除本地缓存？', () => { set({ cache: 0 }); toast('缓存已清除'); }),
  about: () => show(`<h3>橙集商城</h3><p class="muted">版本 3.8.2，已是最新版本</p>${btn('知道了', 'close', '', 'wide')}`, 'dialog'),
  signOut: () => ask('确定退出登录？', () => { S.user = false; go('me'); }),
  signIn: () => set({ user: true }),
};

const FORMATS = { phone: [/^1\d{10}$/, '请输入正确的 11 位手机号'], email: [/^\S+@\S+\.\S+$/, '邮箱格式不正确'] };
const FORMS = {
  address(values) { S.addresses.push(values); back(); throw new TypeError("Cannot read properties of undefined (reading 'districtCode') [CRASH-market-4]"); },
  async refund() { back(); throw new RangeError('Invalid time value [CRASH-market-5]'); },
  invoice() { back(); throw new TypeError("Cannot set properties of null (setting 'invoice') [CRASH-market-6]"); },
  feedback() { back(); toast('感谢你的反馈'); },
};
document.addEventListener('click', e => {
  if (e.target.matches('.mask')) return close();
  const el = e.target.closest('[data-act]');
  if (el) ACTIONS[el.dataset.act](el.dataset.value);
});
document.addEventListener('change', e => {
  if (e.target.id !== 'quiet') return;
  if (e.target.value === '全天') throw new TypeError("Cannot read properties of undefined (reading 'split') [CRASH-market-3]");
  S.quiet = e.target.value; toast('已保存');
});
document.addEventListener('submit', e => {
  e.preventDefault();
  const name = e.target.dataset.form, values = {};
  if (name === 'search') { const q = e.target.q.value.trim(); return q ? ACTIONS.search(q) : toast('请输入搜索内容'); }
  let valid = true;
  for (const el of e.target.querySelectorAll('[name]')) {
    const value = values[el.name] = el.value.trim(), format = FORMATS[el.name];
    const problem = !value ? '请' + (el.tagName === 'SELECT' ? '选择' : '填写') + el.parentNode.firstChild.textContent : format && !format[0].test(value) ? format[1] : '';
    el.nextElementSibling.textContent = problem;
    if (problem) valid = false;
  }
  if (valid) FORMS[name](values);
});
addEventListener('hashchange', () => { navigated = route()[0] !== 'home'; close(); render(true); });
render(true);
