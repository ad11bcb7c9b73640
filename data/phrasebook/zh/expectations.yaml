# 中文：能写的预期。
rules:
  verify: |
    (验证|检查|确认|断言|校验|确保|核对|观察|查看|可以看到|可见|发现) [:|，] => cost=3
    (看看|看下|看一下|检查一下|确认一下|核实|检视|注意|留意|会发现|可看到|能看到|应看到|此时可见|要求) [:|，] => cost=3
  expected_result: |
    (预期结果|期望结果|预期|期望|结果) [:|，]
    (预期|期望|结果|断言|校验点|检查点|验证点|应有结果) [是|为] [:|，]
  wait: |
    <zh_wait> <claim> [，最多 [等待|等] <number:limit> <unit>]
    <zh_wait> <targets> => claim=shown cost=6
  zh_wait: |
    (等待|等到|等|直到) [，] [直到]
    最多 (等待|等) <number:limit> <unit> [，] [直到]
  claim: |
    [<zh_where>] <zh_shows> [:] <zh_objects> [了] => claim=shown
    <subject> <zh_shows> [:] <zh_objects> [了] => claim=shown cost=2
    [<zh_where>|<subject>] <zh_hints> [:] <zh_hint:target> => claim=shown cost=-1
    [<zh_where>|<subject>] <zh_modal> <zh_only> [:] <zh_objects> [<zh_that_many>] [了] => claim=shown only=yes
    [<zh_where>|<subject>] <zh_modal> (依次|从上到下|从左到右) [依次] (是|为|显示) [:] <targets> => claim=shown in_order=yes
    [<zh_where>] (只|仅) (勾选|选中) [了] <targets> => claim=checked only=yes
    [<zh_where>] (只有|仅) <targets> [是|被|处于] (勾选|选中|勾上|开启) [的|状态] => claim=checked only=yes
    <targets> <zh_modal> <zh_present> [了] [在 <zh_where>] => claim=shown
    <targets> <zh_modal> (在|位于) <zh_where> [了] => claim=shown cost=1
    <targets> <zh_modal> (回到|加入|添加到|移到|进入) [了] <zh_where> => claim=shown cost=3
    <targets> <zh_modal> [从 (<zh_where>|<zh_group:scope>)] (消失|不见|隐藏|被删除|被移除|被删掉|移除|被过滤掉) [不见] [了] => claim=gone cost=1
    <zh_where> [<zh_adverb>] 没有 [任何] <zh_no_rows:target> => claim=count count=0 cost=-1
    <zh_popup:target> <zh_modal> [被] (关闭|关掉|收起|收回) [了] => claim=gone
    <zh_popup:target> <zh_modal> (打开|展开|滑出|弹起) [了] => claim=shown
    [<zh_where>] <zh_modal> 弹出 <zh_toast:target> => claim=shown cost=-2
    (能|可以) [成功|正常] 打开 <target:target> => claim=shown cost=1
    <targets> [已经|已|也] (没有|没|不在) 了 => claim=gone
    [<zh_where>] <zh_modal> <zh_error:target> => claim=shown
    <zh_success:target> => claim=shown cost=3
    <targets> [的] [状态] <zh_modal> [为|是|处于|被|变为|变成|呈|显示为|保持|恢复为|恢复|默认|默认为|默认是] <zh_state> [的|了|着] [状态|态] [的]
    [<zh_where>] <zh_modal> [默认] (选中|高亮) [的是|了] <target:target> => claim=selected cost=8
    <target:target> [<zh_contents>|[的] (文案|文字)] <zh_modal> <zh_equals> [:] <expected> [了] => claim=reads cost=1
    <target:target> [<zh_contents>] <zh_modal> (由|从) (<label:old>|<quoted:old>) (变为|变成|变|变回|增加到|减少到|减为|增至|降为|更新为|改为) <expected> => claim=reads
    <target:target> [<zh_contents>] (与|和|跟) <expected> <zh_modal> (一致|相同|一样) => claim=reads
    <zh_text_beside:target> <zh_modal> <zh_equals> <expected> => claim=reads cost=3
    <zh_labelled:target> [:|=] <zh_figure> => claim=reads terse=yes cost=7
    <target:target> <zh_contents> <zh_modal> (包含|含有) <expected> => claim=reads partial=yes
    <target:target> <zh_modal> <zh_comparison> <expected> => claim=reads cost=2
    <target:target> [<zh_contents>] <zh_adverbs> <changes> => claim=changes
    [<zh_where>|<subject>] <zh_modal> [一共|总共|共] [只|仅|正好|恰好|还] <zh_counted> [了] => claim=count
    <target:target> [的] (数量|个数|条数|行数) <zh_modal> (<zh_equals>|<zh_comparison>) <number:count> [<zh_measure>] => claim=count
    <target:target> <zh_modal> [一共|总共|共|只] 有 <number:count> 个 => claim=count
    <target:target> <zh_modal> (出现|显示) [了] <number:count> 次 => claim=count
    <target:target> <zh_modal> [排] 在 <target:other> [的] (前面|之前|上面|上方|前) => claim=precedes cost=-2
    <target:other> <zh_modal> [排] 在 <target:target> [的] (后面|之后) => claim=precedes cost=-2
    <target:target> <zh_modal> (排在|排|位于|排到|在|变成|出现在) [了] [列表 [的]] <zh_rank:subject> => claim=shown cost=-1
    排 [在] <zh_rank:subject> 的 <zh_modal> 是 <target:target> => claim=shown
    [列表|表格|结果|数据] <zh_modal> 按 [照] <target:target> <zh_order> [排列|排序] => claim=sorted
    <target:target> <zh_modal> [按] <zh_order> [排列|排序] => claim=sorted
    [<zh_page>] <zh_modal> (进入|跳转到|跳转至|跳到|跳回|跳转回|来到|回到|返回到|返回|切换到) [到] [了] (<zh_page_target:target>|<zh_list_page:target>|<zh_some_list:target>) => claim=page cost=1
    [<zh_page>|当前] <zh_modal> (停留在|留在|停在|还在|仍在) <zh_page_target:target> => claim=page stays=yes
    (当前 [页面]) <zh_modal> (是|为|在|位于|处于) <zh_page_target:target> => claim=page
    <zh_no_rows:target> [<zh_modal>] [一共|共|有|只有|剩|为|是|:] <number:count> <zh_measure> => claim=count cost=1
    [<zh_where>] [其余|其他|剩下|剩余|另外|原来|原有|这|那] [的] <number:count> <zh_things:target> <zh_modal> <zh_present> [了] => claim=count cost=1
    [<zh_where>] <number:count> <zh_every:target> <zh_modal> [为|是|处于|被] <zh_state> [的|了|着] [状态] => cost=1
    [<zh_where>|<subject>] <zh_modal> (就|只有|仅有|只剩|仅剩|就剩|就只有|只剩下) 一 <zh_measure> [<zh_record>|<zh_thing>] [:|，] [是|即] <target:target> => claim=shown only=yes cost=-1
    [<zh_where>|<subject>] <zh_modal> (就剩|就只有|就只剩|只余|唯有) <zh_objects> => claim=shown only=yes
    [<zh_where>] <zh_modal> (弹|弹出|跳出|冒出|出来|给|给出|出现|闪出) [了] [个|一个|一条|条|一行] <zh_toast:target> => claim=shown cost=-1
    <target:target> <zh_modal> (带出|回显|回填|预填|显示成|填着|填的是|写的是|写着|选的是) [了|为] <expected> => claim=reads cost=1
    <target:target> <zh_modal> (变|变成|变为|是|为|呈|显示为) <colour> [的|了] => claim=shown cost=-1
    <targets> <zh_modal> (不再|不|没有|没|未) (展示|列出|在列表中|在列表里|在其中) => claim=shown not=yes cost=1
    <targets> <zh_modal> [从 <zh_where>] (没了|不见了|去掉|清除|清掉|撤掉|收起|被清除|被隐藏|被筛掉|筛掉|滤掉) [了] => claim=gone cost=2
    [<zh_page>] <zh_modal> (回到|返回|进入|跳转到|跳到|跳转至|来到) 标题 (为|是) <zh_titled:target> 的 (<zh_page>|首页|主页|页) => claim=page cost=-2
    [列表] <zh_rank:subject> [<zh_thing>|<zh_record>] <zh_modal> (为|是) <target:target> => claim=shown cost=-1
    排 [在] <zh_rank:subject> 的 [<zh_thing>|<zh_record>] <zh_modal> (是|为) <target:target> => claim=shown cost=-1
    [当前] (选中|高亮|激活) 的 [<kind:=aside>] <zh_modal> (是|为) <target:target> => claim=selected cost=-1
    <subject> (询问|问|问你) [:] <name_only:target> => claim=shown cost=-2
    (<zh_page>|[<zh_page>] (会|应|应该|将|自动)) <zh_modal> (导向|跳转到|跳转至|跳到|转到|转至|跳至|进入|来到|回到) [了] <zh_titled:target> => claim=page cost=4
    <names> 的 <zh_content:=aside> <zh_modal> <zh_equals> <expected> => claim=reads partial=yes
    <zh_rank:subject> <literal:target> => claim=shown cost=3
    <target:target> <zh_modal> 以 (圆点|星号|密文|掩码) (遮蔽|显示|隐藏|呈现) => claim=masked
    [<zh_where>] (没有|不显示|不含) <target:target> 也 (没有|不显示|不含) <target:target> => claim=shown not=yes cost=-2
    [<zh_no_rows:=aside> 列表|列表|当前] <zh_modal> (停留在|停在|位于|处于|在) <zh_page_number:target> => claim=selected cost=-2

  # 接在预期后面的话，连同前面的标点。
  after_claim: |
    (，|并且|并|且|， 并且|， 且|， 并|， 同时|， 但|但) <zh_about_topic> => do=expect cost=-1
    [，] (而不是|而非|不是|不再是) <nothing:target> <expected> => do=expect claim=likewise not=yes
    ， <targets> (也是|也一样|同样如此) => do=expect claim=likewise
    (，|:|（) (分别是|分别为|即|就是|是|为|包括|依次是|依次为) [:] <topic:subject> <targets> [）] => do=expect claim=shown cost=2
    <topic:subject> [:] <zh_quoted:target> => do=expect claim=shown cost=6
    ， <targets> [也] 在 (其中|里面|内|列) => do=expect claim=shown
    (:|，) <topic:subject> <several_zh> => do=expect claim=shown cost=1
  zh_about_topic: |
    <topic:subject> [里面|其中|上面|内容|里边] <zh_shows> [:] <zh_objects> => claim=shown
    <topic:subject> <zh_region_scope:scope> <zh_shows> [:] <zh_objects> => claim=shown
    <topic:subject> [里面|其中] (提示|询问|问|内容是|内容为|文案是|文案为) [:] <name_only:target> => claim=shown
    <topic:subject> [里面|其中] <zh_modal> <zh_only> <zh_objects> => claim=shown only=yes
    <topic:subject> [里面|其中] <zh_modal> [一共|总共|共] [只] <zh_counted> => claim=count
    <it:target> <zh_modal> [为|是|处于|被] <zh_state> [的|了] [状态] => cost=2
    <it:subject> <zh_modal> (带|带有|带着|标有|标着|标记为|标注|附带|挂着|打着|标了) [了] <zh_objects> => claim=shown cost=-1
    <it:target> <zh_modal> <zh_equals> <expected> => claim=reads cost=6
    <it:target> <zh_modal> (排在|位于|排) <zh_rank:subject> => claim=shown
  zh_region_scope: <zh_region>
  zh_quoted: <quoted:text>

  zh_objects: |
    <targets> [的] [字样|文字|文案|信息]
  zh_that_many: "[这] <number:total> <zh_measure> [<zh_record>|<zh_thing>]"
  zh_text_beside: <zh_near_place:place> => kind=text
  zh_labelled: <known:text>|<cjk_label:text>
  zh_figure: <quoted:value>|<latin_value:value>|<known:value>|<amount_written:value>
  zh_page: "[当前|整个|这个|这一|本] (页面|屏幕|界面|画面)|系统|这里|这一页|本页"
  zh_where: <zh_page> [中|上|里|内]|<zh_place:scope>|<named_page> [中|上|里|内]
  # 谓语前的虚词；其中的否定词各算一次。
  zh_modal: <zh_adverbs> [<zh_not> [<zh_adverb>]]
  zh_adverbs: "[<zh_adverb>] [<zh_adverb>]"
  zh_adverb: |
    应该|应当|应|会|能够|能|可以|已经|已|仍然|仍|依然|还|也|都|均|正常|成功|正确|再|同时|将|必须|需要|当前|现在|依旧|是否|又|重新|要|则|全部|全都|始终|默认|这次|再次|随之
    就|便|即|才|须|需|理应|应会|也就|还是|仍旧|照样|照常|一直|本来|原本|一开始|初始|这时|此时|果然|确实|自动|立即|马上|同步|相应|均已|都已|现已|得
  zh_not: 不|没有|没|未|无法 => not=yes
  zh_shows: |
    <zh_modal> (显示|展示|看到|看见|可见|弹出|写着|标着|列出|呈现|滑出|露出|跳出) [了|出|有|着|的是|的还是]
    <zh_modal> (出现|存在|包含|含有|有|带有|带|包括|多出|多了|新增了|保留|含|搜到|搜出) [了|有|着] => among_others=yes
    <zh_adverbs> (没有|无|看不到|找不到|搜不到|没了|没有了) => not=yes among_others=yes
    <zh_modal> (标有|标注|标着|附有|附带|带着|挂着|印着|写有|写的是|显示的是|给出|回显|弹|冒出|蹦出|出来|多出来|多|新增|增加了|加上了|说|提到|注明|标明|表明|载明|呈现出|刷出|加载出|查出|查到|筛出|列有|变出|秀出) [了|出|着|有] [个|一个|一条|一行] => cost=1
    <zh_adverbs> (不带|不含|不见|缺少|少了|去掉了|不剩|没出现|查不到|见不到|看不见) => not=yes among_others=yes
    <zh_modal> (露|冒|闪|蹦) [出|出来] [一个|一条|个]
  zh_only: (只|仅) (有|剩下|剩|剩余|显示|包含|保留|列出|留下|搜到|搜出|看到|能看到|返回)
  zh_present: |
    可见|存在|显示|出现|弹出|展示|显示出来|还在|仍在|在|回来|恢复显示|保留|能看到|看得到|露出来
    出来|冒出来|弹出来|跳出来|在列|列出|呈现|露出|恢复|还有|都在|保留着|回来了|显示着
  zh_hints: <zh_modal> [弹出|出现|显示|有|给出] [一条|一个] [错误|成功|toast|红字|红色] (提示|toast|报错|报|提醒|询问|问) [信息|语|文案|条] [为|是|的是]
  zh_hint: <name> => kind=message
  zh_toast: "(提示|toast) [:] <name>|<name> [的] (提示|toast) => kind=toast"
  zh_error: 报错 => kind=text content=error
  zh_success: <verb> 成功 [的] [提示] => kind=text content=success
  zh_no_rows: <zh_record>|<zh_thing> => kind=row
  zh_popup: |
    [<name> [的]] <dialog> => kind=dialog
    [<zh_region> [的]] [<name> [的]] <popup_word> => kind=popup
  zh_equals: |
    为|是|等于|=|(变|更新|显示|恢复|切换|回显|回填|重置|刷新|保持|标记) (为|成|回)|(变|减|加|增加|减少|降|涨|回) 到|还是|仍是|保持
    (增|减|降|升|涨|跌|转|跳|回落|上升|下降|累计|刷新|重算|算|记) (为|至|到|成)|就是|即为|应为|仍为|保持为|保持在|维持|维持在|停在|显示|写着|总共|共计|共|合计为|回到|恢复到|恢复至
  zh_rank: |
    <zh_ordinal> [位|个|条|行|名] => kind=row
    (最前面|最上面|首位|最前|最顶部) => kind=row ordinal=1
    (最后|最后面|最下面|末尾) => kind=row backwards=yes
    (榜首|头一个|头一条|最顶上|最上方|顶部|第一) => kind=row ordinal=1 cost=1
    (最末|末位|最底下|最下方|最底部|队尾) => kind=row backwards=yes
  zh_order: |
    升序|从低到高|从小到大|由低到高|由小到大|正序
    降序|从高到低|从大到小|由高到低|由大到小|倒序 => descending=yes
  changes: |
    (不变|保持不变|没有变化|没变|未变|没有变|无变化|不发生变化) => trend=same
    (变了|发生变化|有变化|改变) => trend=different
    (增加|加|变大|变多|上涨|多) [了] [<latin_value:by>|<number:by>] [<zh_measure>|元] => trend=up cost=2
    (减少|减|变小|变少|下降|少) [了] [<latin_value:by>|<number:by>] [<zh_measure>|元] => trend=down cost=2
  zh_state: |
    勾选|打勾|勾上|开启|打开|开着|开|勾着|打上勾 => claim=checked
    关闭|关着|关 => claim=checked not=yes cost=2
    未勾选|未开启|取消勾选 => claim=checked not=yes
    选中|高亮|激活|高亮显示|高亮选中 => claim=selected
    未选中|取消选中 => claim=selected not=yes
    可用|可点击|可以点击|启用|可点|能点击|能点 => claim=enabled
    不可用|不可点击|禁用|置灰|灰色|灰|变灰|灰掉|点不了|灰色不可点 [击]|置灰不可点 [击] => claim=enabled not=yes
    空|空白|清空 => claim=empty
    非空|有值|有内容 => claim=empty not=yes
    获得焦点|聚焦 => claim=focused
    划掉|[带|有|加上|出现] 删除线 => claim=struck
    密文|掩码|圆点|密文显示 => claim=masked
    明文|明文显示 => claim=masked not=yes
    只读|不可编辑 => claim=read_only
    check|checked|ticked|被勾上|勾住|勾好|选上|亮着|打着勾|开的 => claim=checked
    uncheck|unchecked|没勾|关掉了|关上了|去掉勾 => claim=checked not=yes
    点亮|亮起|选定|处于选中|当前项 => claim=selected
    不能点|不能点击|无法点击|不可点|不能按|点不动|不可选|不能选|停用|反灰|不可操作|灰的|灰显|禁止点击 => claim=enabled not=yes
    恢复可用|可以点|可按|可以按|可操作|亮起来 => claim=enabled
    空的|空着|被清空|清掉 => claim=empty
    <state> => cost=1
  zh_comparison: |
    至少|不少于|最少|大于等于 => comparison=at_least
    最多|至多|不超过|不多于|小于等于 => comparison=at_most
    超过|多于|大于|高于 => comparison=more_than
    少于|不到|小于|低于 => comparison=fewer_than
  zh_counted: |
    [<zh_comparison>] <zh_has> <number:count> <zh_things:target>
    [<zh_has>] <zh_comparison> <number:count> <zh_things:target>
    <number:count> <zh_things:target> => cost=6
  zh_has: |
    (有|显示|剩下|剩|剩余|包含|共|存在|列出|展示|搜到|搜出|筛出|查到|返回|看到|变成|变为|变|恢复为|恢复成|恢复到|恢复|是|为|出现) [了]
    (共有|还有|还剩|只剩|仅剩|只有|仅有|变回|减为|增至|增加到|减少到|回到|列有|找到|查出|查询到|筛选出|匹配到|匹配|命中|加载出|总计|共计|一共) [了]
  zh_things: |
    <zh_measure> [<zh_record>|<zh_thing>] => kind=row
    <zh_measure> [<tick_state> [的]] <zh_typed_noun>
    <zh_measure> <common_noun:text> => kind=row cost=1
    个 <quoted:text>
  expectation: |
    <expected_result> <zh_objects> => do=expect claim=shown cost=5
  zh_every: |
    <zh_things> => every=yes
  zh_titled: |
    <name>
  several_zh: |
    <name_only:target> (、|和) (<name_only:target>|<several_zh>)
  zh_page_number: |
    第 <number:text> 页
