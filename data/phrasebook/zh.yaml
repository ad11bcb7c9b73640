# 中文。写法见 docs/phrasebook.md。同名规则在各文件间累加，所以一句话里可以混用两种语言。
rules:
  separator: |
    [之后|以后|后] (，|。|；|、) [并且|并|且|然后|再|接着|随后|同时]
    [之后|以后|后] (并且|并|且|然后|再|接着|随后|同时) [再]
    之后|以后|后 => cost=1
  ending: 。
  lead_in: (首先|先|然后|再次|再|接着|最后|随后|此时|这时|现在|请|直接|继续|重新) [，]
  scene: 在 <zh_scope:scope> [，] => cost=3
  zh_scope: <zh_place>|<zh_page> [中|上|里|内]

  # ---- 操作
  action: |
    <tap> <target:target> [一下|一次] => do=tap
    (展开|进入|切换到|切换至|切到) <target:target> => do=tap cost=2
    打开 <target:target> => do=tap or_turn_on=yes cost=2
    [在|向|往] <target:target> [<zh_in>] [，] <zh_type> [:] <zh_text> => do=type cost=1
    <zh_type> [:] <zh_text> => do=type
    <zh_type> <zh_field:target> [为|:] (<quoted:value>|<latin_value:value>) => do=type
    <zh_type> <target:target> [为|:] <quoted:value> => do=type cost=2
    (<zh_type> <zh_text>|(把|将) <zh_text> <zh_type>) (到|至|进) <target:target> [<zh_in>] => do=type
    [把|将] <target:target> [<zh_contents>] <zh_change> <zh_text> => do=type replace=yes cost=1
    (修改|更改|设置|替换) <target:target> [<zh_contents>] (为|成) <zh_text> => do=type replace=yes
    用 <zh_text> (替换|覆盖) <target:target> [<zh_contents>] => do=type replace=yes
    <zh_change> <zh_text> => do=type replace=yes
    (清空|清除) <target:target> [<zh_contents>] => do=type replace=yes
    删除 <target:target> <zh_contents> => do=type replace=yes
    (把|将) <target:target> [<zh_contents>] (清空|清除) => do=type replace=yes
    [在 <target:target> [<zh_in>]] [按|按下|按一下|敲|敲击] (回车|换行) [键] => do=press key=Enter
    [在 <target:target> [<zh_in>]] (按|按下|按一下|敲) [键盘 [上] [的]] <key> [键] => do=press
    (点击|点) <key> 键 => do=press
    <choose> <target:target> => do=choose
    [在|从] <target:from> [<zh_in>] [，] <choose> [为|:] <target:target> => do=choose cost=1
    (把|将) <target:from> (选择为|选为|选成|切换为|切换到|切换成) <target:target> => do=choose
    <choose> <target:from> <zh_in> 的 <target:target> => do=choose cost=-1
    <choose> <target:from> 为 <target:target> => do=choose
    (勾选|勾上|开启|启用|打勾) <target:target> => do=tick on=yes
    (取消勾选|取消选中|取消选择|去掉勾选|反选|停用|禁用) <target:target> => do=tick on=no
    打开 <zh_switch:target> => do=tick on=yes
    (关闭|关掉|关上) <zh_switch:target> => do=tick on=no
    (关闭|关掉|关上) <zh_switch_name:target> => do=tick on=no cost=8
    (把|将) <target:target> (勾上|勾选|勾选上|选中|打开|开启) => do=tick on=yes
    (把|将) <target:target> (取消勾选|取消选中|关闭|关掉) => do=tick on=no
    (切换|拨动) <target:target> [[的] 状态] => do=tick cost=1
    <zh_sideways> [<target:target>] => do=swipe
    (在|把|将) <target:target> [上|中|里] <zh_sideways> => do=swipe
    手指 <zh_direction> (滑动|滑) => do=swipe
    (把|将) <target:target> <zh_drag> (到|至|进|入) <target:onto> [上|里|中|处|上面|的位置] => do=drag cost=1
    <zh_drag> <target:target> (到|至) <target:onto> [上|里|中|处|上面|的位置] => do=drag cost=1
    (把|将) <target:target> (<zh_drag> <zh_end>|<zh_direction> <zh_drag> [到底|到头]) => do=drag
    (<zh_direction> <zh_drag> <target:target> [到底|到头]|<zh_drag> <target:target> <zh_end>) => do=drag
    [<zh_scrolled>] <zh_scroll_way> [一下|一屏|一页] [<zh_page>|<target:within>] => do=scroll
    [<zh_scrolled>] [<zh_any_way>] <zh_scroll> [<zh_page>|<target:within>] <zh_end> => do=scroll to_end=yes
    [<zh_any_way>] <zh_scroll> (到|至) <target:within> [的] <zh_edge> => do=scroll to_end=yes
    (回|返回) <zh_end> => do=scroll to_end=yes
    [<zh_scrolled>] (<zh_scroll_way>|<zh_scroll>) [<zh_page>|<target:within>] [，] <zh_until> => do=scroll cost=1
    (找到|查找) <target:until> => do=scroll cost=2
    (确认|接受|同意) <dialog> => do=answer accept=yes
    (关闭|关掉|取消) [这个|该] <dialog> => do=answer accept=no
    (返回|后退|回退|回到|退回) [到] [上一页|上一个页面|上一级|上级页面|上页|前一页] => do=back
    按 [下] 返回键 => do=back key_only=yes
    (刷新|重新加载) [一下] [<zh_page>|网页] => do=reload
    (打开|访问|进入|跳转到|前往) [网址|地址|页面|链接] <address:address> [页面] => do=open
    [(把|将) (屏幕|手机|设备)] (旋转|切换|转) [屏幕] (为|到|成|至) <orientation> => do=rotate
    (收起|隐藏|关闭|关掉) (键盘|软键盘|输入法)|(把|将) (键盘|软键盘) (收起|收起来|隐藏) => do=hide_keyboard cost=-3
    (回到|返回|返回到|退到|退回) [手机] (桌面|主屏幕)|[(把|将) <the_app>] (切到|切换到|退到|置于) 后台 => do=home cost=-3
    <app_action> <the_app> => do=app cost=-3
    (清除|清空|清理) <the_app> [的] 数据 => do=app action=clear cost=-3
    安装 <quoted:argument> => do=app action=install
    (授予|授权) (<quoted:argument>|<permission>) 权限 => do=app action=grant
    (等待|等|暂停|停留) <duration> => do=pause
    (等待|等) [<zh_page>] 加载 [完成|完毕|结束|完] => do=pause
  tap: |
    (点击|单击|点|点按|轻点|轻触|按|按下|点选|点开) [一下|一次]
    双击 => touch=double_tap
    长按 => touch=long_press
    [鼠标] (悬停|悬浮) [在|到|于]|鼠标 (移到|移动到) => touch=hover
  choose: 选择|选|选取|选中|下拉选择
  zh_type: |
    (输入|键入|录入|追加|追加输入|继续输入) [文字|文本|内容]
    填写|填入|填上|填|重新输入 => replace=yes
    (尝试|试着) 输入 => attempt=yes
  zh_text: <quoted:value>|<value:value>
  zh_field: <cjk_label:text>
  zh_in: 中|里|内|里面|上|处
  zh_contents: "[中|里] [的] (内容|值|文字|文本)"
  zh_change: (改|修改|更改|替换|换|设置|设|更换) (为|成)
  zh_switch: |
    [<zh_place:place> [的]] [<zh_ordinal> 个] [<name> [的]] 开关 => kind=switch
  zh_switch_name: <quoted:text> => kind=switch
  key: |
    回车 => key=Enter
    退格 => key=Backspace
    空格 => key=Space
    delete => key=Delete
    上方向|向上方向|上箭头 => key=Up
    下方向|向下方向|下箭头 => key=Down
    左方向|向左方向|左箭头 => key=Left
    右方向|向右方向|右箭头 => key=Right
  zh_direction: |
    [向|往|朝] 上 => direction=up
    [向|往|朝] 下 => direction=down
    <zh_horizontal>
  zh_horizontal: |
    [向|往|朝] 左 => direction=left
    [向|往|朝] 右 => direction=right
  zh_sideways: <zh_horizontal> (滑动|滑|划|轻扫) [一下]
  # “向下滑动”指看下面的内容；“上滑”“上拉”说的是手指，看的也是下面的内容。
  zh_scroll_way: |
    (向|往) 下 <zh_scroll>|下滑|下翻|上滑|上拉 => direction=down
    (向|往) 上 <zh_scroll>|上翻 => direction=up
    <zh_horizontal> 滚动
  zh_any_way: (向|往) (上|下|左|右)|上|下
  zh_scroll: 滚动|滑动|滚|滑|翻|拉
  zh_scrolled: (在|把|将) (<zh_page>|<target:within>) [<zh_in>] [，]|<zh_page>
  zh_end: (到|至|回|回到) [<zh_page> [的]] <zh_edge>
  zh_edge: |
    [最] (底部|底端|底|下面|下方|末尾) => direction=down
    [最] (顶部|顶端|顶|上面|上方|开头) => direction=up
    最 (左边|左侧|左端|左) => direction=left
    最 (右边|右侧|右端|右) => direction=right
  zh_until: |
    [直到|直至|并] (找到|看到|看见|出现|显示|查找) <target:until> [为止]
    (直到|直至) <target:until> (出现|可见|显示) [为止]
    (到|至) <target:until> [处|的位置] => cost=1
  zh_drag: 拖动|拖拽|拖|拖放|移动
  the_app: (应用|应用程序) [<quoted:argument>]
  app_action: |
    启动|打开|回到|切回 => action=launch
    停止|强制停止|杀掉|杀死|关闭 => action=stop
    重启|重新启动|重新打开|冷启动 => action=restart cost=-2
  permission: |
    相机|摄像头 => argument=camera
    麦克风|录音 => argument=record_audio
    定位|位置 => argument=access_fine_location
    通讯录|联系人 => argument=read_contacts
    通知 => argument=post_notifications
  orientation: |
    横屏 => landscape=yes
    竖屏 => landscape=no
  unit: |
    秒|秒钟 => unit_ms=1000
    毫秒 => unit_ms=1
    分钟 => unit_ms=60000
  wait: |
    <zh_wait> <claim> [，最多 [等待|等] <number:limit> <unit>]
    <zh_wait> <targets> => claim=shown cost=6
  zh_wait: |
    (等待|等到|等|直到) [，] [直到]
    最多 (等待|等) <number:limit> <unit> [，] [直到]

  # ---- 预期
  verify: (验证|检查|确认|断言|校验|确保) [:|，] => cost=3
  expected_result: (预期结果|期望结果|预期|期望) [:|，]
  claim: |
    [<zh_where>] <zh_shows> [:] <targets> [了] => claim=shown
    <target:subject> <zh_shows> [:] <targets> => claim=shown cost=2
    [<zh_where>] <zh_hints> [:] <zh_hint:target> => claim=shown cost=-1
    [<zh_where>] <zh_modal> (只|仅) (有|剩下|剩|显示|包含) <targets> => claim=shown only=yes
    <targets> <zh_modal> (可见|存在|显示|出现|弹出|展示|显示出来|还在|仍在) [了] [在 <zh_where>] => claim=shown
    <targets> <zh_modal> 在 <zh_where> => claim=shown cost=1
    <targets> <zh_modal> [从 <zh_where>] (消失|不见|隐藏|被删除|被移除) [了] => claim=gone cost=1
    <zh_where> [<zh_adverb>] 没有 [任何] <zh_no_rows:target> => claim=count count=0 cost=-1
    <zh_dialog:target> <zh_modal> 关闭 [了] => claim=gone
    [<zh_where>] <zh_modal> 弹出 <zh_toast:target> => claim=shown cost=-2
    <targets> [已经|已|也] (没有|没) 了 => claim=gone
    <targets> [的] [状态] <zh_modal> [为|是|处于|被|变为|变成] <zh_state> [的|了] [状态]
    <target:target> [<zh_contents>|[的] 文案] <zh_modal> <zh_equals> [:] <expected> => claim=reads cost=1
    <zh_text_beside:target> <zh_modal> <zh_equals> <expected> => claim=reads cost=3
    <target:target> <zh_contents> <zh_modal> (包含|含有) <expected> => claim=reads partial=yes
    [<zh_where>|<target:subject>] <zh_modal> [一共|总共|共] [只|仅|正好|恰好|还] <zh_counted> => claim=count
    <target:target> [的] (数量|个数|条数|行数) <zh_modal> (<zh_equals>|<zh_comparison>) <number:count> [个|条|行|项] => claim=count
    <target:target> <zh_modal> [一共|总共|共|只] 有 <number:count> 个 => claim=count
    <target:target> <zh_modal> (出现|显示) [了] <number:count> 次 => claim=count
    [<zh_page>] <zh_modal> (进入|跳转到|跳转至|来到|回到|返回到|停留在) [了] <page_name:target> (页面|页|界面) => claim=page
    (当前 [页面]) <zh_modal> (是|为|在) <page_name:target> (页面|页|界面) => claim=page
  zh_text_beside: <zh_near_place:place> => kind=text
  zh_page: "[当前] (页面|屏幕|界面)"
  zh_where: <zh_page> [中|上|里|内]|<zh_place:scope>
  # 谓语前的虚词；其中的否定词各算一次。
  zh_modal: "[<zh_adverb>] [<zh_adverb>] [<zh_not> [<zh_adverb>]]"
  zh_adverb: 应该|应当|应|会|能够|能|可以|已经|已|仍然|仍|依然|还|也|都|均|正常|成功|正确|再|同时|将|必须|需要|当前|现在|依旧|是否
  zh_not: 不|没有|没|未|无法 => not=yes
  zh_shows: |
    <zh_modal> (显示|展示|看到|看见|可见|弹出) [了|出|有|着]
    <zh_modal> (出现|存在|包含|含有|有|带有) [了|有] => among_others=yes
    [<zh_adverb>] (没有|无|看不到|找不到) => not=yes among_others=yes
  zh_hints: <zh_modal> [弹出|出现|显示|有] [错误|成功|toast] (提示|toast) [信息|语|文案] [为|是]
  zh_hint: <name> => kind=message
  zh_toast: "(提示|toast) [:] <name>|<name> [的] (提示|toast) => kind=toast"
  zh_no_rows: <zh_record> => kind=row
  zh_dialog: "[<name>] <dialog> => kind=dialog"
  zh_equals: 为|是|等于|变为|变成|显示为|更新为
  zh_state: |
    勾选|打勾|勾上|开启|打开|开着 => claim=checked
    关闭|关着 => claim=checked not=yes cost=2
    未勾选|未开启|取消勾选 => claim=checked not=yes
    选中|高亮|激活 => claim=selected
    未选中 => claim=selected not=yes
    可用|可点击|可以点击|启用|可点|能点击 => claim=enabled
    不可用|不可点击|禁用|置灰 => claim=enabled not=yes
    空|空白|清空 => claim=empty
    非空|有值|有内容 => claim=empty not=yes
    获得焦点|聚焦 => claim=focused
  zh_comparison: |
    至少|不少于|最少|大于等于 => comparison=at_least
    最多|至多|不超过|不多于|小于等于 => comparison=at_most
    超过|多于|大于 => comparison=more_than
    少于|不到|小于 => comparison=fewer_than
  zh_counted: |
    [<zh_comparison>] <zh_has> <number:count> <zh_things:target>
    [<zh_has>] <zh_comparison> <number:count> <zh_things:target>
  zh_has: 有|显示|剩下|剩|剩余|包含|共|存在
  zh_things: |
    (条|行|项) [<zh_record>] => kind=row
    (个|条|张|项) [<tick_state> [的]] <zh_typed_noun>
    个 <quoted:text>

  # ---- 目标
  targets: |
    <target:target> (和|与|及|以及|、) <targets> => cost=1
    <target:target> (或|或者) <targets> => cost=1 either=yes
  target: |
    <zh_place:place> [的] <phrase>
    <zh_owner:place> <phrase>
  zh_owner: |
    <zh_anchor:anchor> 的 => cost=1
    <zh_bare_list:anchor> => cost=2
  zh_bare_list: |
    列表 => kind=list
    表格 => kind=table
    <dialog> => kind=dialog
  zh_anchor: |
    <phrase>
    <zh_near_place:place> [的] <phrase> => cost=1
  zh_near_place: |
    <phrase:anchor> <zh_placement>
    [<zh_page> [的]] <zh_region>
  zh_place: |
    <zh_anchor:anchor> <zh_placement>
    <phrase:anchor> (和|与) <phrase:other_anchor> (之间|中间) => placement=between cost=-2
    [<zh_page> [的]] <zh_region> => cost=-1
  zh_placement: |
    中|里|内|里面|当中|上
    [所在|所在的|这|那|这一|那一|同一|的] 行 [中|里|内] => placement=row_of cost=-1
    [的] (左边|左侧|左面|左方|前面|前边|前) => placement=left_of
    [的] (右边|右侧|右面|右方|后面|后边) => placement=right_of
    [的] (上方|上面|上边) => placement=above
    [的] (下方|下面|下边|底下|下) => placement=below
    [的] (旁边|旁|边上|附近|对应) => placement=near
    [的] <zh_inner_region>
  zh_inner_region: |
    顶部|顶端 => region=top
    底部|底端 => region=bottom
    左上角|左上方 => region=top_left
    右上角|右上方 => region=top_right
    左下角|左下方 => region=bottom_left
    右下角|右下方 => region=bottom_right
    中间|中央|中部 => region=center
  zh_region: |
    <zh_inner_region>
    [最] (上方|上面) => region=top
    [最] (下方|下面) => region=bottom
    [最] (左边|左侧) => region=left
    [最] (右边|右侧) => region=right
  phrase: |
    <zh_ordinal> (个|条|张|项) [的] <noun>
    <zh_ordinal> 个
    <zh_ordinal> (行|条|项) [<zh_record>] => kind=row
    <zh_ordinal> 列 => kind=column
    (这个|那个|该|一个|一条) <noun> => cost=1
    <tick_state> 的 <noun>
    <colour> [的] <noun> => cost=1
    <zh_ordinal> (个|条|张|项|首|本|篇|件|家|位|部|款) [<zh_thing>] => kind=row cost=2
    <zh_content> => kind=text cost=3
    (当前|正在编辑|获得焦点|有焦点|光标所在) [的] <field_word> => kind=field focused=yes
    (一|那一|这一) (项|行|条) => kind=row cost=2
  noun: |
    <name> (的|这个|那个|这张|那张|这条|那条|这一|那一|这|那|所在的|所在) <kind>
    <name> 条 => kind=slider cost=2
    (包含|含有|带有|带) <name> 的 <kind> => partial=yes
    (标题|名称|名字|文字|文案|内容|名) (为|是) <name> 的 <kind>
  zh_typed_noun: "[<name>] <kind>"
  zh_ordinal: |
    第 <number:ordinal>
    首 => ordinal=1
    最后 一 => backwards=yes
    倒数 第 <number:ordinal> => backwards=yes
  tick_state: |
    已勾选|勾选|已选中|选中 => checked=yes
    未勾选|未选中 => checked=no
  field_word: 输入框|文本框|编辑框|输入栏|文本域|字段|框|栏
  # 列表里列的东西。
  zh_thing: 歌|歌曲|专辑|歌单|书|商品|文章|视频|帖子|联系人|好友|订单|消息|评论|分类|文件|店铺|门店|话题|新闻
  zh_content: |
    值|状态|内容|说明|描述|副标题 => content=value
    名称|名字|名 => content=title
    数量|数值|人数|次数|个数|编号|号码|评分|距离|版本号|年份 => content=number
    价格|金额|价钱|单价|费用|售价 => content=price
    日期 => content=date
    时间|时长 => content=time
    百分比 => content=percentage
  colour: |
    红色 => colour=red
    橙色|橘色 => colour=orange
    黄色 => colour=yellow
    绿色 => colour=green
    蓝色 => colour=blue
    紫色 => colour=purple
    粉色|粉红色 => colour=pink
    黑色 => colour=black
    灰色 => colour=grey
    白色 => colour=white
  zh_record: 数据|记录|结果|搜索结果|待办|待办事项|任务|条目|列表项
  dialog: "[确认|提示] (弹窗|对话框|弹框|弹出框|模态框|弹层)|确认框|提示框|警告框"
  kind: |
    文字|文本|字样|文案 => kind=text
    数字 => kind=text content=number
    [错误|成功] (提示|提示信息|提示语|提示条)|消息提示 => kind=message
    [页面 [的]] 标题 => kind=heading
    按钮|按键 => kind=button
    链接|超链接 => kind=link
    标签页|选项卡|页签|标签 => kind=tab
    标签 => kind=text cost=1
    选项|菜单项|菜单 => kind=option
    图标|符号 => kind=icon
    图片|图像|照片|封面|头像|缩略图 => kind=image
    复选框|勾选框|多选框|选框|勾 => kind=checkbox
    单选框|单选按钮|单选项|圆圈 => kind=radio
    开关 => kind=switch
    下拉框|下拉列表|下拉菜单|下拉选择框|选择框|选择器 => kind=select
    滑块|滑动条|调节条|进度条|拖动条 => kind=slider
    行|列表项|条目|记录|结果|待办|任务 => kind=row
    列|单元格 => kind=column
    列表|搜索结果|结果列表|待办列表 => kind=list
    表格 => kind=table
    卡片|面板|区域|模块|表单|板块 => kind=card
    导航栏|导航|标签栏 => kind=navigation
    页头|页眉|顶栏|标题栏 => kind=header
    页脚|底栏 => kind=footer

words:
  barriers: [的, 并, 且, 和, 或, 然后, 之后, 后再, 如果, 直到, 一个, 一条, 一些, 一段, 任意, 任何, 随便, 随机, 有效, 无效, 正确, 错误, 合法, 非法,
    刚才, 相同, 同样, 不要, 没有, 两次, 三次, 位数, 字符, 超长, 回车, 点击, 输入框, 为空, 已注册, 不存在]
  # 标签不会从这些词的中间开始或结束：“下拉框”不是“下”加上“拉框”。
  compounds: [有效, 所有, 下拉, 当前, 目前, 之前, 之后, 最后, 页面, 上面, 下面, 前面, 后面, 里面, 开关, 选择, 列表, 是否, 输入, 按钮, 标题, 显示,
    左边, 右边, 左侧, 右侧, 上方, 下方, 点击, 没有, 共有, 勾选]
  negations: [不, 未, 无, 非, 没, 没有, 无法, 不能, 不可, 尚未, 未能]
  denials: [无法, 未能, 不能, 没有, 尚未, 不是]
  passwords: [密码, 口令, 密钥, 密碼]
  real_time: [实时, 即时文字]
  loading: [加载中, 正在加载, 载入中, 请稍候, 请稍等, 数据加载中]
  accept: [确定, 确认, 好, 好的, 是, 同意, 允许, 继续, 知道了, 我知道了]
  dismiss: [取消, 关闭, 否, 暂不, 以后再说]
  title_keys: [标题, 名称, 用例, 用例名称, 用例名, 用例标题, 测试用例, 场景]
  headings: [步骤, 测试步骤, 操作步骤, 用例步骤, 用例描述, 预期, 预期结果, 期望结果]
