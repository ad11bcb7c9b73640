const { showToast, showSuccessToast, showConfirmDialog } = vant;
const goods = [
  { name: "烟台红富士苹果", desc: "脆甜多汁", price: 29.9, kind: "水果", tag: "热卖", specs: ["中果", "大果"] },
  { name: "每日坚果", desc: "独立小包装", price: 59, kind: "零食", specs: ["原味", "蜂蜜味", "海盐味"] },
  { name: "鲜榨苹果汁", desc: "不加糖", price: 12.5, kind: "饮品", tag: "新品", specs: ["常温", "冷藏"] },
  { name: "海南芒果", desc: "树上熟", price: 36, kind: "水果", specs: ["中果", "大果"] },
  { name: "丹东草莓", desc: "当季现摘", price: 68, kind: "水果", soldOut: true, specs: ["盒装"] },
  { name: "海苔脆片", desc: "非油炸", price: 9.9, kind: "零食", specs: ["原味", "芝麻味"] },
  { name: "挂耳咖啡", desc: "10包装", price: 45, kind: "饮品", specs: ["浅烘", "中烘", "深烘"] },
  { name: "纯牛奶", desc: "250ml×12盒", price: 42, kind: "饮品", specs: ["全脂", "脱脂"] },
].map((g, id) => ({ ...g, id }));
const line = (g, spec, num) => ({ id: g.id, name: g.name, price: g.price, spec, num, checked: true });
const option = (text, children) => ({ text, value: text, children });
const options = (list) => list.map((text) => option(text));
const tree = (node) => (Array.isArray(node) ? options(node) : Object.entries(node).map(([k, v]) => option(k, tree(v))));
const ask = (title, message, then) => showConfirmDialog({ title, message }).then(then, () => {});

Vue.createApp({
  data: () => ({
    titles: { home: "青禾小铺", detail: "商品详情", cart: "购物车", checkout: "确认订单", me: "个人中心",
      orders: "我的订单", addresses: "收货地址", address: "编辑地址", settings: "设置" },
    tab: "home", stack: [], popup: "", notice: true, draft: "", keyword: "",
    categories: ["全部", "水果", "零食", "饮品"], category: "全部",
    sorts: options(["综合排序", "价格从低到高", "价格从高到低"]), sort: "综合排序",
    stocks: options(["全部商品", "仅看有货"]), stock: "全部商品",
    current: goods[0], spec: "", quantity: 1, panels: [], likes: [],
    cart: [line(goods[3], "中果", 1), line(goods[5], "原味", 2), line(goods[7], "全脂", 1)],
    slots: [options(["今天", "明天", "后天"]), options(["上午", "下午", "晚上"])],
    slot: "尽快送达", remark: "", pay: "微信支付", busy: false, status: "全部",
    orders: [
      { no: 10023, goods: "挂耳咖啡", amount: 53, status: "待收货", stars: 0 },
      { no: 10017, goods: "每日坚果", amount: 118, status: "已完成", stars: 0 },
    ],
    addresses: [
      { id: 1, name: "张先生", tel: "13000000001", area: "浙江省/杭州市/西湖区", street: "文三路18号", isDefault: true },
      { id: 2, name: "李女士", tel: "13000000002", area: "江苏省/南京市/玄武区", street: "珠江路66号", isDefault: false },
    ].map((a) => ({ ...a, address: a.area.replaceAll("/", "") + a.street })),
    areas: tree({
      浙江省: { 杭州市: ["西湖区", "滨江区", "余杭区"], 宁波市: ["海曙区", "鄞州区"] },
      江苏省: { 南京市: ["玄武区", "鼓楼区"], 苏州市: ["姑苏区", "吴中区"] },
      广东省: { 广州市: ["天河区", "越秀区"], 深圳市: ["福田区", "南山区", "宝安区"] },
      四川省: { 成都市: ["锦江区", "武侯区"], 绵阳市: ["涪城区", "游仙区"] },
    }),
    form: {}, nick: "", cache: "23.6MB", loggedIn: true,
    date: ["1995", "06", "15"], minDate: new Date(1970, 0, 1), maxDate: new Date(2010, 11, 31),
    settings: JSON.parse(localStorage.getItem("settings")) ||
      { nick: "小禾苗", birthday: "", orders: true, promos: true, quiet: false, dark: false },
  }),
  computed: {
    page() { return this.stack.at(-1) || this.tab; },
    shown() {
      const direction = { 综合排序: 0, 价格从低到高: 1, 价格从高到低: -1 }[this.sort];
      return goods
        .filter((g) => g.name.includes(this.keyword) && ["全部", g.kind].includes(this.category))
        .filter((g) => this.stock === "全部商品" || !g.soldOut)
        .sort((a, b) => direction * (a.price - b.price));
    },
    shownOrders() { return this.orders.filter((o) => ["全部", o.status].includes(this.status)); },
    liked() { return this.likes.includes(this.current.id); },
    count() { return this.cart.reduce((sum, i) => sum + +i.num, 0); },
    picked() { return this.cart.filter((i) => i.checked); },
    total() { return this.picked.reduce((sum, i) => sum + i.num * i.price, 0); },
    shipping() { return this.total >= 99 ? 0 : 8; },
    all: {
      get() { return this.picked.length === this.cart.length; },
      set(value) { this.cart.forEach((i) => (i.checked = value)); },
    },
  },
  watch: {
    page() { scrollTo(0, 0); },
    settings: { deep: true, handler: (value) => localStorage.setItem("settings", JSON.stringify(value)) },
  },
  mounted() { addEventListener("popstate", () => this.stack.pop()); },
  methods: {
    go(page) { this.stack.push(page); history.pushState(null, ""); },
    back() { history.back(); },
    thumb: (g) => "data:image/svg+xml," + encodeURIComponent(
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9" fill="hsl(${g.id * 43},60%,85%)"/></svg>`),
    open(g) { Object.assign(this, { current: g, spec: g.specs[0], quantity: 1, panels: [] }); this.go("detail"); },
    add(g, spec, num) {
      const item = this.cart.find((i) => i.id === g.id && i.spec === spec);
      if (item && +item.num + num > 5) return this.overlimit("plus");
      if (item) item.num = +item.num + num;
      else this.cart.push(line(g, spec, num));
      showSuccessToast("已加入购物车");
    },
    like() {
      this.likes = this.liked ? this.likes.filter((id) => id !== this.current.id) : [...this.likes, this.current.id];
      showToast(this.liked ? "收藏成功" : "已取消收藏");
    },
    overlimit(side) { showToast(side === "plus" ? "每人限购5件" : "不能再少了"); },
    drop(item) { this.cart = this.cart.filter((i) => i !== item); },
    keep(item) { this.likes = [...new Set([...this.likes, item.id])]; this.drop(item); showToast("已移入收藏"); },
    remove(item) { ask("删除商品", `确定删除${item.name}吗？`, () => this.drop(item)); },
    clearCart() { ask("清空购物车", "清空后无法恢复", () => (this.cart = [])); },
    order() {
      this.busy = true;
      setTimeout(() => {
        this.orders.unshift({ no: this.orders[0].no + 1, goods: this.picked.map((i) => i.name).join("、"),
          amount: this.total + this.shipping, status: "待发货", remark: this.remark, stars: 0 });
        Object.assign(this, { cart: this.cart.filter((i) => !i.checked), busy: false, remark: "", status: "待发货", stack: ["orders"] });
        showSuccessToast("下单成功");
      }, 800);
    },
    receive(order) { ask("提示", "请确认已收到商品", () => (order.status = "已完成")); },
    edit(address) { this.form = { id: this.addresses.length + 1, isDefault: false, ...address }; this.go("address"); },
    saveAddress() {
      const saved = { ...this.form, address: this.form.area.replaceAll("/", "") + this.form.street };
      if (saved.isDefault) this.addresses.forEach((a) => (a.isDefault = false));
      this.addresses = [...this.addresses.filter((a) => a.id !== saved.id), saved]
        .sort((a, b) => b.isDefault - a.isDefault || a.id - b.id);
      showSuccessToast("保存成功");
      this.back();
    },
    clearCache() { ask("清除缓存", "图片需要重新加载", () => { this.cache = "0MB"; showToast("缓存已清除"); }); },
    logout() { ask("退出登录", "确定要退出当前账号吗？", () => { this.loggedIn = false; this.back(); }); },
  },
}).use(vant).mount("#app");
