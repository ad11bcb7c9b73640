# Placeholders, by kind of field. More are made from labels and examples.
name:
  en: [Your full name, First and last name, As shown on your ID, 'Who should we ask for?', Name as on
      passport, Enter a name, Type your name, 'Who will receive it?']
  zh: [请填写真实姓名, 与证件姓名一致, 请输入姓名, 您的称呼, 收货人名字, 请填写联系人, 每间填一位住客姓名, 名字]
given_name:
  en: [Your given name, First name as on ID, Enter first name, Given names only]
  zh: [请输入名, 名的拼音，如 SAN, 不含姓氏, 与证件上的名一致]
family_name:
  en: [Your family name, Last name as on ID, Enter surname, Surname only]
  zh: [请输入姓, 姓的拼音，如 ZHANG, 请填写姓氏, 与证件上的姓一致]
username:
  en: [Pick a username, Letters and numbers only, Your login, Enter your account, '@handle', '4 to 16
      characters, no spaces', Username or email]
  zh: [请输入账号, 4-16位字母或数字, 用户名/手机号/邮箱, 给自己起个昵称, 请输入用户名, 字母开头的登录名, 请设置会员名]
phone:
  en: [Your mobile number, (555) 000-0000, Include area code, 10-digit number, +1 ___ ___ ____, So the
      driver can call you, Enter phone number]
  zh: [请输入11位手机号, 用于接收通知短信, 请填写手机号码, 方便配送员联系您, 区号-电话号码, 请输入常用手机号, 11位手机号码]
email:
  en: [you@example.com, name@company.example, Your email address, Enter a valid email, For your receipt,
    user@domain.example, Where we can write to you]
  zh: [请输入邮箱地址, 用于接收确认邮件, name@example.com, 请填写常用邮箱, 用于找回密码的邮箱, 请输入有效的电子邮件]
address:
  en: [Street and house number, 1234 Main St, 'Apartment, studio, or floor', Start typing your address,
    Street address or P.O. box, 'Flat, building, street']
  zh: [街道、楼牌号等, 小区、楼栋、单元、门牌号, 请填写详细地址, 如道路、门牌号、小区, 例：5号楼203室, 请输入街道门牌信息]
city:
  en: [Your town or city, Enter city, Name of the city, City you live in]
  zh: [请输入城市, 所在的城市, 城市名或拼音, 请填写城市名称]
region:
  en: [Your state, State or province, Enter region, County or district]
  zh: [省、市、区, 省市区县、乡镇等, 请填写省份, 省 / 市 / 区]
country:
  en: [Your country, Enter country, Country you live in, Name of the country]
  zh: [请输入国家, 国家或地区名称, 请填写国籍, 所在的国家]
postcode:
  en: [5-digit ZIP, Enter postcode, ZIP or postal code, Your ZIP]
  zh: [6位邮政编码, 请输入邮编, 请填写邮政编码, 不清楚邮编可不填]
id_number:
  en: [Number on your ID, As printed on your passport, XXX-XX-XXXX, Enter document number]
  zh: [请输入18位身份证号, 与证件号码一致, 请填写证件号, 用于实名认证的证件号]
card:
  en: [1234 5678 9012 3456, 0000 0000 0000 0000, •••• •••• •••• ••••, '16 digits, no spaces', xxxx-xxxx-xxxx-xxxx]
  zh: [请输入银行卡号, 持卡人本人银行卡号, 16-19位卡号, 0000 0000 0000 0000, 仅支持储蓄卡]
card_expiry:
  en: [MM/YY, MM / YY, MM/YYYY, mm/yy, Month / Year]
  zh: [月/年, MM/YY, 月份/年份, 卡正面有效期, MM / YY]
card_code:
  en: [CVC, 3 digits, 3 or 4 digits, On the back of your card, CVV]
  zh: [卡背面后三位, 3位数字, CVV2, 签名栏末3位, 请输入安全码]
date:
  en: [YYYY-MM-DD, DD/MM/YYYY, mm/dd/yyyy, Pick a date, Select date, Choose a day, Add date]
  zh: [请选择日期, 年/月/日, yyyy-MM-dd, 选择日期, 年-月-日, 点击选择日期]
birthday:
  en: [Your birth date, DD/MM/YYYY, MM/DD/YYYY, Select your birthday, Day you were born]
  zh: [请选择出生日期, 请选择生日, YYYY-MM-DD, 填写生日有惊喜, 出生年月日]
time:
  en: ['HH:MM', '--:--', Pick a time, 'hh:mm AM', Select time]
  zh: [请选择时间, '时:分', 'HH:mm', 选择时间, 'HH:mm:ss']
password:
  en: [At least 8 characters, ••••••••, Enter password, Min. 6 characters, 'Letters, numbers and a symbol',
    '********', Keep it secret]
  zh: [请输入密码, 6-20位字母和数字, 至少8位，区分大小写, 请设置密码, 8-16位，含数字和字母, 不少于6位]
code:
  en: [6 digits, Code we sent you, Enter code, Characters in the picture, Code from the SMS, '- - - -
      - -']
  zh: [请输入验证码, 6位数字验证码, 请输入右侧字符, 短信中的验证码, 不区分大小写, 4位验证码]
coupon:
  en: [Enter promo code, Gift card or voucher, 'Have a coupon?', 'Discount code, if any', Friend's invite
      code]
  zh: [请输入优惠码, 邀请码（选填）, 输入兑换码, 有优惠码请填写, 没有邀请码可不填]
company:
  en: [Your company's name, Where you work, Legal business name, Name of your organization]
  zh: [请输入公司全称, 与营业执照一致, 请填写单位名称, 所在企业或机构]
tax_id:
  en: [Your VAT number, XX-XXXXXXX, Tax number with country prefix, Enter tax ID]
  zh: [请输入纳税人识别号, 15-20位税号, 18位统一社会信用代码, 请填写税号]
url:
  en: ['https://', 'http://', Paste a link, www.example.com, 'https://your-site.example', Enter a web
      address]
  zh: ['https://', '以 http:// 或 https:// 开头', 粘贴链接, 请输入网址, 'http://']
age:
  en: [In years, Your age, 18 or older, Enter age]
  zh: [请输入年龄, 周岁, 请填写实际年龄, 18-60岁]
quantity:
  en: [How many, Qty, Enter quantity, At least 1]
  zh: [请输入数量, 至少1件, 请填写人数, 购买几件]
amount:
  en: ['0.00', $0.00, Enter amount, Amount in USD, Minimum $5]
  zh: ['0.00', 请输入金额, ¥0.00, 单位：元, 最多两位小数]
number:
  en: ['0', Enter a number, Digits only, 1-100, Whole number, '0.0']
  zh: [请输入数字, '0', 只能输入整数, 数字越小越靠前, 1-100, 请输入数值]
search:
  en: [Search…, Type a keyword, Start typing to search, Search by name or ID, Find something]
  zh: [请输入关键词, 搜索…, 请输入搜索内容, 输入名称查询, 搜你想要的]
title:
  en: [Give it a name, Untitled, A short title, Add a title, Up to 50 characters, Type here, Name it,
    Separate with commas]
  zh: [请输入名称, 起个名字吧, 不超过20个字, 请输入标题, 未命名, 请填写, 多个用逗号分隔, 填写标题]
text:
  en: [Write something…, Add more detail, Type here…, Up to 500 characters, Tell us more, A few sentences,
    Describe it briefly, Start writing, Markdown is supported, Add a description, Be as specific as you
      can, Say a little about it]
  zh: [请输入内容, 说点什么吧, 不超过200字, 请详细描述, 写点什么…, 简单介绍一下, 最多500字, 请输入描述信息, 不少于10个字, 在这里输入, 添加描述, 请填写详细说明]
remark:
  en: ['Anything we should know?', Leave a note, Optional message, e.g. leave at the door, 'Allergies,
      late arrival, etc.', Notes about your order, Write your message here, Add a note]
  zh: [选填，请先和商家协商一致, 口味、偏好等要求, 请输入备注, 给商家留言, 如有特殊需求请填写, 建议留言前先与客服沟通, 无备注, 请输入留言内容]
comment:
  en: ['What did you like or dislike?', Share your thoughts, 'How was it?', Your review helps others,
    Write your comment, Tell others about it]
  zh: [宝贝满足你的期待吗, 说说它的优点和不足吧, 写下你的评价, 您的意见是我们前进的动力, 分享你的使用感受, 口味如何，服务周到吗]
