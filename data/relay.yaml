# How prompts are worded, whatever they are about. Every rules file adds to this; docs/relay.md explains the sections.
# In a pattern, ¤ stands for a quoted text.
buttons:
  yes: ["yes", pass, passed, ok, okay, continue, next, done, confirm, proceed, got it, 是, 是的, 通过, 确定, 确认, 继续, 下一步, 完成, 已完成, 好, 好的, 知道了, 我知道了]
  no: ["no", fail, failed, 否, 不是, 失败, 不通过, 未通过]
  other: [cancel, abort, retry, skip, help, stop, close, ignore, 取消, 中止, 终止, 重试, 跳过, 帮助, 停止, 关闭, 忽略]

# Words about the dialog itself.
ignore:
  - '[(（]?\b(?:(?:this )?(?:dialog|window|prompt) )?(?:closes|closing|times? ?out|timing out|time left|remaining)(?: in)?:? ?\d[\d:]* ?(?:s|sec|seconds?)?\b[)）.]?'
  - '[(（]?(?:(?:剩余|倒计时)(?:时间)?[:：]? ?\d[\d:]* ?秒?|\d+ ?秒后(?:自动)?(?:关闭|超时))[)）。]?'
# Other ways to set a text off, before any quotation marks. The whole match gives way to its group `text`.
quotes:
  - '(?<=.{4}|\p{Han}{2})[\[【<`](?!(?:y ?/ ?n|yes ?/ ?no|是 ?/ ?否)\W)(?<text>[^\]】>`]+)[\]】>`]'
  - '(?<=(?:text|message|string|content|expected|entered|typed|reads|is|party|t\.140|rtt|内容|文本|消息|文字|字符串|为|是) ?[:：]) ?(?!the |is |does |verify |check |confirm |请)(?<text>[^:：?？"“‘「]{2,60}?)(?=[.。]? (?:then|press|click|is|does|has|can|the next)\b|[.。]? ?(?:请|以上|完成后|然后)|[.。]?$)'
asides:
  - '^(?:\[[^\]]{1,30}\]|【[^】]{1,30}】|(?:test )?(?:step|case|tc|tp)[ -]?[\w.-]*\d(?: ?(?:of|/) ?\d+)?\b|(?:步骤|用例) ?[\d./]+|第 ?[\d一二三四五六七八九十]+ ?步|\d+[a-z]?[.)、](?!\d)|[(（]\d+/\d+[)）])\s*[:：.\-–—，,]?\s*'
  - '^(?:operator(?: action)?|action(?: required)?|instruction|manual (?:step|check)|question|preamble|postamble|setup|clean-?up|操作员|注意|操作提示|操作|提示|人工确认|问题) ?[:：]\s*'
  - '(?<=[^ ])(?:[,;.，；。]|(?<=[?？!！])|\s(?=and |then ))\s*(?:and |then |afterwards?,? |next,? |please |(?:when|once|after|if) (?!\w+ing\b|you (?!are|have done|have finished|see))[^,.;¤]{1,45}?,? ){0,3}(?:press|click|select|choose|hit|answer|confirm with|acknowledge with)(?: on)?(?: the)? ["“‘\[<]?(?:ok|okay|yes|no|continue|next|done|pass|fail|cancel|confirm|proceed)\b(?:["”’\]>]| button| here| below)*(?![^.]*\b(?:phone|ue|dut|handset|device)\b[^.]*\.?$(?<!done\.|finished\.))[^¤]*$'
  - '(?<=[^ ])(?:[,;.，；。]|(?<=[?？!！])|(?=并|然后|之?后))\s*(?:并且?|然后|再|最后|(?:(?:[^，。；¤请]{0,4}?(?:完成|完毕|接通|成功|建立|无误))?之?|随|[^，。；¤请]{2})[后时][，,]?|(?:如|若|如果)[^，。；¤]{0,14}?[，,]?|是则?){0,2}请?(?:点击|单击|按下|按|选择|点|选) ?["“「【\[]?(?:确定|确认|继续|下一步|完成|是|否|通过|失败|ok|yes|no)["”」】\]]?(?:按钮|键)?(?![\p{Han}](?<![继以或否])).*$'
  - '(?<=.{8})(?:,? (?:but|and|while) (?:keep(?:ing)?|do not|don''t) |,? without (?:ending|dropping|hanging|releasing|disconnecting))[^,.¤]*|[，,](?:但|并|同时|仅|只)?请?(?:保持|保留|不要|勿)[^，。¤]*'
  - '(?<=.{4})后(?=[。.]?$)'
  - '[,，]? ?(?:and |then |and then )(?:confirm|acknowledge)(?: (?:here|this (?:dialog|prompt|message)))?\.?$'
  - '\s*[(（](?:yes ?/ ?no|y ?/ ?n|是 ?/ ?否)[)）]| or not\b'
  - '\s*[(（](?:without|no|not|非|不)[^)）¤]{1,24}[)）]'
  - '^[^，。¤]*已[^，。¤]*，(?=[^。]*请)'
  - '\b(?:please|kindly),? (?:to )?|[请請](?:您|你)?(?!求)|麻烦'
  - ',? ?\b(?:within|in) \d+ ?(?:s|sec|seconds)\b|在?\d+ ?秒内|[，,]超时[^，。]*|^(?:without hanging up|before [^,:]{1,40})[,:] ?|^(?:无需操作[^：:]*|保持通话)[，：:]'
  - '[，,；;](?:先|暂|注意|[^，。¤]{0,4}以?后)?(?:不要|不用|别|暂不|不是|无需|勿)[^。？¤]*|[，,；;](?:稍后|下一步|之后将|后面|仪表[将会])[^。？¤]*|; (?:the \w+ will|we |do not|don''t)[^.?¤]*'
  - '\s*[(（](?:do not|don''t|请?勿|不要|仅|voice,)[^)）¤]{1,40}[)）]'
  - '(?<=[.?。？] ?)(?:yes|no|pass|是|否) ?=.*$|[，,](?:若|如果?|是的话)[^？¤]*$'


# Which of these a sentence is decides the rules that it can match.
question: '^(?!(?:could|would|can|will) you (?!see|confirm|read|tell|verify)).*[?？吗]\s*$|是否|是不是|有没有|^判定|\bwhether\b|^(?:expected(?: result)?|check|预期(?:结果)?) ?[:：]|^(?:now )?(?:on [^,]{1,25}, )?(?:verify|check (?:that|whether|if|on|the (?:ue|dut|phone) (?:is|has|shows|displays))|confirm (?:that|whether|if|the)|make sure|ensure|observe (?:that|if))\b|^(?:在[^，]{1,10}上)?(?:(?:确认|检查|验证|核实|核对)(?!键|按钮)|(?:查看|观察)(?![^，。]*(?:屏幕|界面|窗口|手机|终端)[。：]$))'
# These ask only about the sentence before them.
echo: '^(?:is (?:that|this) (?:so|the case|correct|right|true)|(?:is it |is this )?correct|(?:does|do) [\w ]{1,20} match(?: this)?|has it (?:taken effect|worked)|did it work|(?:实际)?(?:情况|结果)?(?:与预期)?是否(?:一致|正确|符合|符合预期|成功|如此)|判定|对吗)[?？。]?$'
# Beside a request or question, these only set the scene.
background:
  - '^(?!.*\b(?:must|should|shall|needs? to|has to|have to|to be)\b)(?:the|an?|this|it|all|test|tester|network|simulator|instrument|ims|rtt|ss|ue|dut|call|voice|text|registration)\b.*\b(?:is|are|was|were|has|have|will|sent|\w+ed)\b'
  - '^(?:\w+ ){1,4}(?:ok|complete|completed|ready|successful|succeeded|active|in progress|established|connected|registered|detected|received|finished|passed|done)[.!]?$'
  - '^(?![^，]*(?:须|应|需要))[^，]{0,20}(?:已经?|正在|即将|处于|将会|刚刚?|当前|等待)[^，]*(?:，[^，]*(?:已|正在|即将|等待)[^，]*)?$|^[^，]{1,16}(?:完成|成功|就绪|正常|完毕)[。！]?$'
  - '^(?:look at|check|observe|watch|see) (?:the |your )?(?:phone|ue|dut|handset|device|terminal)(?:[''’]s)?(?: screen| display)?[.:]?$|^(?:查看|观察|留意)[^，。]*(?:屏幕|界面|窗口|手机|终端)[。：]?$'
  - '^(?:this (?:step|test|case)|本步骤?|本用例|本项|此步骤)|^(?!(?:run|start|do|perform|repeat|stop)\b)(?:[\w-]+ ){1,3}(?:check|test|phase)\.$|^[^:：,，]{0,24}(?:number|text|message|content|号码|内容|文本) ?[:：] ?(?:[+\d -]+|¤.)[.。]?$'
  - '^wait (?:until|for) (?:it|the call|the network|the tester|the far end)\b'
  - '^(?:you will|we will|the next (?:step|prompt)|there is no need|no need|no more|ignore|leave the call|retain|timeout ?[=:]|judge by|that''s (?:everything|all)|case matters|不用|无需|下一步|稍后|仪表[将会])'
  - '^(?:keep the call|leave the call|stay on|do not|don''t|waiting|保持通话|(?:注意)?(?:不要|切?勿))'
negation: '\b(?:not|no|never|without|cannot|avoid|unless|except)\b|n[''’]t\b|不|勿|别|没|未|无需|禁止'
opposites:
  - [upgrade, downgrade]
  - ["on", "off"]
  - [to, from]
  - [up, down]
  - [in, out]
  - [enable, disable]
  - [start, stop]
  - [open, close]
  - [send, receive]
  - [sent, received]
  - [answer, reject]
  - [accept, reject]
  - [incoming, outgoing]
  - [increase, decrease]
  - [升, 降]
  - [开, 关]
  - [发, 收]
  - [接, 挂]
  - [接, 拒]
  - [启, 停]
  - [启, 禁]
  - [上, 下]
  - [入, 出]
  - [增, 减]
  - [加, 减]
  - [为, 从]

# These turn what is left of a prompt that no rule matches into a plain step, in order.
rewrites:
  - ['^(?:now,? |next,? |then,? )?(?:on|using|from|with) (?:the |your )?(?:test |mobile )?(?:phone|ue|dut|handset|device|mobile|terminal)(?: under test)?(?:[''’]s)?(?: screen)?[,:]? ', '']
  - [' (?:on|from|using) (?:the |your )?(?:test |mobile )?(?:phone|ue|dut|handset|device|mobile|terminal)(?: under test)?(?:[''’]s)?(?: screen)?(?=$|[,.?;]| and | then )', '']
  - ['(?:the |your )(?:phone|ue|dut|handset|device|mobile|terminal)(?:(?:[''’]s)? screen)? (?=(?:now |still )?(?:show|display))', 'the page ']
  - ['^(?:现在|接下来)?[，,]?(?:在|用|使用)(?:被测|待测|测试)?(?:手机|终端|设备|ue|dut)(?:屏幕|界面)?[上中端]?[，,]?', '']
  - ['(?:被测|待测|测试)?(?:手机|终端|设备|ue|dut)(?:屏幕|界面)?[上中]?(?=是否|有没有|显示|出现)', '页面']
  - ['^(?:verify|check|confirm) (?:whether|if) ', 'Verify that ']
  - ['^(?:can|do) you see (.+?)\?$', 'The page shows $1']
  - ['^does (.+?) (?:now |still )?(show|display|contain|read|say) (.+?)\?$', '$1 $2s $3']
  - ['^(is|are) there (.+?)\?$', 'There $1 $2']
  - ['^(is|are) (.+?) ((?:now |still )?(?:shown|displayed|visible|present|checked|ticked|enabled|disabled|selected|empty|on|off|¤.|\d[\d.]*))\?$', '$2 $1 $3']
  - ['是否|(?<=是)不是|(?<=有)没有|吗$', '']
  - ['^(.*\p{Han}.*?)吗?[？?]$', '$1']
  - ['^(?:确认|核实|查看|观察)(?=页面|¤)', '检查']

rules:
  - name: notice
    type: information
    priority: -1
    regex: '^(?:(?:note|info|information|notice|通知|说明)[:：] ?)?(?:(?:the |all )?(?:test(?: case| run)?s?|testing|session|sequence)(?: [\w.-]*\d)? (?:is |has |have |are )?(?:now )?(?:been )?(?:complete|completed|finished|ended|passed|started|starting|about to start)(?: successfully)?|no (?:further |operator )?action (?:is )?(?:needed|required)|(?:本轮|本次|全部|所有)?测试(?:用例)?(?:已|已经|即将)?(?:全部)?(?:完成|结束|通过|开始)|无需(?:任何)?操作)[.!。！]?$'
