// A residents' app for a housing estate. All data is made up and lives in the page.
const { Dialog, Snackbar } = Varlet;
const defaultAlerts = () => ({ 缴费提醒: true, 快递到站提醒: true, 社区活动推送: false, 夜间免打扰: false });
const ask = async (options) => (await Dialog(options)) === 'confirm';

Vue.createApp({
  data: () => ({
    tab: 'home',
    titles: { home: '桂语物业', bills: '生活缴费', repairs: '我的报修', contacts: '物业通讯录', me: '个人中心' },
    faq: null,
    notices: [
      { title: '二次供水水箱清洗', date: '6月12日', read: false, text: '6月15日9点至16点暂停供水，请提前储水。' },
      { title: '电梯年检安排', date: '6月10日', read: false, text: '6栋电梯将于6月18日停运3小时，请走消防楼梯。' },
      { title: '端午包粽子活动', date: '6月6日', read: false, text: '活动地点在中心花园，限40个家庭参加。' },
      { title: '地下车库照明改造', date: '5月28日', read: true, text: '改造期间请从北门进出车库。' },
    ],
    billTab: 0,
    bills: [
      { name: '二季度物业费', amount: 864, due: '6月30日', paid: null, picked: false },
      { name: '6月车位管理费', amount: 150, due: '6月25日', paid: null, picked: false },
      { name: '5月水费', amount: 58.5, due: '6月10日', paid: null, picked: false },
      { name: '5月公摊电费', amount: 23.8, due: '6月20日', paid: null, picked: false },
      { name: '垃圾清运费', amount: 36, due: '6月5日', paid: null, picked: false },
      { name: '4月水费', amount: 49, due: '5月10日', paid: '5月8日', picked: false },
      { name: '一季度物业费', amount: 864, due: '3月31日', paid: '3月21日', picked: false },
    ],
    repairTab: '全部',
    nextRepair: 1046,
    repairs: [
      { id: 'BX1045', title: '厨房水龙头漏水', kind: '水暖', slot: '上午', state: '待受理' },
      { id: 'BX1041', title: '阳台纱窗脱轨', kind: '门窗', slot: '下午', state: '待受理' },
      { id: 'BX1036', title: '客厅插座没电', kind: '电路', slot: '晚上', state: '维修中', urgent: true },
      { id: 'BX1030', title: '可视门铃黑屏', kind: '门禁', slot: '上午', state: '维修中' },
      { id: 'BX1022', title: '卫生间地漏堵塞', kind: '水暖', slot: '下午', state: '已完成', worker: '赵大勇' },
      { id: 'BX1017', title: '玄关灯不亮', kind: '电路', slot: '上午', state: '已完成', worker: '孙立军' },
    ],
    writing: false,
    kinds: ['水暖', '电路', '门窗', '门禁', '其他'],
    form: {},
    query: '',
    starredOnly: false,
    contacts: [
      { name: '林晓梅', job: '楼栋管家', ext: 8006, star: true },
      { name: '周建国', job: '项目经理', ext: 8001, star: false },
      { name: '赵大勇', job: '水暖维修', ext: 8021, star: false },
      { name: '孙立军', job: '电路维修', ext: 8022, star: true },
      { name: '何平', job: '电梯维修', ext: 8023, star: false },
      { name: '周敏', job: '前台客服', ext: 8010, star: false },
      { name: '马志强', job: '保安队长', ext: 8030, star: false },
      { name: '吴桂芳', job: '保洁主管', ext: 8040, star: false },
      { name: '郑青', job: '绿化养护', ext: 8050, star: false },
      { name: '钱丽', job: '财务收费', ext: 8060, star: false },
      { name: '冯涛', job: '车库管理', ext: 8070, star: false },
      { name: '许安', job: '夜间值班', ext: 8099, star: false },
    ],
    me: { name: '陈女士', cards: 2, channel: '短信' },
    alerts: defaultAlerts(),
    renaming: false,
    draft: '',
  }),
  computed: {
    unpaid() { return this.bills.filter((b) => !b.paid); },
    picked() { return this.unpaid.filter((b) => b.picked); },
    total() { return this.picked.reduce((sum, b) => sum + b.amount, 0).toFixed(2); },
    shownRepairs() { return this.repairs.filter((r) => this.repairTab === '全部' || r.state === this.repairTab); },
    shownContacts() {
      const query = this.query.trim();
      return this.contacts.filter((c) => (c.name.includes(query) || c.job.includes(query)) && (c.star || !this.starredOnly));
    },
  },
  watch: {
    tab() { scrollTo(0, 0); },
    writing() { scrollTo(0, 0); },
  },
  methods: {
    toast(content) { Snackbar({ content, position: 'bottom' }); },
    readNotice(notice) {
      notice.read = true;
      Dialog({ title: notice.title, message: notice.text, cancelButton: false, confirmButtonText: '知道了' });
    },
    async pay() {
      const bills = this.picked;
      if (!await ask({ title: '支付账单', message: `共${bills.length}笔，应付${this.total}元`, confirmButtonText: '确认支付' })) return;
      for (const bill of bills) bill.paid = '6月13日';
      this.toast('缴费成功');
    },
    startRepair() {
      this.form = { kind: undefined, title: '', phone: '', slot: '上午', urgent: false };
      this.writing = true;
    },
    async submitRepair() {
      if (!await this.$refs.formRef.validate()) return;
      const id = `BX${this.nextRepair++}`;
      this.repairs.unshift({ ...this.form, id, state: '待受理' });
      this.repairTab = '全部';
      this.writing = false;
      this.toast(`提交成功，单号${id}`);
    },
    async withdraw(repair) {
      if (!await ask({ title: '撤销工单', message: `要撤销“${repair.title}”吗？`, confirmButtonText: '确定撤销', cancelButtonText: '再想想' })) return;
      this.repairs = this.repairs.filter((r) => r.id !== repair.id);
      this.toast('工单已撤销');
    },
    urge(repair) {
      repair.urged = true;
      this.toast('已通知师傅尽快上门');
    },
    star(contact) {
      contact.star = !contact.star;
      this.toast(contact.star ? '已加入常用' : '已移出常用');
    },
    async resetAlerts() {
      if (!await ask({ title: '提示', message: '所有提醒开关将恢复为默认值' })) return;
      this.alerts = defaultAlerts();
      this.toast('已恢复默认');
    },
  },
}).use(Varlet).mount('#app');
