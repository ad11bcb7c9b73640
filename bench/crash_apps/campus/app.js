'use strict';
// 云杉学院教务: page classes, inline handlers, custom drop-downs and ?page= history entries.
const el = id => document.getElementById(id);
const safe = s => String(s).replace(/[&<>"']/g, c => `&#${c.charCodeAt(0)};`);
const handlers = [];
const on = fn => `onclick="handlers[${handlers.push(fn) - 1}](this,event)"`;
const COLLEGES = ['理学院', '信息学院', '人文学院', '经管学院'];
const Data = {
  courses: ['高等数学', '程序设计', '大学语文', '会计学', '线性代数', '数据结构', '中国通史', '统计学', '大学物理', '操作系统', '逻辑学', '管理学', '概率论', '计算机网络', '艺术鉴赏', '市场营销', '有机化学', '数据库', '学术写作'].map((name, i) => ({ code: 'KC' + (101 + i), name, college: COLLEGES[i % 4], credit: 2 + i % 3, open: true, outline: ['绪论', '基础理论', '综合实践'] })),
  students: Array.from({ length: 24 }, (_, i) => ({ no: 24001 + i, name: '赵钱孙李周吴郑王'[i % 8] + '同学', college: COLLEGES[i % 4], state: i % 7 === 3 ? '休学' : '在读' })),
  teachers: [...'冯陈褚卫蒋沈'].map((n, i) => ({ name: n + '老师', college: COLLEGES[i % 4], hours: 96 + i * 16 })),
  rooms: ['一教 101', '一教 204', '二教 305', '实验楼 402'].map((name, i) => ({ name, seats: 120 - i * 25, free: true })),
  requests: ['缓考申请', '调课申请', '免修申请', '转专业申请'].map((name, i) => ({ name, from: COLLEGES[i], state: '待审批' })),
  notices: [{ name: '关于期末考试安排的通知', to: '全校' }, { name: '第二轮选课即将开始', to: '学生' }],
  exams: [{ name: '高等数学期末', room: '一教 101', count: 96 }],
  config: { weekend: false, waitlist: true, review: true },
};

const UI = {
  button: (t, fn, main) => `<button type="button" class="${main ? 'main' : ''}" ${on(fn)}>${t}</button>`,
  link: (t, fn) => `<a class="link" ${on(fn)}>${safe(t)}</a>`,
  bar: (...parts) => `<div class="bar">${parts.join('')}</div>`,
  card: (title, html) => `<div class="card"><h3>${safe(title)}</h3>${html}</div>`,
  tabs: (names, now, fn) => `<div class="tabs">${names.map(n => `<div class="${n === now ? 'on' : ''}" ${on(() => fn(n))}>${n}</div>`).join('')}</div>`,
  table: (heads, rows) => `<table><tr>${heads.map(t => `<th>${t}</th>`).join('')}</tr>${rows.map(r => `<tr>${r.map(c => `<td>${c}</td>`).join('')}</tr>`).join('')}</table>${rows.length ? '' : '<div class="none">暂无数据</div>'}`,
  select: (value, opts, fn) => `<div class="select" ${on(node => UI.drop(node, Object.fromEntries(opts.map(o => [o, () => fn(o, node)]))))}>${value}</div>`,
  drop(node, items) {
    const r = node.getBoundingClientRect(), list = Object.entries(items), shut = () => { el('popup').innerHTML = ''; };
    el('popup').innerHTML = `<div class="veil" ${on(shut)}></div><ul class="drop" style="left:${Math.min(r.left, innerWidth - 160)}px;top:${Math.min(r.bottom + 4, innerHeight - list.length * 34 - 16)}px">${list.map(([t, fn]) => `<li ${on(() => { shut(); fn(); })}>${t}</li>`).join('')}</ul>`;
  },
  message(t) { el('message').textContent = t; clearTimeout(UI.timer); UI.timer = setTimeout(() => { el('message').textContent = ''; }, 2200); },
  close() { el('modal').innerHTML = ''; },
  modal(title, html, cls = '') { el('modal').innerHTML = `<div class="mask" ${on((node, e) => e.target === node && UI.close())}><div class="box ${cls}"><span class="x" ${on(UI.close)}>×</span><h3>${safe(title)}</h3>${html}</div></div>`; },
  footer: (verb, fn) => `<div class="bar end">${UI.button('取消', UI.close)}${UI.button(verb, fn, true)}</div>`,
  confirm(text, fn) { UI.modal('提示', `<p>${safe(text)}</p>` + UI.footer('确定', () => { UI.close(); fn(); })); },
  form(title, fields, done, verb = '确定') {
    const rules = { text: [/\S/, '不能为空'], number: [/^(?!0+(\.0+)?$)\d+(\.\d+)?$/, '须为大于 0 的数字'], tel: [/^1\d{10}$/, '须为 11 位手机号'], email: [/^\S+@\S+\.\S+$/, '格式不正确'] };
    const control = ([label, type], i) => Array.isArray(type) ? UI.select(type[0], type, (o, node) => { node.textContent = o; }) : `<input id="f${i}" type="${type}" placeholder="请输入${label}">`;
    UI.modal(title, fields.map((f, i) => `<div class="item"><label class="need" for="f${i}">${f[0]}</label>${control(f, i)}<small></small></div>`).join('') + UI.footer(verb, () => {
      let valid = true;
      const values = [...el('modal').querySelectorAll('.item')].map(({ children: [, input, note] }, i) => {
        const [label, type] = fields[i];
        if (Array.isArray(type)) return input.textContent;
        const value = input.value.trim(), ok = rules[type][0].test(value);
        note.textContent = ok ? '' : label + rules[type][1];
        valid = valid && ok;
        return value;
      });
      if (valid) { UI.close(); done(...values); }
    }));
  },
};
const saved = t => { App.draw(); UI.message(t); };

class Page {
  set(patch) { Object.assign(this, patch); App.draw(); }
}
class ListPage extends Page {
  word = ''; college = '全部学院'; index = 0;
  render() {
    const all = this.source().filter(r => r.name.includes(this.word) && ['全部学院', r.college].includes(this.college));
    const pages = Math.max(1, Math.ceil(all.length / 8));
    this.index = Math.min(this.index, pages - 1);
    return UI.card(this.title, UI.bar(`<input id="word" placeholder="按名称搜索" value="${safe(this.word)}">`, UI.select(this.college, ['全部学院', ...COLLEGES], college => this.set({ college, index: 0 })),
      UI.button('查询', () => this.set({ word: el('word').value.trim(), index: 0 })), UI.button('重置', () => this.set({ word: '', college: '全部学院', index: 0 })), this.tools()) +
      UI.table(this.heads, all.slice(this.index * 8, this.index * 8 + 8).map(r => this.row(r))) +
      `<div class="bar end">共 ${all.length} 条 ${Array.from({ length: pages }, (_, index) => UI.button(index + 1, () => this.set({ index }), index === this.index)).join('')}</div>`);
  }
}
class Home extends Page {
  title = '工作台';
  render() {
    return `<div class="stats">${[['开设课程', Data.courses, 'courses'], ['在籍学生', Data.students, 'students'], ['任课教师', Data.teachers, 'teachers'], ['本周申请', Data.requests, 'requests']].map(([t, rows, id]) => `<div class="card" ${on(() => App.open(id))}>${t}<b>${rows.length}</b></div>`).join('')}</div>` +
      UI.card('最新动态', UI.table(['时间', '事项'], [['09:20', '信息学院提交了调课申请'], ['08:45', '高等数学平时成绩已录入'], ['昨天', '实验楼 402 设备检修完成'], ['昨天', '第一轮选课结束']]));
  }
}
class Courses extends ListPage {
  title = '课程库'; heads = ['编号', '课程', '学院', '学分', '状态', '操作'];
  source() { return Data.courses; }
  tools() {
    return UI.button('新建课程', () => UI.form('新建课程', [['课程名称', 'text'], ['学分', 'number'], ['开课学院', COLLEGES]], (name, credit, college) => {
      Data.courses.unshift({ code: 'KC' + (101 + Data.courses.length), name, credit, college, open: true });
      this.set({ word: '', college: '全部学院', index: 0 }); UI.message('课程已创建');
    }), true);
  }
  row(c) {
    return [c.code, safe(c.name), c.college, safe(c.credit), c.open ? '开课中' : '已停开', UI.link('详情', () => this.detail(c, '基本信息')) + UI.link('更多 ▾', node => UI.drop(node, {
      复制课程() { Data.courses.unshift({ ...c, code: 'KC' + (101 + Data.courses.length), name: c.name + '（副本）' }); saved('已复制'); },
      [c.open ? '停开' : '恢复开课']: () => UI.confirm(`确定变更「${c.name}」的开课状态吗？`, () => { c.open = !c.open; saved('状态已更新'); }),
    }))];
  }
  detail(c, tab) {
    if (tab === '教学大纲' && !c.outline) throw new TypeError("Cannot read properties of undefined (reading 'map') [CRASH-campus-1]");
    const body = {
      基本信息: () => UI.table(['编号', '学院', '学分'], [[c.code, c.college, safe(c.credit)]]),
      教学大纲: () => UI.table(['章节', '内容'], c.outline.map((t, i) => [i + 1, t])),
      选课名单: () => UI.table(['学号', '姓名'], Data.students.slice(0, 6).map(s => [s.no, s.name])),
    };
    UI.modal(c.name, UI.tabs(Object.keys(body), tab, t => this.detail(c, t)) + body[tab](), 'drawer');
  }
}
class Timetable extends Page {
  title = '排课表'; week = 1;
  render() {
    const days = [...(Data.config.weekend ? '一二三四五六日' : '一二三四五')];
    return UI.card(`第 ${this.week} 教学周`, UI.bar(UI.button('‹', () => this.set({ week: (this.week + 16) % 18 + 1 })), UI.button('›', () => this.set({ week: this.week % 18 + 1 })), UI.button('冲突检测', async () => {
      if (days.length > 5) throw new RangeError('Weekday index 5 is outside the slot matrix [CRASH-campus-2]');
      UI.message('本周没有排课冲突');
    }, true)) + UI.table(['节次', ...days.map(d => '周' + d)], ['1-2 节', '3-4 节', '5-6 节', '7-8 节'].map((t, r) => [t, ...days.map((_, d) => (r + d + this.week) % 3 ? safe(Data.courses[(r * 5 + d) % 19].name) : '—')])));
  }
}
class Rooms extends Page {
  title = '教室资源';
  render() {
    return UI.card(this.title, UI.table(['教室', '座位', '状态', '操作'], Data.rooms.map(r => [r.name, r.seats, r.free ? '可用' : '维护中',
      UI.link('借用登记', () => UI.form('借用 ' + r.name, [['借用人', 'text'], ['手机号', 'tel'], ['用途', 'text']], () => { throw new TypeError("Cannot set properties of null (setting 'borrower') [CRASH-campus-3]"); })) +
      UI.link(r.free ? '设为维护' : '恢复可用', () => { r.free = !r.free; saved('状态已更新'); })])));
  }
}
class Students extends ListPage {
  title = '学生档案'; heads = ['学号', '姓名', '学院', '学籍', '操作'];
  source() { return Data.students; }
  tools() { return UI.button('同步学籍', () => UI.message('学籍数据已是最新')); }
  row(s) { return [s.no, s.name, s.college, s.state, UI.link('查看', () => this.detail(s, '概况'))]; }
  detail(s, tab) {
    const body = {
      概况: () => UI.table(['学号', '学院', '学籍'], [[s.no, s.college, s.state]]),
      成绩单: () => UI.table(['课程', '成绩'], Data.courses.slice(0, 16).map((c, i) => [safe(c.name), 70 + (s.no + i * 7) % 28])) + UI.bar(
        UI.button('核对学分', () => UI.message('学分核对无误')), UI.button('重算绩点', () => { throw new RangeError('toFixed() digits argument must be between 0 and 100 [CRASH-campus-4]'); })),
      奖惩记录: () => UI.table(['学年', '事项'], s.no % 2 ? [['第一学年', '学业进步奖']] : []),
    };
    UI.modal(s.name, UI.tabs(Object.keys(body), tab, t => this.detail(s, t)) + body[tab](), 'drawer');
  }
}
class Teachers extends ListPage {
  title = '教师名册'; heads = ['姓名', '学院', '学时', '操作'];
  source() { return Data.teachers; }
  tools() {
    return UI.button('新增教师', () => UI.form('新增教师', [['姓名', 'text'], ['邮箱', 'email'], ['学院', COLLEGES]], async (name, mail, college) => {
      Data.teachers.push({ name, mail, college, hours: 0 }); App.draw();
      throw new Error('Staff number sequence is not initialised [CRASH-campus-5]');
    }), true);
  }
  row(t) { return [safe(t.name), t.college, t.hours, UI.link('增加 16 学时', () => { t.hours += 16; saved('学时已调整'); })]; }
}
class Exams extends Page {
  title = '考试安排';
  render() {
    return UI.card(this.title, UI.bar(UI.button('安排考试', () => UI.form('安排考试（1/2）', [['考试名称', 'text'], ['形式', ['闭卷', '开卷', '机考']]], () =>
      UI.form('安排考试（2/2）', [['考生人数', 'number'], ['考场', Data.rooms.map(r => r.name)]], () => { throw new RangeError('Invalid array length for seat plan [CRASH-campus-6]'); }, '完成'), '下一步'), true)) +
      UI.table(['考试', '考场', '人数', '操作'], Data.exams.map(x => [x.name, x.room, x.count, UI.link('提醒考生', () => UI.message('已发送提醒'))])));
  }
}
class Grades extends Page {
  title = '成绩分析'; tab = '课程均分'; by = '按学院';
  render() {
    const groups = { 按学院: COLLEGES, 按年级: ['一年级', '二年级', '三年级'], 按课程性质: null, 按学期: ['秋季', '春季'] };
    return UI.card(this.title, UI.tabs(['课程均分', '及格率'], this.tab, tab => this.set({ tab })) + (this.tab === '课程均分'
      ? UI.table(['课程', '均分'], Data.courses.slice(0, 8).map((c, i) => [safe(c.name), 74 + i * 5 % 13]))
      : UI.bar('统计口径', UI.select(this.by, Object.keys(groups), by => {
        if (!groups[by]) throw new TypeError('groups is not iterable [CRASH-campus-7]');
        this.set({ by });
      })) + UI.table(['分组', '及格率'], groups[this.by].map((g, i) => [g, 91 + i * 2 + '%']))));
  }
}
class Requests extends Page {
  title = '审批中心'; tab = '待审批';
  render() {
    const decide = (r, state) => () => UI.confirm(`确定将「${r.name}」标记为${state}吗？`, () => { r.state = state; saved(state); });
    return UI.card(this.title, UI.tabs(['待审批', '已通过', '已驳回'], this.tab, tab => this.set({ tab })) + UI.table(['事项', '来源', '操作'], Data.requests.filter(r => r.state === this.tab).map(r =>
      [r.name, r.from, r.state === '待审批' ? UI.link('通过', decide(r, '已通过')) + UI.link('驳回', decide(r, '已驳回')) : UI.link('撤回', decide(r, '待审批'))])));
  }
}
class Notices extends Page {
  title = '通知公告';
  render() {
    return UI.card(this.title, UI.bar(UI.button('发布通知', () => UI.form('发布通知', [['标题', 'text'], ['范围', ['全校', '学生', '教师']]], (name, to) => { Data.notices.unshift({ name, to }); saved('已发布'); }), true)) +
      UI.table(['标题', '范围', '操作'], Data.notices.map((n, i) => [safe(n.name), n.to, UI.link('⋯', node => UI.drop(node, {
        置顶() { Data.notices.unshift(...Data.notices.splice(i, 1)); saved('已置顶'); },
        阅读统计() { setTimeout(() => { throw new TypeError("Cannot read properties of null (reading 'receipts') [CRASH-campus-8]"); }, 50); },
        删除: () => UI.confirm('确定删除这条通知吗？', () => { Data.notices.splice(i, 1); saved('已删除'); }),
      }))])));
  }
}
class Config extends Page {
  title = '教务参数';
  render() {
    return UI.card(this.title, [['waitlist', '开放选课候补'], ['weekend', '允许周末排课'], ['review', '成绩发布前须复核']].map(([k, t]) =>
      `<p><label><input type="checkbox" ${Data.config[k] ? 'checked' : ''} ${on(box => { Data.config[k] = box.checked; UI.message('参数已保存'); })}> ${t}</label></p>`).join(''));
  }
}

const App = {
  pages: { home: new Home(), courses: new Courses(), timetable: new Timetable(), rooms: new Rooms(), students: new Students(), teachers: new Teachers(), exams: new Exams(), grades: new Grades(), requests: new Requests(), notices: new Notices(), config: new Config() },
  groups: { 教学管理: ['courses', 'timetable', 'rooms'], 人员管理: ['students', 'teachers'], 考务管理: ['exams', 'grades'], 综合事务: ['requests', 'notices', 'config'] },
  unfolded: { 教学管理: true }, opened: new Set(['home']), id: 'home', out: false,
  open(id) { if (id !== App.id) history.pushState(null, '', '?page=' + id); App.load(); },
  load() {
    const id = new URLSearchParams(location.search).get('page');
    App.id = Object.hasOwn(App.pages, id) ? id : 'home';
    App.opened.add(App.id); UI.close(); el('popup').innerHTML = ''; App.draw();
  },
  signOut() { UI.confirm('确定退出登录吗？', () => { App.out = true; App.draw(); }); },
  draw() {
    const item = id => `<li><div class="${id === App.id ? 'on' : ''}" ${on(() => App.open(id))}>${App.pages[id].title}</div></li>`;
    el('menu').innerHTML = App.out ? '' : item('home') + Object.entries(App.groups).map(([g, ids]) => `<li><div ${on(() => { App.unfolded[g] = !App.unfolded[g]; App.draw(); })}><span>${g}</span><span>${App.unfolded[g] ? '▴' : '▾'}</span></div><ul>${App.unfolded[g] ? ids.map(item).join('') : ''}</ul></li>`).join('');
    el('opened').innerHTML = App.out ? '' : [...App.opened].map(id => `<span class="${id === App.id ? 'on' : ''}" ${on(() => App.open(id))}>${App.pages[id].title}${id === 'home' ? '' : `<i ${on((_, e) => { e.stopPropagation(); App.opened.delete(id); App.open(id === App.id ? 'home' : App.id); })}>×</i>`}</span>`).join('');
    el('crumb').textContent = '教务管理 / ' + App.pages[App.id].title;
    el('page').innerHTML = App.out ? UI.card('您已退出登录', UI.button('重新登录', () => { App.out = false; App.open('home'); }, true)) : App.pages[App.id].render();
  },
};
const tick = () => { el('clock').textContent = new Date().toLocaleString('zh-CN'); };
addEventListener('popstate', App.load);
setInterval(tick, 1000);
tick();
App.load();
