# 中文：能做的操作。
rules:
  action: |
    <tap> <target:target> [按钮] => do=tap
    [连续|连着] (点|点击|连点|按) <number:times> (次|下) <target:target> => do=tap
    (连续|连) <tap> <target:target> => do=tap
    [依次|分别|先后] <tap> <in_turn> => do=tap cost=1
    (再|再次) (点|点击|按) (一次|一下|一遍) => do=repeat
    <zh_go> <target:target> => do=tap goal=yes cost=2
    (打开|点开) <target:target> => do=tap goal=yes or_turn_on=yes cost=2
    [依次] (<zh_go>|打开|<choose>) <path> [页面|页] => do=tap
    (进入|进|打开|前往|去|到|跳转到|来到|切换到|切到|切换至) <zh_page_target:target> => do=visit
    (返回|回到|返回到|退回|退回到|切回) <zh_page_target:target> => do=visit back=yes
    (返回|回到|返回到|退回) <zh_list_page:target> => do=visit back=yes
    (切回|回到|切换回) <target:target> => do=tap cost=3
    [在|向|往|给] <target:target> [<zh_in>] [，] [再|重新] <zh_type> [:] <zh_text> => do=type cost=1
    <zh_type> [:] <zh_text> => do=type
    <zh_type> <zh_pairs> => cost=1
    <zh_type> <target:target> [为|:] <quoted:value> => do=type cost=2
    <zh_known_field:target> [:|=] <quoted:value> => do=type replace=yes cost=9
    (<zh_type> <zh_text>|(把|将) <zh_text> <zh_type>) (到|至|进) <target:target> [<zh_in>] => do=type
    [把|将] <zh_setting> => cost=1
    (修改|更改|设置|替换|调整|改) <target:target> [<zh_contents>] (为|成|到) <zh_text> => do=type replace=yes
    (修改|更改|设置|切换) <target:from> (为|成|到) <target:target> => do=choose cost=3
    用 <zh_text> (替换|覆盖) <target:target> [<zh_contents>] => do=type replace=yes
    <zh_change> <zh_text> => do=type replace=yes
    (清空|清除|清掉) <target:target> [<zh_contents>] => do=type replace=yes
    (删除|删掉) <target:target> <zh_contents> => do=type replace=yes
    [把|将] <target:target> [<zh_contents>] [全部] (清空|清除|清掉|删光) => do=type replace=yes cost=1
    <target:target> (留空|留白|不填|空着|保持为空) => do=expect claim=empty
    [在|用] [<target:target> [<zh_in>]] (搜索|搜|搜寻|查询) [关键字|关键词] [:] <zh_text> => do=type aim=search replace=yes cost=1
    [依次|分别|连续] (添加|新增|新建|创建|输入) [<zh_how_many_new>] [:] <new_values> [<enter_each>] => do=type aim=add cost=6
    [依次|分别|连续] (添加|新增|新建|创建|输入) [<zh_how_many_new>] [:] <values> <enter_each> => do=type aim=add
    [依次|分别|连续] (添加|新增|新建|创建) <zh_how_many_new> : <values> => do=type aim=add cost=2
    <same_way> [再] (添加|新增|新建|创建|输入) [<zh_how_many_new>] [:] <values> => do=repeat
    重复 [执行] (步骤 <number:first>|第 <number:first> 步) => do=repeat
    重复 [执行] (步骤|第) <number:first> [步] (到|至|-|~|和|、) [步骤|第] <number:last> [步] => do=repeat
    (重复|再做|再来) [一次|一遍] [上一步|上述操作|以上操作|刚才的操作] => do=repeat
    [在 <target:target> [<zh_in>]] [按|按下|按一下|敲|敲击] (回车|换行) [键] [确认|提交|搜索] => do=press key=Enter
    [在 <target:target> [<zh_in>]] (按|按下|按一下|敲) [键盘 [上] [的]] <key> [键] => do=press
    (点击|点) <key> 键 => do=press
    <choose> <target:target> => do=choose
    [依次|分别] <choose> <in_turn> => do=choose cost=1
    [在|从|把|将] <target:from> [<zh_in>] [，] [依次|分别] <choose> [为|:|成] (<target:target>|<in_turn>) => do=choose cost=2
    <choose> <target:from> <zh_in> 的 <target:target> => do=choose cost=-1
    <choose> <target:from> (为|:) <target:target> => do=choose
    <choose> <zh_known_field:from> <zh_known_field:target> => do=choose cost=4
    [依次|分别|同时] <zh_tick> (<target:target>|<in_turn>) => do=tick
    <zh_group:scope> <zh_tick> (<target:target>|<in_turn>) => do=tick cost=1
    取消 <target:target> [的] (勾选|选中) [状态] => do=tick on=no
    打开 <zh_switch:target> => do=tick on=yes
    (关闭|关掉|关上) <zh_switch:target> => do=tick on=no
    (关闭|关掉|关上) <zh_switch_name:target> => do=tick on=no cost=8
    [把|将|给] <target:target> [也|都|重新] (勾上|勾选|勾选上|选中|选上|打开|开启|打勾|打上勾|拨开|开了|(标记|标) (为|成) (完成|已完成)) => do=tick on=yes cost=2
    [把|将] <target:target> [也|都] (取消勾选|取消选中|[的] 勾 (取消|去) [掉]) => do=tick on=no cost=2
    [把|将] (<zh_switch:target>|<zh_switch_name:target>) [也|都] (关闭|关掉|关上|关了) => do=tick on=no cost=3
    (把|将) <zh_box:target> (取消|去) [掉] => do=tick on=no
    (切换|拨动) <target:target> [[的] 状态] => do=tick cost=1
    <zh_sideways> [<target:target>] => do=swipe
    [在|把|将|对] <target:target> [上|中|里] <zh_sideways> => do=swipe cost=1
    手指 <zh_direction> (滑动|滑) => do=swipe
    下拉刷新 [<zh_page>|列表] => do=swipe direction=down
    (把|将) <target:target> <zh_drag> (到|至|进|入) <target:onto> [上|里|中|处|上面|的位置] => do=drag cost=1
    <zh_drag> <target:target> (到|至) <target:onto> [上|里|中|处|上面|的位置] => do=drag cost=1
    (把|将) <target:target> ([<zh_any_way>] (<zh_drag>|拉|滑) <zh_end>|<zh_direction> <zh_drag> [到底|到头]) => do=drag
    (<zh_direction> <zh_drag> <target:target> [到底|到头]|<zh_drag> <target:target> <zh_end>) => do=drag
    ([把|将] <zh_slider:target> [<zh_any_way>] (<zh_drag>|拉|滑|滑动)|[<zh_any_way>] (<zh_drag>|滑动) <zh_slider:target>) (到|至) <latin_value:value> => do=type replace=yes cost=-2
    [上下] (滑动|滚动|拨动) (滚轮|选择器) [，] (到|至|直到|选中|选到) <target:target> => do=choose only_turns=yes
    [<zh_scrolled>] <zh_scroll_way> [一下|一屏|一页|一点] [<zh_page>|<target:within>] => do=scroll
    [<zh_scrolled>] [一直] [<zh_any_way>] <zh_scroll> [<zh_page>|<target:within>] <zh_end> => do=scroll to_end=yes
    [<zh_any_way>] <zh_scroll> (到|至) <target:within> [的] <zh_edge> => do=scroll to_end=yes
    (回|返回) <zh_end> => do=scroll to_end=yes
    [<zh_scrolled>] [一直] (<zh_scroll_way>|[上下] <zh_scroll>) [<zh_page>|<target:within>] [，] <zh_until> => do=scroll cost=-1
    (找到|查找|定位到|查看|看) <target:until> => do=scroll cost=2
    (确认|接受|同意) [这个|该] <dialog> => do=answer accept=yes
    ((关闭|关掉|取消) [这个|该] (<dialog>|<popup_word>)|(把|将) [这个|该] <dialog> (关闭|关掉)) => do=answer accept=no
    <verb:=verb> [<own_thing>] => do=operate cost=2
    <verb:=verb> [掉] <target:target> => do=operate cost=4
    <known_action:verb> 掉 <target:target> => do=operate cost=4
    <verb:=verb> <in_turn> => do=operate cost=5
    (把|将) <target:target> [都|全部] (<verb:=verb>|<known_action:verb>) [掉] => do=operate cost=4
    (返回|后退|回退|回到|退回) [到] [上一页|上一个页面|上一级|上级页面|上页|前一页|上一层] => do=back
    (按 [下] 返回键|[按|点击|点|用|使用] (浏览器|系统|手机) [的] (返回|后退) [键|按钮]) => do=back key_only=yes
    (刷新|重新加载|重新整理) [一下] [<zh_page>|网页|浏览器] => do=reload
    (打开|访问|进入|跳转到|前往) [网址|地址|页面|链接] <address:address> [页面] => do=open
    [(把|将) (屏幕|手机|设备)] (旋转|切换|转) [屏幕] (为|到|成|至) <orientation> => do=rotate
    (收起|隐藏|关闭|关掉) (键盘|软键盘|输入法)|(把|将) (键盘|软键盘) (收起|收起来|隐藏) => do=hide_keyboard cost=-3
    (回到|返回|返回到|退到|退回) [手机] (桌面|主屏幕)|[(把|将) <the_app>] (切到|切换到|退到|置于) 后台 => do=home cost=-3
    <app_action> <the_app> => do=app cost=-3
    (清除|清空|清理) <the_app> [的] 数据 => do=app action=clear cost=-3
    安装 <quoted:argument> => do=app action=install
    (授予|授权) (<quoted:argument>|<permission>) 权限 => do=app action=grant
    (等待|等|暂停|停留) <duration> => do=pause
    (等待|等) [<zh_page>] 加载 [完成|完毕|结束|完]|稍等 [片刻|一会]|等一会 [儿] => do=pause
    (记住|记下|记录|读取|保存) <target:target> [<zh_contents>] [，] (为|作为|到|记为|记作|存为) <quoted:name> => do=remember
    (把|将) <target:target> [<zh_contents>] (记为|记作|记录为|存为|保存为) <quoted:name> => do=remember
    (给|对|对着|在) <zh_anchor_scope:scope> <tap> <target:target> => do=tap cost=2
    <target:target> (点|点击|按) (一下|一次|进去|开) => do=tap cost=5
    <target:target> [连] (点|点击|按) <number:times> (次|下) => do=tap cost=5
    <zh_anchor_scope:scope> [连] (点|点击|按) [<number:times> (次|下)] <target:target> => do=tap cost=6
    (通过|用|使用|经由|借助|透过) [<tap>] <target:target> <zh_operation:after> => do=tap cost=3
    (切|换|转|换到|转到|转至|改到|切回到|换回|回) <target:target> => do=tap goal=yes cost=4
    (按|按照|依|以) <target:target> (排序|筛选|过滤) => do=tap goal=yes cost=3
    <target:target> (打开|点开|展开) [<popup_word>|picker|下拉] => do=tap cost=7
    (照|按|按照|像|同) 第 <number:first> 步 [那样|一样|的方法|的方式] [<chatter:aside>] => do=repeat
    [把|将] (里面|原本|原来|原有|刚才输入|刚输|旧) 的 (文字|内容|字|值) (清掉|清空|删掉|删除|清除) => do=type replace=yes cost=-1
    [把|将] <zh_place:scope> [的] (原本|原来|原有|已有|旧) 的 (文字|内容|字|值) (清掉|清空|删掉|删除|清除) => do=type replace=yes cost=-2
    (清空|清掉|清除|删掉) (原本|原来|原有|已有|刚才输入|已输入) [的] (文字|内容|字|值|关键词|关键字)|清空|清掉 => do=type replace=yes cost=1
    [把|将] <target:from> [分别|依次] <zh_turn> (到|至|为|成) (<target:target>|<in_turn>) => do=choose cost=1
    <zh_turn> (到|至) (<target:target>|<in_turn>) => do=choose cost=8
    (瞄|瞧|瞅|看看|观察|留意|注意|检查|找|找一下|定位|核对) <target:until> => do=scroll cost=5
    (向上|往上|朝上) (滑|滑动|划) <zh_end> => do=scroll to_end=yes cost=1
    (下拉|往下拉|向下拉) [<zh_page>|列表] [一下] [以|来|触发|进行] 刷新 => do=swipe direction=down cost=-1
    (回|退回|返回|退到|退) (上一页|上一级|上一层|上页|前一页)|退出去|退出来|退回去|返回去 => do=back
    [等|等待|待] (loading|转圈|载入) (结束|消失|完成|完|转完) => do=pause
    (按|点) f5|重整 [页面] => do=reload
    (返回|回到|返回到|退回) <zh_some_list:target> => do=visit back=yes
    [在] <in_turn> [<zh_in>] (均|都|各) <zh_type> <zh_text> => do=type
    [<number:total> 个 <field_word:=aside>] [(从|由) (左|上) (到|至|而|往) (右|下)] (依次|依序|逐个|挨个) (输入|键入|填入|填) [:] <values> => do=type in_turn=yes cost=1
    <tap> <zh_described:=aside> [，|:] <named_inside:target> => do=tap cost=7
    (用|使用|以) [账号|帐号|用户名|用户] <as_user:before> [身份] (和|、|/|，|及) [密码] <as_password:before> [重新] (登录|登入) => do=operate verb=login cost=-6
    [依次|分别|同时] <zh_tick> <in_turn> <zh_their_boxes> => do=tick cost=-2
    (把|将) <in_turn> <zh_their_boxes> [都] <zh_tick> => do=tick cost=-2
    [把|将] <target:target> [前面|前] 的 勾 (拿|去|取消|点|清) 掉 => do=tick on=no
    (对|给) <others> (也|同样) (这样|如此|照样) [做|操作|处理] => do=repeat
    <others> (也一样|同理|同样操作|也照做) => do=repeat cost=4
    [在] <zh_group:scope> [里|中] 取消 <target:target> => do=tick on=no cost=5
    (refresh|reload) [一下] <zh_page> => do=reload
    (只看|仅看|只显示|筛选出|筛出) <target:target> => do=tap goal=yes cost=5
    (再次|重新|再) (打开|open|点开|展开) [一次|一下] (它|[该|这个|那个] <opened_word>) => do=repeat reopens=yes cost=-3
    (把|将) <target:target> <tick> => do=tick cost=2
    [一直] (<zh_drag>|拉) <zh_end> <that_slider:target> => do=drag cost=2
    (open|<tap>) (一次|一下|一遍) <target:target> => do=tap cost=1
    <target:target> [再] <tap> (一次|一下|一遍) => do=tap cost=5
    <known_action:verb> 掉 => do=operate cost=6
    <zh_known_field:target> <zh_type> (个|一个) <stray:aside> 的 <latin_value:value> => do=type cost=4
    <zh_go> <named_inside:target> (那|这) [一] (页|个页面) => do=tap goal=yes
    点 (进去|开) <it:target> => do=tap cost=1
    点进去 <zh_that_row:target> => do=tap
    (把|将) <target:target> (点亮|点掉|点开|点一下) => do=tap cost=3
  tap: |
    (点击|单击|点|点按|轻点|轻触|按|按下|点选|点进|戳|点一点) [一下|一次|下]
    双击 => touch=double_tap
    长按 => touch=long_press
    [鼠标] (悬停|悬浮) [在|到|于]|鼠标 (移到|移动到) => touch=hover
    (点下|点开|敲|摁|点中|点击打开|触摸|触碰|点一点|按一按|轻按|点到|选按|按压|点上) [一下]
    按住 => touch=long_press
    连点两下|快速点两下 => touch=double_tap
    (tap|click) 一下
  zh_go: |
    展开|进入|进|切换到|切换至|切到|前往|去|翻到|跳到
    进到|进入到|来到|转到|切换|切至|切去|访问|导航到|导航至|跳转到|跳转至|点进|拉开|唤出|调出|呼出
  choose: |
    选择|选|选取|选中|下拉选择|改选|挑选
    挑|选定|选为|选成|选到|点选|改选为|重新选择|再选|加选|多选
    select|pick
  zh_tick: |
    勾选|勾上|勾|开启|启用|打勾|勾选上|选上 => on=yes
    取消勾选|取消选中|取消选择|去掉勾选|反选|停用|禁用|去勾选|不勾选 => on=no
    勾中|打上勾|打个勾|选中勾选|全勾|点亮|启动|开 => on=yes cost=1
    去掉|勾掉|去勾|取消勾|撤销勾选|不选 => on=no cost=3
  in_turn: <target:target> (和|与|及|以及|、) (<target:target>|<in_turn>) [<zh_shared>] => cost=2
  zh_group: <zh_anchor:anchor>
  zh_box: "[<zh_place:place> [的]] <zh_box_word> => kind=checkbox"
  zh_box_word: 勾|对勾|勾选
  zh_page_target: <page_called>
  zh_list_page: <zh_list_word:=text>
  zh_list_word: 列表
  verb: |
    删除|删|移除|编辑|修改|关闭|关掉|保存|储存|提交|发送|取消|确认|确定|重置|收起|分享|复制|收藏|撤销|登录|登入|退出登录|登出|注册|结算|支付|播放|暂停|下载|新建|新增|添加|搜索|查询|加入购物车|全选
    储存|送出|搜寻|刪除|清除|下一步|上一步|完成|应用|套用|继续|跳过|发布|上传|导出|下单|提交订单|付款|同意|拒绝|驳回|通过|恢复|置顶|点赞|关注|归档|筛选|展开|刷新|重试|更新|创建|建立|放弃
  own_thing: 表单|修改|更改|设置

  # ---- 输入
  zh_type: |
    (输入|键入|录入|追加|追加输入|继续输入|输|打|敲入) [文字|文本|内容|关键字|关键词]
    填写|填入|填上|填|写|写上|重新输入|改填|改输|补上|补填 => replace=yes
    (尝试|试着) 输入 => attempt=yes
    (写入|打上|敲|敲上|输上|输进|贴上|粘贴|补输|接着输入|补充|录) [文字|内容] => cost=1
    (改为输入|改输入|换成输入|重新填写|重新填|重填|重输|填成|填为|填个|写个|写成) => replace=yes
    fill|type|input|enter|敲|输个|输入个 => cost=1
  zh_text: |
    <quoted:value>|<value:value>|<what_was_typed>
    <stray:aside> <quoted:value> => cost=6
    <zh_earlier:=aside> [中|里] (读取|获取|记住|记下|得到) [到] 的 <quoted:value>
  what_was_typed: |
    (刚才|刚刚|之前|前面|上面|刚|所) [所] (输入|填写|填|输) 的 [内容|文字|值] => typed=yes
    (刚才|刚刚|之前|前面|上面|刚|所) [所] (输入|填写|填|输) 的 <common_noun:typed_into> => typed=yes
    (相同|同样|一样) 的 (内容|值|密码) => typed=yes
    第 <number:typed_into> 步 [中|里] [所] (输入|填写|填|输|录入|填入) 的 [内容|文字|值|<common_noun:aside>] => typed=yes
    (刚才|刚刚|刚|新) (改|改好|修改|设置|录入|保存) 的 <common_noun:typed_into> => typed=yes
    第 <number:typed_into> 步 [所] (填|填写|输入|输|录入) (内容|值) => typed=yes
  zh_pair: |
    <zh_field:target> [为|:|=] (<quoted:value>|<latin_value:value>) => do=type
    <zh_known_field:target> [为|:|=] <value:value> => do=type cost=2
  zh_pairs: <zh_pair> [(、|，|和|及|以及) <zh_pairs:after>]
  zh_field: <cjk_label:text>|<known:text>
  zh_known_field: <known:text>|<quoted:text>
  zh_in: 中|里|内|里面|上|处|里边|那里|这里
  zh_contents: "[中|里] [的] (内容|值|文字|文本|数值)"
  zh_change: (改|修改|更改|替换|换|设置|设|更换|调|调整|设定|变更|加|减|change|set|update|switch|select) (为|成|到|回|至)
  zh_setting: |
    <target:target> [<zh_contents>] <zh_change> (<zh_text>|<known:value>) => do=type replace=yes
    <target:from> (<zh_change>|(切换|切) (为|到|成|回|至)) <chosen:target> => do=choose cost=3
    <target:from> (<zh_change>|(切换|切) (为|到|成|回|至)) <target:target> => do=choose cost=14
    <chatter:aside> (从|由) <named_inside:from> (<zh_change>|(切换|切) (为|到|成)) <chosen:target> => do=choose cost=4
    <zh_holds_now:before> (切换|切|改选) (为|到|成) <chosen:target> <it:from> => do=choose cost=-3
    <zh_holds_now:before> <zh_change> <chosen:target> <it:from> => do=choose cost=1
    <zh_holds_now:before> (<zh_change>|(切换|切) (为|到|成)) (<zh_text>|<known:value>) => do=type replace=yes again=yes cost=-2
  zh_holds_now: <target:target> (从|由) <expected> => do=expect claim=reads
  values: <one_value> (、|和|与|及) <values>
  new_values: <quoted:value> (、|和|与|及) <new_values>
  zh_how_many_new: <number:total> (条|个|项) [<zh_record>]
  same_way: "[用|以|按] (同样|相同) [的] (方式|方法)|同样地|照样|同理"
  enter_each: "[，|（] 每 [输完|输入|输入完|加完] [一] (条|个|项) [后] [都] [按] 回车 [）]"

  # ---- 按键、滑动、应用
  zh_switch: |
    [<zh_place:place> [的]] [<zh_ordinal> 个] [<name> [的]] 开关 => kind=switch
  zh_switch_name: <name> => kind=switch
  zh_slider: "[<name> [的]] (滑块|滑动条|滑杆|拖动条|进度条) => kind=slider"
  zh_sideways: |
    <zh_horizontal> (滑动|滑|划|轻扫|滑开) [一下]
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
  # “向下滑动”指看下面的内容；“上滑”“上拉”说的是手指，看的也是下面的内容。
  zh_scroll_way: |
    (向|往) 下 <zh_scroll>|下滑|下翻|上滑|上拉 => direction=down
    (向|往) 上 <zh_scroll>|上翻 => direction=up
    <zh_horizontal> 滚动
  zh_any_way: (向|往) (上|下|左|右)|上|下
  zh_scroll: 滚动|卷动|卷|划|划动|滑动|滚|滑|翻|拉|scroll|swipe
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
  bare_action: |
    <zh_pairs> => cost=8
  zh_anchor_scope: |
    <zh_anchor:anchor> [中|里|上|内]
  zh_operation: |
    <zh_purpose:=text> => do=remark remark=purpose
  zh_turn: |
    滚动|滚|拨|拨动|转|转动|滑|滑动|调|选
  zh_their_boxes: |
    [前面|前|左边|左侧] 的 (复选框|勾选框|选框|方框|勾|checkbox)
  that_slider: |
    => refers=last kind=slider
  zh_earlier: |
    第 <number:first> 步|之前|刚才|上面
