# 中文：怎样指出屏幕上的东西。
rules:
  targets: |
    <names> <zh_shared>
    <target:target> <zh_that_many>
    <target:target> (或|或者) <targets> => cost=1 either=yes
  list: <target:target> (和|与|及|以及|、|跟|还有) (<target:target>|<list>) => cost=1
  zh_shared: |
    [这] <number:total> <zh_measure> [<kind:each>|<zh_record>|<zh_thing>]
    [等] <kind:each> => cost=2
    [这] (俩|仨) [<kind:each>]
  target: |
    <zh_place:place> [的] <phrase>
    <zh_owner:place> <phrase>
    <zh_outer:place> <zh_place:place> [的] <phrase> => cost=3
    <zh_near_place:place> [的] (那个|那一个) => kind=button cost=3
    <zh_described:=aside> （ <named_inside> ） => cost=2
    <zh_place:place> [的] <phrase> <bracket>
    (<zh_place:place> [的]|<zh_owner:place>) <zh_content> => kind=text cost=3
  zh_outer: <zh_anchor:anchor> (中|里|内)
  zh_owner: |
    <zh_anchor:anchor> 的 => cost=1
    <zh_bare_owner:anchor> => cost=4
    <zh_its:anchor>
  zh_attribute: 价格|金额|售价|单价|编号|单号|日期|时间
  zh_that_row: => refers=last kind=row
  zh_its: 其 => refers=last
  zh_bare_owner: |
    列表 => kind=list
    表格 => kind=table
    [当前] <dialog> => kind=dialog
    <popup_word> => kind=popup
    [底部|顶部] (导航栏|导航|标签栏) => kind=navigation
    (<known:text>|<quoted:text>) [<kind>] => cost=2
    <zh_ordinal> (行|条|项) [<zh_record>] => kind=row
    (这个|那个|该|此|这张|那张) <kind> => refers=last
  zh_anchor: |
    <phrase>
    <zh_near_place:place> [的] <phrase> => cost=1
    <zh_near_owner:place> <phrase> => cost=2
  zh_near_owner: <phrase:anchor> 的|<zh_bare_owner:anchor> => cost=1
  zh_near_place: |
    <phrase:anchor> <zh_placement>
    [<zh_page> [的]] <zh_region>
  zh_place: |
    <zh_anchor:anchor> <zh_placement>
    <phrase:anchor> (和|与) <phrase:other_anchor> (之间|中间) => placement=between cost=-2
    [(<zh_page>|首页) [的]] <zh_region> => cost=-1
    <it:anchor> (旁边|旁) => placement=near cost=2
    <it:anchor> (行尾|行末) => placement=row_of cost=2
    <it:anchor> (下方|下面) => placement=below cost=4
    <it:anchor> (右边|右侧|后面) => placement=right_of cost=6
    <it:anchor> (旁边|边上) 的 => placement=near cost=2
    (里面|其中|里头) <topic:anchor> => cost=2
    <zh_its:anchor> <zh_placement> => cost=-1
    <zh_page> (上|中|里)
    (这儿|这里) => cost=1
  zh_placement: |
    中|里|内|里面|当中|上|里边|之中
    下 => cost=2
    [所在|所在的|这|那|这一|那一|同一|的|一] 行 [中|里|内|上|尾|末|末尾|[最] (右侧|右边|左侧|左边|前面|后面)] => placement=row_of cost=-1
    [的] [最] (左边|左侧|左面|左方|前面|前边|前) => placement=left_of
    [的] [最] (右边|右侧|右面|右方|后面|后边|后) => placement=right_of
    [的] [正] (上方|上面|上边) => placement=above
    [的] [正] (下方|下面|下边|底下|下) => placement=below
    [的] (旁边|旁|边上|附近|对应) => placement=near
    [的] <zh_inner_region>
    [的|里|中] [最] (左边|左侧|左端) => region=left cost=1
    [的|里|中] [最] (右边|右侧|右端) => region=right cost=1
    [的] 最 (下方|下面) => region=bottom cost=1
    [的] 最 (上方|上面) => region=top cost=1
    (那里|这里|那儿|这儿|那边|下面的|之下|里头|上头)  => cost=2
    [的] (旁边那|侧边|一旁|跟前|身边) => placement=near
    (那里面|那一块|那块|这一块) [里|中] => cost=1
  zh_inner_region: |
    [最] (顶部|顶端) => region=top
    [最] (底部|底端|底下) => region=bottom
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
    [最] (上头|顶上|上边) => region=top
    [最] (下头|下边) => region=bottom
    (左|左手边) => region=left cost=1
    (右|右手边) => region=right cost=1
    (侧边|侧面) => cost=1
    (底部|下方) [最] (右边|右侧) => region=bottom_right
    (底部|下方) [最] (左边|左侧) => region=bottom_left
    (顶部|上方) [最] (右边|右侧) => region=top_right
    (顶部|上方) [最] (左边|左侧) => region=top_left
  pointer: |
    它|他|她|这个|那个 => refers=last
    (这个|那个|该|此|这张|那张|这|那|刚才的|刚才那个|同一个) <kind> => refers=last
    (这个|那个|该|此|这) [一] [<zh_measure>] (<zh_thing>|<zh_record>) => refers=last kind=row
    (这|那|该) [一] (条|项|行) => refers=last kind=row
    (这个|那个|该) <icon_look:=text> => refers=last kind=icon
  phrase: |
    <zh_ordinal> <zh_measure> [的] <noun>
    <zh_ordinal> 个
    <zh_ordinal> (行|条|项) [<zh_record>] => kind=row
    <zh_ordinal> 列 => kind=column
    (这个|那个|该|一个|一条|一张|一行) <noun> => cost=1
    [当前] <modifier> [的] <noun> => cost=1
    [一个] <zh_looks> [<colour> [的]] <noun> => cost=1
    <zh_ordinal> <zh_measure> [<zh_thing>|<zh_record>] => kind=row cost=2
    <zh_ordinal> <zh_measure> <common_noun:text> => kind=row cost=3
    <zh_content> => kind=text cost=10
    (当前|正在编辑|获得焦点|有焦点|光标所在) [的] <field_word> => kind=field focused=yes
    (一|那一|这一) (项|行|条) => kind=row cost=2
    (所有|全部|每个|每一个|各个|各) [的] <kind> => every=yes
    (所有|全部|每 [一] <zh_measure>) [的] [<zh_thing>|<zh_record>] => every=yes kind=row cost=1
    它们 [全部|都] => every=yes kind=row
    [任何] (报错|错误) [提示|信息] => kind=text content=error cost=-1
    [<verb>] 成功 [的] (提示|消息|toast) => kind=text content=success
    (遮罩|遮罩层|蒙层|空白处|空白区域|<dialog> (外|外面|以外|之外) [的] [区域|空白处|遮罩]) => kind=backdrop
    编辑区|编辑器|编辑区域 => kind=card focused=yes
    <modifier> 的 (那个|那一个|那颗) => cost=1
    (那个|这个|那颗|那条|那行) <modifier> [的] <noun> => cost=1
    (那个|这个|那颗) <zh_looks> [<colour> [的]] <noun> => cost=1
    <colour> [的] <zh_looks> <noun> => cost=1
    <zh_ordinal> (颗|个) (星|星星) => text=星星 kind=icon
    <stray:aside> [的] <quoted_noun> => cost=5
    <quoted:text> [的] <common_noun:aside> => cost=5
    (刚|刚才|刚刚|新) (加|添加|新增|新建|创建|建|录入) 的 [那] [<zh_measure>] [<zh_thing>|<zh_record>] <last_typed> => kind=row cost=-1
    (最上面|最上方|最前面|最顶上|头) [的] [那] [一] (条|行|项) [<zh_record>|<zh_thing>] => kind=row ordinal=1
    (最下面|最下方|最后面|最底下|最末) [的] [那] [一] (条|行|项) [<zh_record>|<zh_thing>] => kind=row backwards=yes
    <zh_ordinal> (格|个格子|个框) => kind=field
    (首页|页面) <known:text> [<kind>] => cost=4
    (刚|刚才|刚刚) (改|修改|编辑|改过|改好) 的 [那|这] [<zh_measure>] [<zh_thing>|<zh_record>] <last_typed> => kind=row cost=-1
    (新出来|新出现|新增|新加|多出来) 的 [那|这] [一] (行|条) => kind=row backwards=yes cost=-1
    同一个 <kind> => refers=last
    唯一 [的] [那] [一] <zh_measure> [<zh_record>|<zh_thing>] => kind=row
    个 <zh_looks_noun> => cost=2
  noun: |
    <name> (的|这个|那个|这张|那张|这条|那条|这一|那一|这|那|所在的|所在|一) <kind>
    <name> (这|那) [一] <zh_measure> [<zh_thing>|<zh_record>] => kind=row cost=1
    (<known:text>|<zh_level:=text>) 条 => kind=slider cost=5
    <name> <zh_content> => cost=4
    <name> [的] <zh_thing> => kind=row cost=3
    <zh_thing> (<quoted:text>|<known:text>) => cost=1
    (包含|含有|带有|带) <name> [字样] 的 (<kind>|<zh_thing>) => partial=yes
    (标题|名称|名字|文字|文案|内容|名) (为|是|叫) <name> 的 <kind>
    (名为|叫|写着) <name> 的 <kind>
    <zh_attribute:=aside> (为|是) <name> 的 [那|这] [一] (<zh_measure> [<zh_thing>|<zh_record>]|<zh_thing>|<zh_record>) => kind=row
    (带|带有|标着|标有|有) <name> (标签|标记|角标|字样) 的 [那|这] [一] (<zh_measure> [<zh_thing>|<zh_record>]|<zh_thing>|<zh_record>) => kind=row cost=-1
    <zh_new> <noun> => cost=1
    <zh_any_list> (列表|清单) => kind=list cost=1
    (正文|内文) [内容] => kind=text content=body
    第 <number:text> 页 => cost=3
    <name> (这|那) [一] <zh_measure> <common_noun:aside> => kind=row cost=4
    <name> (这|那) [一] 列 => kind=row cost=1
    <name> (一栏|这一栏|那一栏|这栏|那栏|栏位|一项|这项|那项|处) => cost=1
    <name> [的] <zh_part_word> => cost=1
    <name> (那|这) [一] (块|组|部分|区域) => cost=1
    <name> 小 <kind> => cost=1
    <number:text> (号|日) => cost=6
    <zh_thing> [号] <amount_written:text> => kind=row cost=3
    <name> [的] (那|这) 一 块 => cost=1
    <icon_look:=text> 号 => kind=icon
    <zh_search:=text> (框|栏|输入框) => kind=field
  zh_new: |
    (弹出|出现|展开|打开|露出|滑出|新|新增|新出现|新建) [来] 的|当前 [的]
    当前打开的
    (弹出|跳出|滑出|升起|出现|下拉) [来] 的|新出来的|对应的|相应的|原来的|原本的|上述|同一个
  zh_any_list: <zh_thing>|<zh_record>
  zh_looks: |
    (小|大|圆形|圆|空心|实心|悬浮) [的]
    (圆圆|方形|长条|小小|醒目|大大|主|浮动|漂浮) [的]
    (竖着|横着|竖排|横排) [的]
  icon_look: |
    [向上|向下|向左|向右|返回|左|右|上|下] [的] 箭头|叉号|叉|加号|减号|对勾|铅笔|垃圾桶|放大镜|三个点|三条横线|汉堡菜单|齿轮|铃铛|爱心|星星|眼睛
    购物车 => cost=4
    小叉|叉叉|小叉号|星形|五角星|心形|小车|漏斗|省略号|三点|三条杠|三道杠|三横线|小三角|三角|小房子|信封|勾号|对号
    锁|笔|钩 => cost=12
  zh_typed_noun: "[<name>] <kind>"
  zh_measure: |
    个|条|张|项|行|首|本|篇|件|家|位|部|款|笔|名|封|种|道|门|台
    单|颗|份|场|则|封|只|间|组|类|样|趟|班|节
  zh_ordinal: |
    第 <number:ordinal>
    首 => ordinal=1 cost=2
    末 => backwards=yes cost=2
    最后 一 => backwards=yes
    倒数 第 <number:ordinal> => backwards=yes
  tick_state: |
    已勾选|勾选|已选中|选中 => checked=yes
    未勾选|未选中 => checked=no
  modifier: |
    选中|高亮|激活 => selected=yes cost=1
    置灰|禁用 => disabled=yes
  field_word: 文字框|输入框|文本框|编辑框|输入栏|文本域|字段|框|栏|栏位|一栏
  # 列表里列的东西。
  zh_thing: |
    歌|歌曲|专辑|歌单|书|图书|商品|文章|视频|帖子|联系人|好友|订单|消息|评论|分类|文件|店铺|门店|话题|新闻|用户|地址|笔记|邮件|人|员工|申请
    工单|客户|成员|账单|发票|日程|活动|课程|菜品|设备|会话|通知|账号|航班|作者|产品|货品|记录|报销单|书籍|收货地址|同事|卡片
  zh_content: |
    值|状态|内容|说明|描述|副标题|类型|状态文字|状态标签 => content=value
    名称|名字|名|姓名 => content=title
    数量|数值|人数|次数|个数|编号|号码|评分|距离|版本号|年份|角标|徽标|角标数字|计数|总数|件数|数 => content=number
    价格|金额|价钱|单价|费用|售价|总价 => content=price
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
  zh_record: 数据|记录|结果|搜索结果|待办|待办事项|任务|条目|列表项|资料|项目
  dialog: |
    [二次] [确认|提示] (弹窗|对话框|弹框|弹出框|模态框|弹层|视窗|对话视窗|窗口)|[二次] 确认框|提示框|警告框
    [确认|提示] (弹层|浮窗|小窗|弹出窗口|弹出视窗|对话方块|确认窗|提示窗)
  popup_word: |
    [下拉|弹出|侧边|操作|侧滑] (菜单|选单)|下拉列表|下拉框|侧边栏|侧栏|抽屉|滚轮|选择器|[操作|动作|选择] 面板|浮层|弹出层
    下拉选项|下拉面板|选项列表|[底部|侧边|左侧|右侧] (弹出|滑出) 的 (面板|菜单)|侧边抽屉|导航抽屉|侧边导航|侧滑栏|气泡 [框|菜单]|日历 [面板]|[日期|时间|地区] 选择器|动作列表|选单|picker
  kind: |
    文字|文本|字样|文案|小字|表头|列头 => kind=text
    数字 => kind=text content=number
    [错误|成功|校验] (提示|提示信息|提示语|提示条|提示文字|提示文案)|消息提示|轻提示|横幅|通知条 => kind=message
    [页面 [的]|大] 标题 => kind=heading
    按钮|按键|键|入口 => kind=button
    链接|超链接|连结 => kind=link
    标签页|选项卡|页签|标签|分页|分段 => kind=tab
    标签 => kind=text cost=1
    选项|菜单项|菜单 => kind=option
    分类 => kind=option cost=8
    图标|符号|图示|图标按钮 => kind=icon
    图片|图像|照片|封面|头像|缩略图 => kind=image
    复选框|勾选框|多选框|选框|方框|核取方块|圆圈 => kind=checkbox
    单选框|单选按钮|单选项|圆圈|圆点 => kind=radio
    开关 => kind=switch
    下拉框|下拉列表|下拉菜单|下拉选择框|选择框|选择器|下拉|下拉选单 => kind=select
    滑块|滑动条|调节条|进度条|拖动条|滑杆 => kind=slider
    行|列表项|条目|记录|结果|待办|任务|项 => kind=row
    列|单元格 => kind=column
    列表|搜索结果|结果列表|待办列表|清单 => kind=list
    表格 => kind=table
    卡片|面板|区域|模块|表单|板块|分组|区块|条目|部分 => kind=card
    区|块|组 => kind=card cost=6
    <popup_word> => kind=popup cost=1
    导航栏|导航|标签栏 => kind=navigation
    页头|页眉|顶栏|标题栏|工具栏 => kind=header
    页脚|底栏 => kind=footer
    勾 => kind=checkbox cost=4
    字|红字|灰字|说明文字|提示字|状态标签|角标|徽标|徽章|标记|标识|字眼|一行字|句子|讯息|信息 => kind=text cost=1
    公告栏|通知栏|提示栏|警告条|消息|消息条|气泡提示|错误信息|报错信息|错误讯息|提示讯息|空状态 => kind=message cost=1
    钮|小按钮|悬浮按钮|浮动按钮|操作按钮 => kind=button
    菜单栏|底部栏|底部导航|底部标签|tab 栏|tabbar|底栏 => kind=navigation
    顶部栏|导航条|操作栏|顶部工具栏 => kind=header
    一栏|栏目|版块|页签内容|筛选区|筛选栏|搜索区|详情区|汇总区 => kind=card cost=2
    面包屑|路径导航|面包屑导航 => kind=navigation
    格子 => kind=field
    (那|这) [一] 行 (小字|字) => kind=text
  zh_described: |
    [<zh_place> [的]] [那个|这个] [<stray:text>] (<kind>|<icon_look>)
  pinpoint: |
    <zh_place:place>
    <zh_region> [的] [那个]
    <colour> [的] [那个]
    <zh_ordinal> 个
  zh_part_word: |
    步进器|控件|组件|设置项|徽章|角标|胶囊|字段|统计|指标|折叠面板|折叠项|项目
  zh_looks_noun: |
    [<colour> [的]] [<zh_looks>] <noun>
  zh_search: |
    搜索|搜寻
  zh_level: |
    音量|亮度
