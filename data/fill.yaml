# What `fill` makes up, and how it reads a form's wording. A file given to `fill --knowledge` adds to it, and its values come first.

# One made-up person has one fact of each name, at the same place in every list, so a city and its postcode agree. `#` is a digit and
# `@` a letter. The program adds: birthday, birth_year, age, id_number, tax_id, next_year and yy, its last two digits.
locales:
  en:
    facts:
      given: [Tess, Sam, Alex]
      family: [Tester, Sample, Example]
      area: ['212', '312', '415']
      city: [New York, Chicago, San Francisco]
      region: [New York, Illinois, California]
      state: [NY, IL, CA]
      postcode: ['10001', '60601', '94105']
      line: ['01##']
      login: ['tester@@@@']
      house: ['1##']
      secret: ['Tw#@@!q#@@#Z']
    values:
      name: ['{given} {family}', '{given}{family}', '{given}']
      given_name: ['{given}', Testington]
      family_name: ['{family}', Testington]
      phone: ['{area}555{line}', '{area}-555-{line}', '({area}) 555-{line}', '+1{area}555{line}', '13800138000', '07700900123']
      address: ['{house} Example Street']
      city: ['{city}']
      region: ['{region}', '{state}']
      country: [United States, United States of America, USA, US]
      postcode: ['{postcode}', SW1A 1AA, K1A 0B1, '100000', '1234']
      id_number: ['900{line}{line}', '900-12-{line}', 'X{line}{line}', '{id_number}']
      company: [Example Company]
      tax_id: ['00-000{line}', GB999999973, '{tax_id}']
      title: [Example entry, Example, 'example{line}']
      text: ['This is a made-up text, entered only to test this form.', A test.]
  zh:
    facts:
      given: [测试, 示例, 测验]
      family: [张, 李, 王]
      city: [北京市, 上海市, 广州市]
      region: [北京市, 上海市, 广东省]
      district: [东城区, 黄浦区, 越秀区]
      district_code: ['110101', '310101', '440104']
      postcode: ['100010', '200001', '510030']
      line: ['####']
      login: ['ceshi@@@@']
      house: ['1##']
      secret: ['Tw#@@!q#@@#Z']
    values:
      name: ['{family}{given}', Tess Tester, Tester]
      given_name: ['{given}']
      family_name: ['{family}']
      phone: ['1380000{line}', '13800138000', '010-5555{line}', '+861380000{line}']
      address: ['{district}示例路{house}号测试楼']
      city: ['{city}', '{district}']
      region: ['{region}', '{city}', '{district}']
      country: [中国, 中国大陆, China]
      postcode: ['{postcode}']
      id_number: ['{id_number}', 'E0000{line}']
      company: [示例测试有限公司]
      tax_id: ['{tax_id}']
      title: [测试内容, '测试{line}', 'example{line}']
      text: [这是一段为了测试表单而编写的虚构内容，没有实际含义。, 仅供测试]

# For every locale, after its own. They are tried in order, as far as the form's demands leave them. Dates are worked out.
values:
  username: ['{login}', '{login}{line}', '{login}@example.com']
  email: ['{login}@example.com', '{login}{line}@example.org']
  password: ['{secret}', 'Tq{line}zx!Kv@#w{line}', 'Tq{line}zxKv', 'Tq{line}z!', '83{line}']
  card: ['4111111111111111', '5555555555554444', 4111 1111 1111 1111, '6200000000000005']
  card_expiry: ['12/{yy}', '12', '{next_year}', '12/{next_year}', '12{yy}', '{next_year}-12']
  card_code: ['123', '1234']
  time: ['10:30', '10:30:00', '10:30 AM']
  coupon: [TEST10]
  url: ['https://example.com/{login}', 'http://www.example.com', example.com]
  age: ['{age}']
  quantity: ['1', '2', '10']
  amount: ['100', '10.00', '1', '1000']
  number: ['12', '1', '123456', '100', '1234567890']
  search: [test]

# What `--probe` expects a form to refuse.
malformed:
  email: [not-an-address, 'name@']
  phone: [call-me, '12']
  postcode: ['?!']
  id_number: ['12']
  card: ['4111111111111112', '4111']
  card_expiry: [13/99]
  card_code: ['1']
  date: ['2031-02-31']
  birthday: ['2999-01-01']
  url: [not an address]
  age: ['-1', old]
  quantity: ['-1', many]
  amount: [much]

# What a field declares in HTML, by its type or autocomplete, which is surer than the model.
declared:
  email: '^email\b'
  url: '^url\b'
  password: '^password\b'
  time: '^time\b'
  birthday: '\bbday$'
  card: '\bcc-number$'
  card_expiry: '\bcc-exp'
  card_code: '\bcc-csc$'
  postcode: '\bpostal-code$'
  code: '\bone-time-code$'

# What a complaint may say that a field should hold.
named:
  email: 'e-?mail|邮箱|电子邮件'
  url: '\bur[li]\b|web ?(?:site|address)|网址|链接'
  phone: 'phone|mobile|手机|电话'
  card: 'card number|credit card|卡号'
  id_number: '身份证'
  postcode: '\bzip|post(?:al)? ?code|邮编|邮政'
  date: '\bdate\b|日期'
  time: '\btime\b|时间'
  username: 'alphanumeric|\bslug\b|letters,? (?:and |or )?(?:numbers|digits)|only (?:contain |consist of )?(?:letters|alphabet)|(?:letters|alphabetical characters) only|字母'
  number: '\b(?:number|numeric|digits?|integer|decimal)\b|数字|整数|数值'

# Patterns. Limits have the groups `least` and `most`; one that is followed by `characters` is on the length.
limits:
  - '(?<least>\d+) (?:chars? |characters )?min(?:imum)?\b'
  - '(?<most>\d+) (?:chars? |characters )?max(?:imum)?\b'
  - '(?:between|from|in the range(?: of)?) \[?(?<least>-?\d+)(?: characters)? ?(?:and|to|-|,) ?(?<most>\d+)'
  - '(?<![\d/-])(?<least>\d+) ?(?:[-~–到至]|to) ?(?<most>\d+)(?![\d/-])(?= ?(?:个|位|字|之间|范围|char|digit|letter|$))'
  - '(?:at least|min(?:imum)?\b\D{0,24}?|(?:no|not(?: be)?|n.t be) (?:less|fewer|shorter|lower) than|or equal to(?<=greater than or equal to)|>=|≥|至少\D{0,6}|最[少小低短]\D{0,6}|不[能得]?[少小低短]于|大于或?等于) ?(?<least>-?\d+)'
  - '(?:at most|max(?:imum)?\b\D{0,24}?|up to|(?:no|not(?: be)?|n.t be) (?:more|greater|longer|higher) than|exceed|or equal to(?<=(?:less|lower) than or equal to)|<=|≤|[至最]多\D{0,6}|最[大高长]\D{0,6}|不[能得]?(?:超过|[多大高]于)|小于或?等于) ?(?<most>-?\d+)'
  - '(?<least>\d+)(?= ?(?:(?:characters |digits )?or (?:more|older|greater|higher)|\+ char|\S{0,3}以上))'
  - '(?<most>\d+)(?= ?(?:(?:characters |digits )?or (?:less|fewer)|\S{0,3}以[内下]))'
  - '(?<!no |not |not be |n.t be )(?:more|greater|longer|higher) than (?<above>-?\d+)|(?<![不能得])大于 ?(?<above2>-?\d+)'
  - '(?<!no |not |not be |n.t be )(?:less|fewer|shorter|lower) than (?<below>-?\d+)|(?<![不能得])小于 ?(?<below2>-?\d+)'
  - '(?<![\d-])(?<exactly>\d+)(?=[ -]?(?:digits?|characters|位))'
characters: 'char|digit|letter|\blength|\blong\b|short|位|字|长度'
capitals: '(?:upper.?case|capital)[\w ]{0,12} only|(?:only|in) (?:upper.?case|capital)|只能.{0,4}大写'
example: '(?:\be\.? ?g\.?|\bex\.|for example|example:|such as|\blike|例如|示例|比如|如[:：])[ ,:：，]*["“]?(?<example>[^\s"”),，）]+)'
date_format: '(?<format>(?:yyyy|mm|dd)[-/.](?:mm|dd)[-/.](?:yyyy|dd|yy))'
# A field that repeats the one before it, and one for a password that the user has now.
repeats: 'confirm|repeat|again|re-?(?:type|enter)|verify|verification|确认|再次|重复|再输'
former: '\b(?:old|current|existing|previous)\b|原|旧|当前'
# What only a person, or a function of the user's, can know; and the button that sends it.
codes: 'captcha|(?:verification|confirmation|sms|text|one.time|auth\w*|login|digit) ?(?:pass)?code|\botp\b|code (?:we |was )?(?:sent|texted|shown)|(?:characters|text|letters|code) (?:shown|in the (?:picture|image))|验证码|校验码|动态码'
sends_code: '(?:send|get|request|text me)\b.{0,16}\b(?:code|otp|sms)|(?:获取|发送).{0,4}码|^(?:re)?send$|^(?:获取|发送)$'
agreement: '\b(?:agree|accept|consent|terms|conditions|privacy|policy|i have read|i confirm|i am (?:over|at least)|acknowledge|certify)|同意|协议|条款|阅读|接受|知晓|承诺'
required: '\*|required|必填'
optional: 'optional|选填|可选'
# What a select shows while nothing is chosen.
unchosen: '^[\W_]*(?:-+.+-+|(?:please )?(?:select|choose|pick)\b.*|请?选择.*|.*未选.*|点击选择.*|none|no (?:results|matches|options|data).*|.{0,2}无(?:匹配)?(?:数据|结果|选项)|month|year|day|mm|yy|yyyy|dd|[省市区县年月日]|省份|城市|区县)?[\W_]*$'
# Buttons: those that send a form, those that go on to its next page, and those that are never taken for either.
submits: '^\W*(?:submit|save|send|sign ?(?:me )?up|sign ?in|log ?in|register|create|join|subscribe|pay|place|book|order|buy|check ?out|confirm|finish|complete|done|apply|update|change|reset password|validate|ok|提交|保存|发送|发布|确[定认]|完成|立即|去?支付|登[录陆]|注册|预[订约]|下单|报名|申请)'
goes_on: '^\W*(?:next|continue|proceed|save and continue\W*$|review|下一[步页]|继续)'
never_submits: '^\W*(?:cancel|reset(?! (?:my )?password)|clear|delete|remove|back|previous|prev|close|forgot|continue (?:shopping|with)|继续购物|browse|choose file|upload|search|取消|重置(?!密码)|清[空除]|删除|返回|上一[步页]|关闭|忘记|上传|搜索)|(?:with|using) (?:facebook|google|twitter|github|apple)'
complaints: '\b(?:required|invalid|not (?:a )?valid|must|should|please (?:enter|fill|select|choose|provide|accept|agree|check|input|specify|correct|fix|use|pick|type)|can(?:.t| ?not)|(?:does|do|did)(?:n.t| not) match|mismatch|too (?:short|long|weak|common|small|large)|at least|incorrect|wrong|already|taken|errors?|missing|mandatory|enter a|not the same|not allowed|failed)\b|请(?:输入|填写|选择|勾选|先|同意|阅读|上传|修正)|不[能可得]|必[须填选]|不正确|错误|有误|无效|不一致|不匹配|不合法|至少|已被|已存在|格式|失败|太[短长]'
# These outweigh any thanks on the same page.
refusals: '\b(?:declined|denied|rejected|refused|unfortunately|sorry|unable to|unsuccessful\w*|failed|try again)\b|(?:\bnot|n.t|\bnever|\bnothing)\b[\w ]{0,12}\b(?:success\w*|submitted|saved|sent|created|registered|received|confirmed|placed|booked|added|updated|completed?)\b|拒绝|抱歉|失败|[未不没]有?能?(?:成功|通过|完成|提交|保存)|无法|请重试'
successes: 'success|well done|all (?:good|set)|everything (?:is|seems|looks)[\w ]{0,10} (?:ok|fine|good)|thank|congrat|welcome|\b(?:submitted|saved|sent|created|registered|received|confirmed|placed|booked|added|updated|completed?)\b|\b(?:is|are) valid|成功|已(?:提交|保存|发送|收到|完成|创建)|感谢|谢谢|欢迎|通过'
praise: 'looks good|^\W*(?:ok|good|valid|correct|available|strong|weak|medium|fair|强|中|弱)\W*$|^(?:输入|填写|格式)?正确|可以?使?用|通过'

# Whole steps of a case. A group that is named after a business limits the step to its fields.
step_fills:
  - '^(?:please )?(?:fill(?: in| out| up)?|complete) (?:in |out )?(?:all )?(?:of )?(?:the |this |your |my )?(?:(?:whole |entire )?form|rest(?: of the (?:form|fields))?|everything(?: else)?|(?:remaining |other )?fields|(?:(?<customer>customer|guest|contact|personal|recipient|passenger|shipping|delivery)|(?<invoice>invoice)|(?<review>review)|(?<remark>remarks?|notes?))(?:.s)?(?: (?:details|info|information|fields|section|address))?)(?: in| out)?(?: with (?:any |some )?(?:valid|test|dummy|made.up|fake|sample) (?:data|values|details|information))?(?<submit>,? (?:and|then|and then) submit(?: it| the form)?)?[.]?$'
  - '^请?(?:(?:使?用|以)(?:任意)?(?:有效|合法|测试|随机)的?(?:数据|信息|内容|值))?(?:填写|填好|填完|完善|补全)(?:(?:整个|当前|该)?表单|(?:其[余他]|剩[余下]|所有|全部)的?(?:字段|信息|内容|表单项)|(?:(?<customer>顾客|客户|联系人|收货人?|收件人|入住人|乘客|乘机人|个人)|(?<invoice>发票)|(?<review>评价)|(?<remark>备注))(?:信息|资料|地址|内容)?)(?<submit>[，,]?(?:并|然后|后)提交(?:表单)?)?[。.]?$'
step_counts:
  - '^(?:(?<more>increase|increment|raise)|decrease|decrement|reduce|lower) the (?:quantity|amount of items)(?: (?:of|for) (?:the )?["“]?(?<subject>[^"”,;]+?)["”]?)?(?: by (?<by>one|two|three|\d\d?))?[.]?$'
  - '^(?:[把将]?(?:商品|购买)?|[把将]["“]?(?<subject>[^"”，,；;]+?)["”]?的)数量(?:(?<more>加|增加|\+)|减|减少|-)(?<by>[一二两三]|\d\d?)[个件份]?[。.]?$'
step_totals:
  - '^(?:(?:check|verify|make sure|assert)(?: that)? )?(?:the )?total(?: price| amount)? (?:equals|is(?: equal to)?|should (?:be|equal)|=) (?:the )?(?:(?:unit )?price (?:times|multiplied by|[x×*]) (?:the )?quantity|quantity (?:times|multiplied by|[x×*]) (?:the )?(?:unit )?price)[.]?$'
  - '^(?:检查|验证|确认)?(?:总价|合计|总金额|总额|总计)(?:金额)?(?:应该?)?(?:等于|为|是|=)(?:(?:单价|价格)(?:乘以?|[x×*])数量|数量(?:乘以?|[x×*])(?:单价|价格))[。.]?$'
total: '(?<!sub)(?<!sub.)total|amount due|to pay|合计|总[计价额]|总金额|应付|实付|待支付'
subtotal: 'sub.?total|小计'
