// 毛球管家: a pet care shop on TDesign Mobile. All state lives in the page.
const toast = (message) => TDesign.Toast({ message, duration: 3000 });
const options = (labels) => labels.map((label) => ({ label, value: label }));

const services = [
  ['基础洗澡', '洗护', 68, 40, 862, '清洗、吹干、梳毛'],
  ['药浴护理', '洗护', 128, 60, 214, '适合皮肤敏感的犬猫', '热门'],
  ['造型修剪', '洗护', 188, 90, 356, '全身修毛，可自带参考图'],
  ['指甲修剪', '洗护', 20, 10, 540, '含磨甲和剃脚底毛'],
  ['狂犬疫苗', '医疗', 80, 15, 731, '接种后需留观半小时'],
  ['猫三联疫苗', '医疗', 120, 20, 405, '八周龄以上可接种'],
  ['体内驱虫', '医疗', 55, 10, 618, '建议每三个月一次'],
  ['全面体检', '医疗', 399, 120, 97, '请提前空腹八小时', '新品'],
  ['超声洁牙', '医疗', 260, 50, 63, '设备维护中', '约满'],
  ['日间托管', '照看', 90, 480, 188, '含一顿午餐'],
  ['上门喂猫', '照看', 45, 30, 922, '添粮、换水、铲砂'],
  ['代遛狗', '照看', 35, 45, 477, '全程牵绳，回传照片'],
].map(([name, kind, price, minutes, sold, about, tag]) => ({ name, kind, price, minutes, sold, about, tag }));

const pickers = {
  store: { title: '选择门店', columns: [options(['望京店', '国贸店', '中关村店', '五棵松店', '亦庄店'])] },
  time: { title: '选择时间', columns: [options(['今天', '明天', '后天']), options(['09:00', '11:00', '14:00', '16:00'])] },
};

const template = `
<t-navbar :title="title" :left-arrow="stack.length > 0" @left-click="stack.pop()" />
<main>
  <template v-if="page === '服务'">
    <div class="bar"><t-search v-model="query" placeholder="搜索服务项目" shape="round" /></div>
    <t-tabs v-model="kind">
      <t-tab-panel v-for="k in ['全部', '洗护', '医疗', '照看']" :key="k" :value="k" :label="k" />
    </t-tabs>
    <div class="line hint">
      <span>共 {{ shown.length }} 项服务</span>
      <t-link theme="primary" size="small" @click="sorting = true">{{ sort }}</t-link>
    </div>
    <t-cell v-for="s in shown" :key="s.name" :description="s.minutes + '分钟 · 已售' + s.sold" arrow hover @click="open(s)">
      <template #title>{{ s.name }}&nbsp;<t-tag v-if="s.tag" size="small" variant="light" theme="warning">{{ s.tag }}</t-tag></template>
      <template #note><span class="price">¥{{ s.price }}</span></template>
    </t-cell>
    <t-empty v-if="!shown.length" description="没有找到相关服务" />
  </template>

  <template v-if="page === '服务详情'">
    <div class="card">
      <div class="line">
        <h3>{{ service.name }}</h3>
        <t-button size="small" variant="outline" @click="like">{{ liked.includes(service.name) ? '已收藏' : '收藏' }}</t-button>
      </div>
      <p>{{ service.about }}</p>
    </div>
    <t-cell title="价格" :note="'¥' + service.price" />
    <t-cell title="时长" :note="service.minutes + '分钟'" />
    <t-cell title="已售" :note="String(service.sold)" />
    <t-collapse class="block" v-model="panels">
      <t-collapse-panel value="notice" header="到店须知" destroy-on-collapse>请携带免疫证，犬只全程牵绳。</t-collapse-panel>
      <t-collapse-panel value="refund" header="退改规则" destroy-on-collapse>提前2小时可免费取消，超时收取20%手续费。</t-collapse-panel>
    </t-collapse>
    <div class="actions">
      <t-button block theme="primary" :disabled="service.tag === '约满'" @click="book">立即预约</t-button>
    </div>
  </template>

  <template v-if="page === '填写预约'">
    <p class="hint">{{ service.name }} ¥{{ service.price }}/次</p>
    <t-input v-model="form.name" label="联系人" placeholder="请输入姓名" clearable />
    <t-input v-model="form.phone" label="手机号" placeholder="用于接收预约短信" type="tel"
      :status="phoneError ? 'error' : 'default'" :tips="phoneError" @change="phoneError = ''" />
    <t-cell title="宠物">
      <template #note>
        <t-radio-group v-model="form.pet" borderless style="display: flex; flex-wrap: wrap; gap: 12px">
          <t-radio v-for="p in pets" :key="p.name" :value="p.name" :label="p.name" :block="false" />
        </t-radio-group>
      </template>
    </t-cell>
    <t-cell title="门店" :note="form.store[0]" arrow hover @click="pick('store')" />
    <t-cell title="到店时间" :note="form.time.join(' ')" arrow hover @click="pick('time')" />
    <t-cell title="次数"><template #note><t-stepper v-model="form.count" :min="1" :max="5" theme="filled" /></template></t-cell>
    <t-cell title="上门接送" description="每单加收30元"><template #note><t-switch v-model="form.ride" /></template></t-cell>
    <t-textarea v-model="form.note" label="备注" placeholder="性格、过敏史等" :maxlength="50" indicator style="height: 96px" />
    <t-checkbox v-model="form.agreed" label="我已阅读并同意服务协议" />
    <div class="actions line">
      <span>合计 <span class="price">¥{{ total }}</span></span>
      <t-button theme="primary" :loading="sending" @click="submit">提交预约</t-button>
    </div>
  </template>

  <template v-if="page === '订单'">
    <t-tabs v-model="status">
      <t-tab-panel v-for="k in ['全部', '待服务', '已完成', '已取消']" :key="k" :value="k" :label="k" />
    </t-tabs>
    <div class="card" v-for="o in shownOrders" :key="o.id">
      <div class="line">
        <h3>{{ o.service }}</h3>
        <t-tag variant="light" :theme="{ 待服务: 'primary', 已完成: 'success', 已取消: 'default' }[o.status]">{{ o.status }}</t-tag>
      </div>
      <p>{{ o.pet }} · {{ o.store }} · {{ o.time }}</p>
      <p v-if="o.note">备注：{{ o.note }}</p>
      <div class="line">
        <span class="price">¥{{ o.total }}</span>
        <t-button v-if="o.status === '待服务'" size="extra-small" variant="outline" @click="cancel(o)">取消预约</t-button>
        <t-button v-else size="extra-small" variant="outline" @click="remove(o)">删除</t-button>
      </div>
    </div>
    <t-empty v-if="!shownOrders.length" description="暂无订单" />
  </template>

  <template v-if="page === '我的'">
    <t-cell title="昵称" :note="nickname" arrow hover @click="draft = nickname; renaming = true" />
    <t-cell title="账户余额" note="¥326.50" />
    <t-cell title="我的收藏" :note="liked.length + '项'" />
    <p class="hint">我的宠物（{{ pets.length }}）</p>
    <t-cell v-for="p in pets" :key="p.name" :title="p.name" :description="p.breed + ' · ' + p.age + '岁'" :note="p.weight + 'kg'" />
    <p class="hint">消息设置</p>
    <t-cell v-for="(on, label) in notices" :key="label" :title="label" :description="label === '夜间免打扰' && on ? '22:00至次日08:00不推送' : ''">
      <template #note><t-switch v-model="notices[label]" /></template>
    </t-cell>
    <t-cell class="block" title="清除缓存" :note="cache" arrow hover @click="clearCache" />
  </template>
</main>

<t-tab-bar v-if="!stack.length" v-model="tab" theme="tag" :split="false">
  <t-tab-bar-item v-for="k in ['服务', '订单', '我的']" :key="k" :value="k">{{ k }}</t-tab-bar-item>
</t-tab-bar>
<t-action-sheet v-model="sorting" :items="['默认排序', '价格从低到高', '价格从高到低', '销量优先']" @selected="setSort" />
<t-popup v-model="picking" placement="bottom" destroy-on-close>
  <t-picker v-if="field" :key="field" :default-value="form[field]" :title="pickers[field].title" :columns="pickers[field].columns"
    @confirm="picked" @cancel="picking = false" />
</t-popup>
<t-dialog v-model:visible="asking" :title="question.title" :content="question.content"
  :cancel-btn="question.no" :confirm-btn="question.yes" @confirm="question.run()" />
<t-dialog v-model:visible="renaming" title="修改昵称" cancel-btn="取消" confirm-btn="保存" @confirm="rename">
  <t-input v-model="draft" placeholder="最多10个字" :maxlength="10" clearable />
</t-dialog>`;

Vue.createApp({
  template,
  data: () => ({
    tab: '服务', stack: [], query: '', kind: '全部', sort: '默认排序', sorting: false,
    service: null, panels: [], liked: ['基础洗澡', '上门喂猫'],
    form: null, phoneError: '', sending: false, pickers, picking: false, field: '',
    status: '全部', asking: false, question: {},
    nickname: '团子妈', draft: '', renaming: false, cache: '18.6MB',
    notices: { 预约提醒: true, 优惠推送: true, 疫苗到期提醒: false, 夜间免打扰: false },
    pets: [
      { name: '团子', breed: '英短', age: 3, weight: 4.8 },
      { name: '可乐', breed: '柯基', age: 5, weight: 12.5 },
      { name: '年糕', breed: '布偶', age: 1, weight: 3.2 },
    ],
    orders: [
      ['狂犬疫苗', '可乐', '望京店', '明天 09:00', 80, '待服务'],
      ['基础洗澡', '团子', '国贸店', '后天 14:00', 68, '待服务'],
      ['体内驱虫', '年糕', '望京店', '5月12日 11:00', 55, '已完成'],
      ['造型修剪', '可乐', '中关村店', '4月28日 16:00', 218, '已完成'],
      ['日间托管', '团子', '亦庄店', '4月3日 09:00', 90, '已取消'],
    ].map(([service, pet, store, time, total, status], id) => ({ id, service, pet, store, time, total, status })),
    nextId: 5,
  }),
  computed: {
    page() { return this.stack.at(-1) || this.tab; },
    title() { return { 服务: '毛球管家', 订单: '我的订单', 我的: '个人中心' }[this.page] || this.page; },
    shown() {
      const order = {
        价格从低到高: (a, b) => a.price - b.price,
        价格从高到低: (a, b) => b.price - a.price,
        销量优先: (a, b) => b.sold - a.sold,
      }[this.sort] || (() => 0);
      return services.filter((s) => ['全部', s.kind].includes(this.kind) && s.name.includes(this.query.trim())).sort(order);
    },
    shownOrders() { return this.orders.filter((o) => ['全部', o.status].includes(this.status)); },
    total() { return this.service.price * this.form.count + (this.form.ride ? 30 : 0); },
  },
  watch: { page() { scrollTo(0, 0); } },
  methods: {
    setSort(item) { this.sort = item.label || item; this.sorting = false; },
    open(service) { this.service = service; this.panels = []; this.stack.push('服务详情'); },
    like() {
      const at = this.liked.indexOf(this.service.name);
      if (at < 0) this.liked.push(this.service.name); else this.liked.splice(at, 1);
      toast(at < 0 ? '收藏成功' : '已取消收藏');
    },
    book() {
      this.form = { name: '', phone: '', pet: '团子', store: ['望京店'], time: ['明天', '09:00'], count: 1, ride: false, note: '', agreed: false };
      this.phoneError = '';
      this.stack.push('填写预约');
    },
    pick(field) { this.field = field; this.picking = true; },
    picked(value) { this.form[this.field] = [...value]; this.picking = false; },
    submit() {
      const f = this.form;
      if (!f.name.trim()) return toast('请填写联系人');
      if (!/^1\d{10}$/.test(f.phone)) { this.phoneError = '手机号应为11位数字'; return; }
      if (!f.agreed) return toast('请先同意服务协议');
      const order = { id: this.nextId++, service: this.service.name, pet: f.pet, store: f.store[0], time: f.time.join(' '), total: this.total, note: f.note, status: '待服务' };
      this.sending = true;
      setTimeout(() => {
        this.orders.unshift(order);
        Object.assign(this, { sending: false, stack: [], tab: '订单', status: '全部' });
        toast('预约成功');
      }, 600);
    },
    ask(title, content, no, yes, run) { this.question = { title, content, no, yes, run }; this.asking = true; },
    cancel(o) {
      this.ask('取消这次预约？', `${o.pet}的${o.service}将被取消，¥${o.total}退回原支付方式。`, '再想想', '确认取消', () => {
        o.status = '已取消';
        toast('预约已取消');
      });
    },
    remove(o) {
      this.ask('删除订单', '删除后无法恢复。', '保留', '确认删除', () => {
        this.orders = this.orders.filter((other) => other.id !== o.id);
        toast('订单已删除');
      });
    },
    rename() {
      if (!this.draft.trim()) return toast('昵称不能为空');
      this.nickname = this.draft.trim();
      toast('昵称已更新');
    },
    clearCache() {
      this.ask('清除缓存？', `将释放${this.cache}空间。`, '取消', '清除', () => {
        this.cache = '0MB';
        toast('清理完成');
      });
    },
  },
}).use(TDesign).mount('#app');
