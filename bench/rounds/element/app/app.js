const option = (label, children) => ({ label, value: label, children: children?.map((c) => option(c)) });
const required = (message) => ({ required: true, message, trigger: "change" });

const app = Vue.createApp({
  data: () => ({
    tab: "mine", keyword: "", kind: "", status: "全部", page: 1, nextId: 1010, rating: 0, saving: false,
    showDetail: false, showNotices: false, showSettings: false, showReject: false,
    detail: {}, rejecting: {}, comment: "", picked: [], draft: {},
    settings: { result: true, mail: false, address: "", approver: "直属主管" },
    types: ["年假", "事假", "病假", "调休", "婚假"],
    colors: { 审批中: "warning", 已通过: "success", 已驳回: "danger", 已撤回: "info" },
    cities: [option("浙江", ["杭州", "宁波"]), option("四川", ["成都", "绵阳"]), option("广东", ["广州", "深圳", "珠海"])],
    requests: [
      ["QJ1009", "端午回老家", "年假", 2, "2025-06-03", "审批中"],
      ["QJ1008", "办理房产过户", "事假", 1, "2025-05-28", "审批中"],
      ["QJ1007", "感冒发烧", "病假", 2, "2025-05-12", "已通过", "注意休息"],
      ["QJ1006", "云南旅游", "年假", 5, "2025-05-06", "已驳回", "与版本发布冲突"],
      ["QJ1005", "周末加班补休", "调休", 1, "2025-04-21", "已通过"],
      ["QJ1004", "参加家长会", "事假", 1, "2025-04-09", "已通过"],
      ["QJ1003", "驾照考试", "事假", 2, "2025-03-17", "已驳回", "请改用调休"],
      ["QJ1002", "拔智齿", "病假", 1, "2025-02-25", "已通过"],
      ["QJ1001", "春节回老家", "年假", 4, "2025-01-23", "已通过"],
    ].map(([id, reason, type, days, start, status, comment]) => ({ id, reason, type, days, start, status, comment })),
    queue: [["小王", "年假", 3], ["小李", "病假", 1], ["老周", "婚假", 10], ["小陈", "事假", 2], ["小赵", "年假", 6]]
      .map(([who, type, days]) => ({ who, type, days })),
    balances: [{ type: "年假", total: 10, used: 4 }, { type: "调休", total: 4, used: 1 }, { type: "病假", total: 15, used: 3 }],
    notices: [["小赵提交了年假申请", "05-26 09:30"], ["端午节放假安排已发布", "05-20 14:00"], ["你的病假申请已通过", "05-12 10:15"]],
    form: { type: "", start: "", days: 1, urgency: "普通", reason: "", phone: "", cc: ["人事"], away: false, city: [] },
    rules: {
      type: required("请选择请假类型"), start: required("请选择开始日期"), city: required("请选择目的地"),
      reason: [required("请填写请假事由"), { min: 4, message: "事由至少4个字", trigger: "blur" }],
      phone: { pattern: /^1\d{10}$/, message: "手机号格式不正确", trigger: "blur" },
    },
  }),
  computed: {
    filtered() {
      return this.requests.filter((r) => (r.reason + r.id).includes(this.keyword.trim())
        && (!this.kind || r.type === this.kind) && (this.status === "全部" || r.status === this.status));
    },
  },
  watch: { filtered() { this.page = 1; } },
  methods: {
    ask(text, confirmButtonText) {
      return this.$confirm(text, "提示", { type: "warning", confirmButtonText }).then(() => true, () => false);
    },
    async withdraw(r) {
      if (!(await this.ask(`确定撤回 ${r.id} 吗？`, "确定"))) return;
      r.status = "已撤回";
      this.$message.success("撤回成功");
    },
    remove(r) {
      this.requests = this.requests.filter((x) => x !== r);
      this.$message.success("记录已删除");
    },
    async submit() {
      if (!(await this.$refs.form.validate().catch(() => false))) return;
      const balance = this.balances.find((b) => b.type === this.form.type);
      if (balance && this.form.days > balance.total - balance.used) return this.$message.error(`${balance.type}余额不足`);
      this.saving = true;
      setTimeout(() => {
        this.requests.unshift({ ...this.form, id: `QJ${this.nextId++}`, status: "审批中" });
        this.$refs.form.resetFields();
        Object.assign(this, { saving: false, tab: "mine" });
        this.$message.success("提交成功，等待审批");
      }, 600);
    },
    settle(rows, message) {
      this.queue = this.queue.filter((r) => !rows.includes(r));
      this.$message.success(message);
    },
    async approvePicked() {
      const rows = [...this.picked];
      if (await this.ask(`将同意 ${rows.length} 条申请，是否继续？`, "继续")) this.settle(rows, `已同意 ${rows.length} 条申请`);
    },
    reject() {
      if (!this.comment.trim()) return this.$message.warning("驳回原因不能为空");
      this.showReject = false;
      this.settle([this.rejecting], "已驳回");
    },
  },
});
for (const name of ["Bell", "Setting", "Search", "Delete"]) app.component(name, ElementPlusIconsVue[name]);
app.use(ElementPlus, { locale: ElementPlusLocaleZhCn }).mount("#app");
