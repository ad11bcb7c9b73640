'use strict';
// 青禾就医: hash routes, string templates and one delegated click handler.
const $ = s => document.querySelector(s);
const esc = s => String(s).replace(/[&<>"']/g, c => `&#${c.charCodeAt(0)};`);
const PATHS = {
  back: 'M15 5l-7 7 7 7', more: 'M4 12h2M11 12h2M18 12h2', plus: 'M12 5v14M5 12h14',
  home: 'M4 11l8-7 8 7v9H4z', date: 'M4 6h16v14H4zM4 10h16M8 3v5M16 3v5',
  chat: 'M4 5h16v11H9l-5 4z', user: 'M8 8a4 4 0 108 0 4 4 0 00-8 0M4 21c1-8 15-8 16 0',
  file: 'M6 3h9l4 4v14H6zM9 12h7M9 16h7', clock: 'M3 12a9 9 0 1018 0 9 9 0 00-18 0M12 7v5l3 2',
  pill: 'M7 3h10v4H7zM6 7h12v14H6zM12 11v6M9 14h6', star: 'M12 3l3 6 6 1-4.500 4.500L18 21l-6-3-6 3 1.500-6.500L3 10l6-1z',
};
const icon = n => `<svg viewBox="0 0 24 24"><path d="${PATHS[n]}"/></svg>`;
const DEPTS = { 内科: ['心血管内科', '消化内科', '呼吸内科', '内分泌科'], 外科: ['普通外科', '骨科', '泌尿外科'], 妇儿: ['妇科', '产科', '儿科'], 五官: ['眼科', '口腔科', '耳鼻喉科'] };
const DOCTORS = [['林医生', '主任医师', 50], ['周医生', '副主任医师', 30], ['何医生', '主治医师', 20]];
const SLOTS = ['明天 08:30', '明天 10:00', '明天 14:30', '后天 09:00', '后天 15:00'];
const REPORTS = [
  { kind: '检验', name: '血常规', date: '03-12', rows: [['白细胞', '6.2'], ['血红蛋白', '138'], ['血小板', '221']], last: '各项指标与上次基本持平' },
  { kind: '检验', name: '肝功能', date: '03-12', rows: [['谷丙转氨酶', '24'], ['总胆红素', '11.8']], last: '谷丙转氨酶较上次下降 6' },
  { kind: '影像', name: '腹部彩超', date: '02-20', rows: [['结论', '未见明显异常']], last: '与去年检查相比无变化' },
  { kind: '影像', name: '胸部 CT', date: '01-08', rows: [['结论', '双肺纹理清晰']] },
];
const NEWS = [['换季如何预防感冒', '勤洗手、常通风，早晚注意添衣。'], ['体检前的五个注意事项', '体检前三天清淡饮食，当天空腹。'], ['在家测血压的正确方法', '静坐五分钟后测量，袖带与心脏同高。'], ['儿童护眼小常识', '每天户外活动两小时，控制屏幕时间。']];
const S = {
  signedIn: true, ui: {}, stars: {}, care: false, push: true, remind: '就诊前一小时', ahead: 9, read: {}, copy: {}, reminders: [['维生素 D', '每次 1 片']],
  patients: [{ name: '小禾', relation: '本人', age: 32 }, { name: '小苗', relation: '子女', age: 6 }],
  visits: [{ dept: '消化内科', doc: 0, slot: SLOTS[1], who: '小禾', state: '待就诊', room: '门诊 3 楼 306' }, { dept: '儿科', doc: 2, slot: '03-12 09:00', who: '小苗', state: '已完成', room: '门诊 2 楼 210' }],
};
const route = () => (location.hash.slice(2) || 'home').split('/').map(decodeURIComponent);
const go = p => { location.hash = '#/' + p; };
let toastTimer;
function toast(t) { Object.assign($('#toast'), { textContent: t, hidden: false }); clearTimeout(toastTimer); toastTimer = setTimeout(() => { $('#toast').hidden = true; }, 1800); }
function sheet(title, html) { $('#layer').innerHTML = `<div class="mask" data-act="close"><div class="sheet" data-act="stay"><h3>${title}</h3>${html}<button class="btn line" data-act="close">关闭</button></div></div>`; }
const cell = (t, attr = '', sub = '', end = attr ? '›' : '') => `<div class="cell" ${attr}><div>${esc(t)}<small>${esc(sub)}</small></div><em>${esc(end)}</em></div>`;
const list = rows => rows.length ? `<div class="card list">${rows.join('')}</div>` : '<div class="empty">暂无记录</div>';
const picked = (key, opts) => opts.includes(S.ui[key]) ? S.ui[key] : opts[0];
const choice = (cls, key, opts) => `<div class="${cls}">${opts.map(o => `<div class="${picked(key, opts) === o ? 'on' : ''}" data-act="pick" data-key="${key}" data-v="${esc(o)}">${esc(o)}</div>`).join('')}</div>`;
const btn = (t, act, v = '', cls = '') => `<button class="btn ${cls}" data-act="${act}" data-v="${v}">${t}</button>`;
const RULES = { text: [/\S/, '此项不能为空'], phone: [/^1\d{10}$/, '请输入 11 位手机号'], age: [/^(\d\d?|1[01]\d)$/, '请输入 0 至 119 的整数'], count: [/^[1-9]\d?$/, '请输入 1 至 99 的整数'] };
const field = (label, name, rule, hint) => `<label class="field"><span>${label}</span><input name="${name}" data-rule="${rule}" type="${rule === 'phone' ? 'tel' : rule === 'text' ? 'text' : 'number'}" placeholder="${hint}"><u></u></label>`;
const select = (label, name, opts) => `<label class="field"><span>${label}</span><select name="${name}">${opts.map(o => `<option>${o}</option>`).join('')}</select></label>`;
const form = (name, html, submit) => `<form data-form="${name}" novalidate><div class="card">${html}</div><button class="btn">${submit}</button></form>`;
const toggle = (t, key) => `<div class="cell" data-act="toggle" data-v="${key}"><div>${t}</div><span class="switch ${S[key] ? 'on' : ''}"></span></div>`;
const corner = (ic, attr) => `<span ${attr}>${icon(ic)}</span>`;

// Each page returns [title, body, top-right control].
const PAGES = {
  home: () => ['青禾就医', `<div class="hero"><h2>青禾社区医院</h2><small>门诊 08:00–17:30 · 现在 <span data-clock></span></small></div>
    <div class="card grid">${[['预约挂号', 'depts', 'date'], ['报告查询', 'reports', 'file'], ['候诊叫号', 'queue', 'clock'], ['用药提醒', 'meds', 'pill'], ['病案复印', 'copy/1', 'file'], ['就诊人', 'patients', 'user']].map(([t, p, i]) => `<div data-go="${p}"><i>${icon(i)}</i>${t}</div>`).join('')}</div>
    ${list(NEWS.map((n, i) => cell(n[0], `data-act="news" data-v="${i}"`, '健康科普')))}`],
  depts() {
    const groups = Object.keys(DEPTS);
    return ['选择科室', `<div class="split">${choice('tabs', 'group', groups)}${list(DEPTS[picked('group', groups)].map(d => cell(d, `data-go="doctors/${d}"`)))}</div>`];
  },
  doctors: dept => [dept, list(DOCTORS.map((d, i) => `<div class="cell" data-go="doctor/${esc(dept)}/${i}"><i class="avatar">${d[0][0]}</i><div>${d[0]}<small>${d[1]} · 有号</small></div><em>¥${d[2]} ›</em></div>`))],
  doctor(dept, i) {
    const d = DOCTORS[i], tabs = ['出诊时间', '医生简介', '患者评价'], tags = ['全部', '好评', '有追评', '最新'];
    const body = {
      出诊时间: list(SLOTS.map((s, n) => cell(s, `data-go="book/${esc(dept)}/${i}/${n}"`, `余号 ${n + 2}`, '预约 ›'))),
      医生简介: `<div class="card">从事${esc(dept)}临床工作多年，擅长常见病、多发病的诊治与随访管理。</div>`,
      患者评价: `<div class="card">${choice('chips', 'review', tags)}${['讲解很耐心', '候诊时间不长', '复诊很方便'].slice(picked('review', tags) === '最新' ? 2 : 0).map(t => cell(t, '', '匿名患者', '★★★★★')).join('')}</div>`,
    };
    return ['医生主页', `<div class="hero"><h2>${d[0]}</h2><small>${esc(dept)} · ${d[1]}${S.stars[dept + i] ? ' · 已关注' : ''}</small></div>${choice('tabs', 'doc', tabs)}${body[picked('doc', tabs)]}`, corner('star', `data-act="star" data-v="${esc(dept + i)}"`)];
  },
  book: (dept, i, n) => ['确认预约', list([cell('科室', '', '', dept), cell('医生', '', '', DOCTORS[i][0]), cell('时间', '', '', SLOTS[n])]) + `<div class="card">就诊人${choice('chips', 'who', S.patients.map(p => p.name))}<small>请提前 15 分钟到院取号。</small></div>` + btn('确认预约', 'book')],
  visits() {
    const tabs = ['待就诊', '已完成', '已取消'];
    return ['我的预约', choice('tabs', 'visits', tabs) + list(S.visits.map((v, i) => v.state === picked('visits', tabs) ? cell(`${v.dept} · ${DOCTORS[v.doc][0]}`, `data-go="visit/${i}"`, `${v.slot} · ${v.who}`) : '').filter(Boolean))];
  },
  visit(i) {
    const v = S.visits[i];
    if (!v) return ['预约详情', list([])];
    return ['预约详情', `<div class="hero"><h2>${v.state}</h2><small>${v.slot}</small></div>` + list([cell('科室', '', '', v.dept), cell('就诊人', '', '', v.who), cell('诊室', '', '', v.room || '就诊当天分配')]) +
      (v.state === '待就诊' ? btn('改约时间', 'move', i) + btn('取消预约', 'askCancel', i, 'line') : `<div class="btn" data-go="doctor/${esc(v.dept)}/${v.doc}">再次预约</div>`)];
  },
  reports: () => ['报告查询', choice('tabs', 'kind', ['检验', '影像']) + list(REPORTS.map((r, i) => r.kind === picked('kind', ['检验', '影像']) ? cell(r.name, `data-go="report/${i}"`, r.date) : '').filter(Boolean))],
  report: i => [REPORTS[i].name, list(REPORTS[i].rows.map(r => cell(r[0], '', '', r[1]))) + '<div class="card"><small>本报告仅供临床参考，请以医生解读为准。</small></div>', corner('more', `data-act="reportMenu" data-v="${i}"`)],
  queue: () => ['候诊叫号', `<div class="card"><h3>消化内科 · 306 诊室</h3><div class="big">A026</div>${cell('前方等候', '', '', S.ahead + ' 人')}<small>当前时间 <span data-clock></span></small></div>` + btn('刷新进度', 'refresh')],
  meds: () => ['用药提醒', list(S.reminders.map(r => cell(r[0], 'data-act="taken"', r[1], '打卡'))), corner('plus', 'data-go="med"')],
  med: () => ['新建提醒', form('med', field('药品名称', 'name', 'text', '请输入药品名称') + field('每次数量', 'dose', 'count', '如 1') + select('服用时间', 'when', ['早餐后', '午餐后', '睡前']), '保存提醒')],
  copy: step => ['病案复印', `<div class="hero">第 ${step === '2' ? '2' : '1'} 步，共 2 步</div>` + (step === '2'
    ? form('copy2', field('收件地址', 'address', 'text', '街道、门牌号') + field('份数', 'count', 'count', '如 1'), '提交申请')
    : form('copy1', field('申请人姓名', 'name', 'text', '请输入姓名') + field('手机号', 'phone', 'phone', '请输入手机号') + select('用途', 'use', ['医保报销', '转院', '个人留存']), '下一步'))],
  messages: () => ['消息', list([['预约成功', '请按时到消化内科就诊。'], ['报告已出', '血常规报告可在报告查询中查看。'], ['门诊通知', '周日下午口腔科停诊。']].map((m, i) => cell(m[0], `data-act="read" data-v="${i}"`, S.read[i] ? m[1] : '点击查看', S.read[i] ? '已读' : '未读')))],
  me: () => ['我的', '<div class="hero"><h2>小禾</h2><small>就诊卡 0000 2618</small></div>' + list([['就诊人管理', 'patients'], ['我的报告', 'reports'], ['意见反馈', 'feedback'], ['设置', 'settings']].map(([t, p]) => cell(t, `data-go="${p}"`))) + btn('退出登录', 'askOut', '', 'line')],
  patients: () => ['就诊人管理', list(S.patients.map((p, i) => cell(p.name, `data-act="primary" data-v="${i}"`, `${p.relation} · ${p.age} 岁`, i ? '设为默认' : '默认'))) + '<div class="btn" data-go="patient">添加就诊人</div>'],
  patient: () => ['添加就诊人', form('patient', field('姓名', 'name', 'text', '请输入姓名') + field('年龄', 'age', 'age', '请输入年龄') + field('手机号', 'phone', 'phone', '请输入手机号') + select('关系', 'relation', ['父母', '配偶', '子女', '其他']), '保存')],
  feedback: () => ['意见反馈', form('feedback', select('类型', 'kind', ['功能建议', '就医体验']) + field('反馈内容', 'text', 'text', '请描述您遇到的问题'), '提交')],
  settings: () => ['设置', list([toggle('消息推送', 'push'), toggle('关怀模式', 'care'),
    `<label class="cell"><div>就诊提醒</div><select id="remind">${['就诊前一小时', '就诊前一天', '就诊当天早晨', '不提醒'].map(o => `<option ${o === S.remind ? 'selected' : ''}>${o}</option>`).join('')}</select></label>`,
    cell('清除缓存', 'data-act="say" data-v="缓存已清除"'), cell('检查更新', 'data-act="say" data-v="已是最新版本"', '', '3.2.0')])],
};

const ACTIONS = {
  stay() {},
  close() { $('#layer').innerHTML = ''; },
  back() { if (moved) history.back(); else go('home'); },
  say(v) { ACTIONS.close(); toast(v); },
  pick(v, el) {
    if (el.dataset.key === 'review' && v === '有追评') throw new TypeError("Cannot read properties of undefined (reading 'followUps') [CRASH-clinic-1]");
    S.ui[el.dataset.key] = v; render();
  },
  toggle(k) { S[k] = !S[k]; render(); },
  star(k) { S.stars[k] = !S.stars[k]; render(); },
  news(i) { sheet(NEWS[i][0], `<p>${NEWS[i][1]}</p>`); },
  read(i) { S.read[i] = true; render(); },
  taken() { toast('今日已打卡'); },
  primary(i) { S.patients.unshift(...S.patients.splice(i, 1)); render(); toast('已设为默认就诊人'); },
  book() {
    const [, dept, doc, n] = route();
    S.visits.push({ dept, doc, slot: SLOTS[n], who: picked('who', S.patients.map(p => p.name)), state: '待就诊' });
    S.ui.visits = '待就诊'; go('visits'); toast('预约成功');
  },
  move(i) { sheet('选择新的时间', SLOTS.map(s => cell(s, `data-act="moveTo" data-v="${s}"`)).join('')); },
  moveTo(slot) {
    const v = S.visits[route()[1]];
    ACTIONS.close();
    if (!v.room) throw new TypeError('Cannot release slot of an unassigned room [CRASH-clinic-2]');
    v.slot = slot; render(); toast('改约成功');
  },
  askCancel(i) { sheet('确定取消这次预约吗？', btn('确定取消', 'cancel', i)); },
  cancel(i) { S.visits[i].state = '已取消'; render(); toast('预约已取消'); },
  reportMenu(i) { sheet('更多操作', cell('存入健康档案', 'data-act="say" data-v="已存入健康档案"') + cell('历史对比', `data-act="compare" data-v="${i}"`)); },
  async compare(i) {
    ACTIONS.close();
    if (!REPORTS[i].last) throw new RangeError('No earlier study at index -1 [CRASH-clinic-3]');
    sheet('历史对比', `<p>${REPORTS[i].last}</p>`);
  },
  refresh() {
    if (S.care) throw new TypeError('announcer.speak is not a function [CRASH-clinic-4]');
    S.ahead = Math.max(1, S.ahead - 1); render(); toast('已更新');
  },
  askOut() { sheet('确定退出登录吗？', btn('退出登录', 'session')); },
  session() { S.signedIn = !S.signedIn; go('home'); render(); },
};
const FORMS = {
  patient(v) { S.patients.push(v); go('patients'); throw new TypeError("Cannot read properties of null (reading 'cardNo') [CRASH-clinic-5]"); },
  med(v) { S.reminders.push([v.name, `${v.when} · 每次 ${v.dose} 片`]); go('meds'); setTimeout(() => { throw new RangeError('Invalid time value [CRASH-clinic-6]'); }, 60); },
  copy1(v) { S.copy = v; go('copy/2'); },
  async copy2() { toast('正在提交'); throw new Error('Postage table has no entry for region undefined [CRASH-clinic-7]'); },
  feedback() { go('me'); toast('感谢您的反馈'); },
};

const TABS = [['home', '首页', 'home'], ['visits', '预约', 'date'], ['messages', '消息', 'chat'], ['me', '我的', 'user']];
let moved = false;
function tick() { document.querySelectorAll('[data-clock]').forEach(e => { e.textContent = new Date().toTimeString().slice(0, 8); }); }
function render() {
  const [name, ...args] = route(), top = TABS.some(t => t[0] === name);
  const [title, body, right] = S.signedIn ? (PAGES[name] || PAGES.home)(...args) : ['登录', '<div class="empty">您已退出登录</div>' + btn('一键登录', 'session')];
  $('#bar').innerHTML = `${top ? '<span></span>' : corner('back', 'data-act="back"')}<b>${esc(title)}</b>${right || '<span></span>'}`;
  $('#view').innerHTML = body;
  $('#tabbar').hidden = !top || !S.signedIn;
  $('#tabbar').innerHTML = TABS.map(([p, t, i]) => `<a href="#/${p}" class="${p === name ? 'on' : ''}">${icon(i)}${t}</a>`).join('');
  document.body.classList.toggle('care', S.care);
  ACTIONS.close(); tick();
}
document.addEventListener('click', e => {
  const el = e.target.closest('[data-go],[data-act]');
  if (!el) return;
  if (el.dataset.go) go(el.dataset.go); else ACTIONS[el.dataset.act](el.dataset.v, el);
});
document.addEventListener('change', e => {
  if (e.target.id !== 'remind') return;
  if (e.target.value === '就诊当天早晨') { e.target.value = S.remind; throw new RangeError('Reminder offset is NaN [CRASH-clinic-8]'); }
  S.remind = e.target.value; toast('已保存');
});
document.addEventListener('submit', e => {
  e.preventDefault();
  const bad = [...e.target.querySelectorAll('[data-rule]')].filter(input => {
    const [re, message] = RULES[input.dataset.rule], ok = re.test(input.value.trim());
    input.nextElementSibling.textContent = ok ? '' : message;
    return !ok;
  });
  if (!bad.length) FORMS[e.target.dataset.form](Object.fromEntries(new FormData(e.target)));
});
addEventListener('hashchange', () => { moved = true; render(); $('#view').scrollTop = 0; });
setInterval(tick, 1000);
render();
