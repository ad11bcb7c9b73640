layui.use(function () {
  const { $, table, form, layer, tabs, util, laydate, dropdown } = layui;
  let goods = [
    ['A4打印纸', '办公', 320], ['无线鼠标', '数码', 45], ['挂耳咖啡', '食品', 88], ['洗手液', '清洁', 12],
    ['黑色中性笔', '办公', 560], ['机械键盘', '数码', 0], ['矿泉水', '食品', 240], ['订书机', '办公', 37],
    ['有线鼠标', '数码', 19], ['垃圾袋', '清洁', 150], ['红色中性笔', '办公', 210], ['苏打饼干', '食品', 64],
    ['移动硬盘', '数码', 8], ['消毒湿巾', '清洁', 96], ['文件夹', '办公', 175], ['鼠标垫', '数码', 73],
    ['绿茶', '食品', 52], ['白板笔', '办公', 41], ['拖把', '清洁', 0], ['无线耳机', '数码', 26],
    ['便利贴', '办公', 410],
  ].map(([name, kind, stock], i) => ({ id: i + 1, name, kind, stock, on: stock > 0 }));
  let nextId = goods.length + 1, query = {};
  const layout = ['prev', 'page', 'next', 'count'];

  const rows = () => goods
    .filter(g => g.name.includes(query.word || '') && (!query.kind || g.kind === query.kind))
    .map(g => ({ ...g }));
  function count() {
    $('#total').text(goods.length);
    $('#off').text(goods.filter(g => !g.on).length);
  }
  function refresh(curr) {
    table.reloadData('goods', curr ? { data: rows(), page: { curr, layout } } : { data: rows() });
    count();
  }
  function log(text) {
    $('#log').prepend(`<div class="layui-timeline-item"><i class="layui-icon layui-timeline-axis layui-icon-circle"></i>
      <div class="layui-timeline-content layui-text"><div class="layui-timeline-title">${util.escape(text)}</div></div></div>`);
  }
  ['系统升级至 3.2 版', '武汉仓停用', '成都仓完成消防检查', '上海二号仓新增货架 12 组', '广州仓开始盘点'].forEach(log);
  count();

  tabs.render({ elem: '#main' });
  tabs.on('afterChange(main)', () => table.resize('goods'));
  laydate.render({ elem: '#day' });
  table.render({
    elem: '#goods', data: rows(), limit: 8, cellMinWidth: 40,
    page: { layout },
    cols: [[
      { type: 'checkbox', width: 38 },
      { field: 'name', title: '名称', templet: d => `<a href="javascript:;" class="layui-table-link" lay-event="view">${util.escape(d.name)}</a>` },
      { field: 'stock', title: '库存', width: 68, sort: true },
      { title: '上架', width: 64, templet: d => `<input type="checkbox" value="${d.id}" lay-skin="switch" lay-filter="on" ${d.on ? 'checked' : ''}>` },
      { title: '操作', width: 100, templet: () => `<a class="layui-btn layui-btn-xs" lay-event="edit">编辑</a>
        <a class="layui-btn layui-btn-xs layui-btn-danger" lay-event="remove"><i class="layui-icon layui-icon-delete"></i></a>` },
    ]],
  });

  function edit(item) {
    layer.open({
      type: 1, title: item ? '编辑商品' : '新增商品', area: '330px', content: $('#editor').html(), btn: ['保存', '取消'],
      success() { form.render(null, 'editor'); if (item) form.val('editor', item); },
      yes(index) {
        form.submit('editor', ({ field }) => {
          if (goods.some(g => g !== item && g.name === field.name)) return void layer.msg('该商品已存在', { icon: 2 });
          const values = { name: field.name, kind: field.kind, stock: Number(field.stock) };
          if (item) Object.assign(item, values); else goods.unshift({ id: nextId++, on: true, ...values });
          layer.close(index);
          refresh(item ? 0 : 1);
          layer.msg(item ? '修改成功' : '添加成功', { icon: 1 });
        });
      },
    });
  }
  function remove(ids, question) {
    layer.confirm(question, { icon: 3, title: '删除确认' }, () => {
      goods = goods.filter(g => !ids.includes(g.id));
      refresh();
      layer.msg(`已删除 ${ids.length} 件商品`);
    });
  }
  table.on('tool(goods)', ({ event, data }) => {
    const item = goods.find(g => g.id === data.id), name = util.escape(item.name);
    if (event === 'edit') edit(item);
    if (event === 'remove') remove([item.id], `确定删除「${name}」吗？`);
    if (event === 'view') layer.alert(`名称：${name}<br>编号：SP${1000 + item.id}<br>分类：${item.kind}<br>状态：${item.on ? '在售' : '已下架'}`,
      { title: '商品详情', btn: '关闭' });
  });
  form.on('switch(on)', ({ elem }) => {
    const item = goods.find(g => g.id === Number(elem.value));
    item.on = elem.checked;
    refresh();
    layer.msg(util.escape(item.name) + (item.on ? '已上架' : '已下架'));
  });
  form.on('submit(search)', ({ field }) => { query = field; refresh(1); return false; });

  form.verify({ count: value => (value >= 1 && value <= 999 ? undefined : '数量须在1到999之间') });
  form.on('submit(inbound)', ({ field: f }) => {
    const summary = `${f.supplier} ${f.type}入库 ${f.count} 件`;
    layer.confirm(`${util.escape(summary)}<br>仓库：${f.depot}<br>到货：${f.day}<br>加急：${f.urgent ? '是' : '否'}`,
      { title: '核对入库单', btn: ['确认入库', '返回修改'] }, index => {
        layer.close(index);
        const loading = layer.load(2);
        setTimeout(() => {
          layer.close(loading);
          $('#inbound')[0].reset();
          $('#waiting').text(Number($('#waiting').text()) + 1);
          log(summary);
          layer.msg('提交成功，等待审核', { icon: 1 });
        }, 900);
      });
    return false;
  });
  form.on('switch(warn)', ({ elem }) => $('#limit').toggle(elem.checked));
  form.on('submit(settings)', () => { layer.msg('设置已保存', { icon: 1 }); return false; });

  util.on({
    add: () => edit(),
    clear() { query = {}; refresh(1); },
    removeChecked() {
      const ids = table.checkStatus('goods').data.map(g => g.id);
      if (ids.length) remove(ids, `确定删除选中的 ${ids.length} 件商品吗？`); else layer.msg('请至少勾选一件商品');
    },
    notice() {
      layer.open({
        title: '消息通知', btn: ['全部已读', '稍后再看'],
        content: '<p>机械键盘已缺货</p><p>上海一号仓容量告急</p><p>本周五 22:00 系统维护</p>',
        yes(index) { $('#unread').hide(); layer.close(index); },
      });
    },
  });
  dropdown.render({
    elem: '#more', align: 'right',
    data: [{ id: 'rename', title: '修改系统名称' }, { id: 'export', title: '导出报表' }, { id: 'about', title: '关于' }],
    click({ id }) {
      if (id === 'rename') layer.prompt({ title: '请输入新名称', value: $('.top h3').text() }, (value, index) => { $('.top h3').text(value); layer.close(index); });
      if (id === 'export') layer.msg('暂无导出权限', { icon: 4 });
      if (id === 'about') layer.alert('当前版本 3.2.0', { title: '关于' });
    },
  });
});
