# Labels of inputs, by kind of field.
name:
  en: [Name, Full name, Your name, Contact name, Recipient, Recipient name, Guest name, Passenger name,
    Name on card, Cardholder, Cardholder name, Legal name, Contact person, Customer name, 'What''s your
      name?', First and last name, Real name, Lead traveller, Patient name, Applicant, Account holder,
    Attn, Display name, Name (as on ID), 'Who is this for?']
  zh: [姓名, 真实姓名, 您的姓名, 联系人, 收货人, 收件人, 收货人姓名, 联系人姓名, 入住人, 乘机人, 乘客姓名, 持卡人, 持卡人姓名, 名字, 称呼, 怎么称呼您, 客户姓名, 就诊人,
    申请人, 预约人, 开户人, 中文姓名, 寄件人, 负责人, 用户姓名, 紧急联系人]
given_name:
  en: [First name, Given name, First, Forename, Given names, Your first name, Legal first name, First
      name(s), Firstname, Middle name, Preferred first name, Guest first name, First and middle name,
    Contact first name, Billing first name, Recipient's first name, Given name (as on passport), 'What''s
      your first name?', Passenger first name, F. name]
  zh: [名, 名（拼音）, 英文名, 名 First name, 名字（不含姓）, 拼音名, 名（英文）, 名 Given name, 中文名（不含姓）, 您的名, 证件名, 住客名, 名（与护照一致）,
    旅客英文名, 中间名, 联系人名（拼音）, 名的拼音, 护照上的名, 名（中文）, 乘客名（英文）]
family_name:
  en: [Last name, Surname, Family name, Last, Your last name, Legal last name, Lastname, Last name(s),
    Your surname, Maiden name, Guest last name, Contact last name, Billing last name, Recipient's surname,
    Surname (as on passport), 'What''s your last name?', Passenger surname, Family name / Surname, L.
      name, Second surname]
  zh: [姓, 姓氏, 姓（拼音）, 英文姓, 姓 Last name, 拼音姓, 姓（英文）, 姓 Surname, 中文姓, 您的姓氏, 贵姓, 证件姓, 住客姓, 姓（与护照一致）, 旅客英文姓,
    联系人姓氏, 姓的拼音, 护照上的姓, 姓（中文）, 您贵姓]
username:
  en: [Username, User name, User ID, Login, Account, Account name, Login name, Login ID, Handle, Nickname,
    Screen name, Choose a username, Your username, Member ID, User, Username or email, Sign-in name, Alias,
    Account ID, Pick a handle, Admin login, Userid]
  zh: [用户名, 账号, 帐号, 登录名, 登录账号, 账户, 用户账号, 昵称, 会员名, 用户ID, 账户名, 会员账号, 用户名/邮箱, 用户昵称, 设置用户名, 登录帐号, 管理员账号, 用户名称,
    账号名, 通行证, 微信号, 您的账号]
phone:
  en: [Phone, Phone number, Mobile, Mobile number, Telephone, Tel, Cell, Cell phone, Contact number, Mobile
      phone, Your phone, Daytime phone, Work phone, Home phone, Phone no., Mobile no., Best number to
      reach you, WhatsApp number, Telephone number, Primary phone, Callback number, Fax, Emergency phone]
  zh: [手机号, 手机号码, 手机, 电话, 联系电话, 电话号码, 联系方式, 联系手机, 移动电话, 您的手机号, 收货人电话, 预留手机号, 固定电话, 座机, 绑定手机, 新手机号, 联系人手机,
    办公电话, 常用手机, 本人手机号, 行动电话, 紧急联系电话, 接收短信的号码]
email:
  en: [Email, E-mail, Email address, E-mail address, Your email, Work email, Contact email, Confirm email,
    Mail, Business email, Personal email, Recovery email, Email ID, Primary email, 'What''s your email?',
    Billing email, New email address, Reply-to address, Your email address, 'Where should we email you?',
    Login email, Repeat email address]
  zh: [邮箱, 电子邮箱, 电子邮件, 邮箱地址, 邮件地址, Email, E-mail, 联系邮箱, 常用邮箱, 您的邮箱, 工作邮箱, 企业邮箱, 注册邮箱, 接收邮箱, 电邮, 电子信箱,
    备用邮箱, 绑定邮箱, 电子邮件地址, 邮件, 安全邮箱, 确认邮箱]
address:
  en: [Address, Street address, Address line 1, Address line 2, Street, Shipping address, Billing address,
    Delivery address, Home address, Mailing address, 'Apartment, suite, etc.', Street and number, Address
      2, Apt / Unit, Full address, Postal address, Your address, 'Where should we deliver?', House number
      and street, Pickup address, Residence, Addr., Building / Floor]
  zh: [地址, 详细地址, 收货地址, 联系地址, 街道地址, 家庭住址, 通讯地址, 门牌号, 配送地址, 收件地址, 邮寄地址, 现居住地址, 住址, 街道门牌, 账单地址, 上门地址, 楼号门牌,
    具体地址, 寄件地址, 常住地址, 送餐地址, 地址详情, 服务地址]
city:
  en: [City, Town, Town / City, City or town, Your city, Locality, Suburb, Municipality, Billing city,
    Shipping city, Home town, City name, Current city, City of residence, 'Which city?', Post town, City
      / Suburb, Nearest city, Village or town, Delivery city]
  zh: [城市, 所在城市, 市, 居住城市, 选择城市, 城市名称, 市/镇, 常住城市, 收货城市, 工作城市, 当前城市, 地级市, 所在市, 城镇, 您在哪个城市, 现居城市, 意向城市, 服务城市,
    所属城市, 开户城市]
region:
  en: [State, Province, Region, County, State / Province, District, State or territory, Province / Region,
    Prefecture, Territory, Your state, Billing state, Shipping state, State / County, State/Province/Region,
    Area, Borough, Canton, Home state, 'Which state?']
  zh: [省份, 省, 所在地区, 地区, 省市区, 区县, 省/市/区, 所在省份, 区域, 州/省, 所属区域, 行政区, 区/县, 选择地区, 收货地区, 省/自治区, 籍贯, 所在区域, 户籍省份,
    省市]
country:
  en: [Country, Country / Region, Nationality, Country of residence, Your country, Citizenship, Billing
      country, Shipping country, Issuing country, Country or territory, Nation, Home country, Ship to
      country, Country of birth, 'Which country?', Country name, Passport country, Country of origin,
    Select country, Delivery country]
  zh: [国家, 国家/地区, 国籍, 所在国家, 国家或地区, 居住国家, 签发国, 收货国家, 选择国家, 国别, 出生国家, 国籍（地区）, 护照签发国, 所属国家, 常住国家, 国家名称, 您来自哪个国家,
    账单国家, 注册国家, 发证国家]
postcode:
  en: [Zip, ZIP code, Postcode, Postal code, Zip / Postal code, Post code, Billing ZIP, Shipping ZIP code,
    PIN code (postal), Zipcode, ZIP+4, Eircode, Your postcode, Postal, Delivery postcode, Billing postal
      code, Home ZIP, Postcode / ZIP, 'What''s your ZIP code?', Postal / ZIP]
  zh: [邮编, 邮政编码, 邮递区号, 邮政编号, 收货邮编, 所在地邮编, 邮编号码, 账单邮编, 地区邮编, 邮区编号, 通讯邮编, 家庭邮编, 您的邮编, 邮编 ZIP, 收件人邮编, 邮政代码,
    地址邮编, 六位邮编, 当地邮编, 单位邮编]
id_number:
  en: [ID number, Passport number, National ID, Passport no., ID card number, Document number, Social
      Security number, SSN, Driver's license number, Identity number, Government ID, Personal ID, ID no.,
    Travel document number, National Insurance number, Resident ID, Passport / ID, Identification number,
    Licence no., Citizen ID]
  zh: [身份证号, 身份证, 证件号码, 证件号, 身份证号码, 护照号, 护照号码, 居民身份证, 证件编号, 公民身份号码, 驾驶证号, 港澳通行证号, 身份证字号, 本人身份证号, 有效证件号,
    二代身份证, 乘客证件号, 社保号, 台胞证号, 法人身份证号]
card:
  en: [Card number, Credit card number, Card no., Credit card, Debit card number, Card, Bank card, Long
      card number, 'Card #', CC number, Credit or debit card, Payment card number, Your card number, 16-digit
      number, Number on card, Bank card number, Card details, Visa or Mastercard number, Card information,
    New card number]
  zh: [卡号, 银行卡号, 信用卡号, 银行卡, 储蓄卡号, 信用卡卡号, 借记卡号, 银行卡号码, 卡片号码, 收款卡号, 付款卡号, 本人银行卡, 支付卡号, 结算卡号, 绑定卡号, 提现卡号,
    信用卡号码, 银联卡号, 到账银行卡, 还款卡号]
card_expiry:
  en: [Expiry, Expiry date, Expiration, Expiration date, Exp. date, Expires, Valid thru, Card expiry,
    Exp, MM/YY, Expiry (MM/YY), Valid until, Expires on, Card expiration, Good thru, Expiration (MM/YYYY),
    Exp. month / year, Expires end, Card expiry date, Expiry month and year]
  zh: [有效期, 卡有效期, 有效期至, 信用卡有效期, 到期日, 卡片有效期, 有效期（月/年）, 到期年月, 有效年月, 失效日期, 月/年, 卡片到期日, 有效期限, 银行卡有效期, 到期月份,
    有效月年, 卡面有效期, 过期年月, 有效期 MM/YY, 信用卡到期日]
card_code:
  en: [CVV, CVC, Security code, CVV2, Card code, CVC / CVV, Card security code, CSC, CID, Card verification
      value, CVV code, 3-digit code, CVN, Code on back of card, CVC2, Card CVC, Security code (CVV), Last
      3 digits on back, Card verification code, CV2]
  zh: [安全码, CVV, CVV2, CVN2, 卡背面三位数, 信用卡安全码, 卡片安全码, CVC, 卡验证码, 背面末三码, CVV码, 安全码 CVV, 卡背后三位, 卡安全码, 签名栏末三位,
    三位安全码, CVC码, 卡片校验码, 银行卡安全码, 背面安全码]
date:
  en: [Date, Start date, End date, Due date, From date, To date, Deadline, Published on, Effective date,
    Issue date, Created, Event date, Date of purchase, Starts on, Ends on, 'When?', Release date, Hire
      date, Day, Transaction date, Repeat until, Posted, Target date]
  zh: [日期, 开始日期, 结束日期, 截止日期, 发布日期, 生效日期, 创建日期, 入职日期, 交易日期, 活动日期, 选择日期, 起始日期, 签订日期, 购买日期, 申请日期, 完成日期, 记账日期,
    上架日期, 哪一天, 发生日期, 交付日期, 登记日期]
birthday:
  en: [Date of birth, Birthday, DOB, Birth date, Birthdate, Your birthday, Born, Born on, 'When were you
      born?', D.O.B., Your date of birth, Patient date of birth, Child's birthday, Passenger DOB, Birth
      day, Date of birth (DD/MM/YYYY), 'When is your birthday?', Guest birth date, Applicant DOB, Member
      birthday]
  zh: [生日, 出生日期, 出生年月, 出生年月日, 您的生日, 宝宝生日, 公历生日, 出生日, 会员生日, 生日日期, 乘客出生日期, 阳历生日, 出生时间, 选择生日, 本人生日, 您的出生日期,
    农历生日, 患者出生日期, 诞生日, 儿童出生日期]
time:
  en: [Time, Start time, End time, Starts at, Ends at, Reminder time, Opening time, Closing time, 'What
      time?', Hour, Time of day, Alarm, Remind me at, Meeting time, From time, Until, Send at, Bedtime,
    Scheduled time, Preferred time]
  zh: [时间, 开始时间, 结束时间, 提醒时间, 营业时间, 几点, 时间点, 上班时间, 下班时间, 会议时间, 选择时间, 闹钟时间, 发送时间, 打烊时间, 时刻, 签到时间, 集合时间,
    每日提醒, 执行时间, 时段]
password:
  en: [Password, Your password, Passcode, Login password, Account password, Pass, Passphrase, PIN, Enter
      password, Secret, Master password, User password, Passwd, Sign-in password, Admin password, Create
      a password, Choose a password, Set password, Pwd, Access password]
  zh: [密码, 登录密码, 您的密码, 账号密码, 口令, 用户密码, 设置密码, 支付密码, 账户密码, 输入密码, 登陆密码, 交易密码, 安全密码, 初始密码, 管理密码, 创建密码, 访问密码,
    会员密码, 服务密码, 设置登录密码]
code:
  en: [Verification code, Code, SMS code, Captcha, One-time code, OTP, Confirmation code, Enter the code,
    6-digit code, Auth code, Two-factor code, Email code, Security check, Verify code, Type the characters,
    Login code, One-time password, Text message code, Authentication code, Image code, 2FA code]
  zh: [验证码, 短信验证码, 图形验证码, 手机验证码, 校验码, 动态码, 图片验证码, 邮箱验证码, 动态密码, 短信码, 确认码, 认证码, 六位验证码, 输入验证码, 短信校验码, 安全验证,
    动态验证码, 识别码, 随机码, 附加码]
coupon:
  en: [Promo code, Coupon, Coupon code, Discount code, Voucher, Voucher code, Gift card or discount code,
    Promotion code, Referral code, Invitation code, Invite code, Offer code, 'Have a promo code?', Gift
      code, Redeem code, Promotional code, 'Got a voucher?', Campaign code, Gift certificate, Add a coupon]
  zh: [优惠码, 优惠券, 兑换码, 邀请码, 折扣码, 优惠券码, 推荐码, 促销代码, 礼品卡, 代金券码, 优惠代码, 券码, 红包口令, 推广码, 好友邀请码, 活动码, 礼券编号, 抵用券,
    优惠口令, 折扣代码]
company:
  en: [Company, Company name, Organization, Organisation, Business name, Employer, Organization name,
    Legal entity, Firm, Your company, 'Where do you work?', Trading name, Institution, Org, Registered
      name, Company / Organisation, Workplace, Current employer, Agency, Corporate name, Supplier company]
  zh: [公司, 公司名称, 单位名称, 企业名称, 工作单位, 单位, 所在公司, 机构名称, 公司全称, 组织名称, 企业全称, 所属单位, 就职公司, 商户名称, 您的公司, 所在单位, 供应商名称,
    组织, 企业, 公司名, 单位全称]
tax_id:
  en: [Tax ID, VAT number, Tax number, VAT ID, EIN, TIN, Taxpayer ID, GST number, Tax identification number,
    VAT no., ABN, GSTIN, Company tax ID, VAT registration number, Tax code, Federal tax ID, Tax reference,
    EU VAT ID, Business tax number, Tax ID / VAT]
  zh: [税号, 纳税人识别号, 统一社会信用代码, 企业税号, 公司税号, 单位税号, 纳税人识别码, 税务登记号, 信用代码, 统一编号, 纳税识别号, 购方税号, 社会信用代码, 发票税号, 纳税号,
    税务编号, 纳税人编号, 增值税号, 开票税号, 税务登记证号]
url:
  en: [URL, Website, Link, Homepage, Web address, Site URL, Your website, Server address, Server URL,
    Blog, Portfolio link, Image URL, Webhook URL, Feed URL, Profile link, Redirect URI, Endpoint, Source
      link, Company website, Web page, Host, Repository URL, Callback URL]
  zh: [网址, 链接, 网站, 个人主页, 链接地址, URL, 官网, 服务器地址, 网站地址, 跳转链接, 图片链接, 博客地址, 回调地址, 接口地址, 公司网站, 主页, 订阅地址, 视频链接,
    原文链接, 域名, 下载地址, 个人网站]
age:
  en: [Age, Your age, 'How old are you?', Age (years), Child's age, Age in years, Patient age, Current
      age, Guest age, Driver's age, Age at travel, Applicant age, Years old, Student age, Passenger age,
    Participant age, 'What is your age?', Age of child, Member age, Age next birthday]
  zh: [年龄, 您的年龄, 周岁, 年龄（岁）, 儿童年龄, 患者年龄, 岁数, 实际年龄, 宝宝年龄, 年纪, 多大了, 学员年龄, 乘客年龄, 本人年龄, 当前年龄, 申请人年龄, 孩子几岁,
    用户年龄, 员工年龄, 周岁年龄]
quantity:
  en: [Quantity, Qty, 'How many?', Number of items, Units, Count, Number of tickets, Guests, Adults, Children,
    Rooms, Passengers, Party size, No. of people, Copies, Pieces, Seats, Tickets, Order quantity, Number
      of guests, Travellers, Servings]
  zh: [数量, 购买数量, 件数, 份数, 人数, 成人, 儿童, 房间数, 张数, 用餐人数, 入住人数, 订购数量, 个数, 票数, 出行人数, 商品数量, 间数, 预订数量, 乘客人数, 采购数量,
    几位, 参加人数]
amount:
  en: [Amount, Price, Cost, Budget, Unit price, Total amount, Fee, Salary, Payment amount, Donation, Balance,
    Amount due, 'How much?', Hourly rate, Deposit, Tip, Sale price, Transfer amount, Opening balance,
    Monthly income, Max price, Sum, Expense, Rent]
  zh: [金额, 价格, 单价, 费用, 预算, 售价, 转账金额, 充值金额, 提现金额, 付款金额, 总金额, 原价, 月薪, 押金, 报销金额, 成本价, 余额, 月收入, 租金, 最高价, 捐款金额,
    支出, 报价, 多少钱]
number:
  en: [Number, Weight, Height, Width, Length, Sort order, Priority, Port, Duration, Distance, Score, Percentage,
    Year, Floor, Room number, Order number, Serial number, Timeout, Interval, Limit, Temperature, Mileage,
    Area (m²), Position, Version, Max retries, Page count, Calories, Weight (kg), Height (cm), Years of
      experience, Tax rate, Threshold, Reference no., Employee no., Tracking number, Minutes, Capacity,
    Level, Latitude, Longitude, Value, Repetitions, Font size, Table number, Interest rate]
  zh: [编号, 体重, 身高, 宽度, 长度, 排序, 优先级, 端口, 时长, 距离, 分数, 百分比, 年份, 楼层, 房间号, 订单号, 序列号, 超时时间, 间隔, 上限, 温度, 里程,
    面积, 权重, 版本号, 重试次数, 页数, 热量, 重量（kg）, 身高（cm）, 工作年限, 税率, 阈值, 学号, 工号, 快递单号, 分钟数, 容量, 等级, 纬度, 经度, 数值, 显示顺序,
    桌号, 利率]
search:
  en: [Search, Keyword, Keywords, Find, Search for, Query, Look up, Search terms, Filter, Quick search,
    Search products, Search here, Search the site, 'What are you looking for?', Find a store, Search by
      name, Search orders, Search contacts, Search messages, Type to search, Search anything, Search docs,
    Find people, Search articles, Filter results, Search by keyword, Search hotels, Search music, Find
      in page, Search settings, Search apps, Search notes, Search city or airport, Search by email or
      phone, Find a recipe, Search files, Search help, Explore, Search users, Search brands and more,
    Filter by title]
  zh: [搜索, 关键词, 关键字, 查找, 查询, 搜一搜, 搜索商品, 搜索内容, 站内搜索, 快速查找, 搜索关键词, 你想找什么, 搜索店铺, 按名称搜索, 搜索订单, 搜索联系人, 搜索聊天记录,
    输入关键词搜索, 全文检索, 搜索文档, 找人, 搜索文章, 筛选结果, 模糊查询, 搜索酒店, 搜索歌曲, 搜索设置项, 搜索应用, 搜索笔记, 搜索城市或机场, 搜索姓名/手机号, 搜菜谱,
    搜索文件, 搜索问题, 大家都在搜, 搜索用户, 搜品牌, 检索词, 搜索地点, 搜索感兴趣的内容, 查找附近门店]
title:
  en: [Title, Subject, Product name, Project name, Task, Task name, Event name, Label, Tag, Tags, Category
      name, Headline, Job title, Position title, Department, Team name, Group name, List name, File name,
    Folder name, Item, Item name, Topic, Course, Book title, Album, Playlist name, Brand, Model, Colour,
    Occupation, School, Major, Role name, Slug, SKU, Short title, Subtitle, Caption, Device name, Network
      name, App name, Site name, Page title, Post title, Menu name, Recipe name, Ingredient, Habit, Goal,
    Workout name, Pet's name, Breed, Venue, Meeting room, Campaign name, Template name, Rule name, Key,
    Prefix, Unit, Licence plate, Flight, Hobby, Skill, Degree, Channel name, Board name, Deck name, Medication,
    Store name, Warehouse, Material, Series, Genre, Language, Source, Milestone, Branch, Workspace, Alarm
      label, Security answer, Relationship, Address label, 'What needs doing?', Name of the event, Question,
    Collection name]
  zh: [标题, 主题, 商品名称, 项目名称, 任务, 任务名称, 活动名称, 名称, 标签, 分类名称, 文章标题, 职位, 岗位名称, 部门, 团队名称, 群名称, 清单名称, 文件名, 文件夹名称,
    物品, 物品名称, 话题, 课程名称, 书名, 专辑, 歌单名称, 品牌, 型号, 颜色, 职业, 学校, 专业, 角色名称, 别名, 货号, 简称, 副标题, 设备名称, 网络名称, 应用名称,
    站点名称, 页面标题, 菜单名称, 菜名, 食材, 习惯名称, 目标, 宠物名字, 品种, 场地, 会议室, 模板名称, 规则名称, 键名, 前缀, 计量单位, 车牌号, 航班号, 爱好, 技能,
    学历, 频道名称, 药品名称, 店铺名称, 仓库, 材质, 系列, 来源, 里程碑, 班级, 闹钟名称, 密保答案, 与本人关系, 地址标签, 待办事项, 问题, 规格, 产品名, 会议主题, 公告标题,
    字典名称, 权限标识, 账本名称, 相册名称, 职务, 合同名称]
text:
  en: [Description, Details, Summary, Content, Body, Bio, About you, About me, Overview, Abstract, Introduction,
    Long description, Short description, Explanation, Reason, Instructions, Steps to reproduce, Agenda,
    Cover letter, Story, Answer, Post, Excerpt, Signature, Biography, Tell us about yourself, Product
      description, Project details, Requirements, 'What happened?', Describe the problem, Goals, Experience,
    Background, Terms, Announcement, Directions, Symptoms, Purpose, Text, 'What''s on your mind?', Release
      notes]
  zh: [描述, 详情, 摘要, 内容, 正文, 简介, 个人简介, 自我介绍, 概述, 介绍, 详细描述, 简要描述, 说明, 原因, 操作说明, 复现步骤, 会议议程, 求职信, 回答, 个性签名,
    商品描述, 项目介绍, 需求描述, 问题描述, 工作经历, 背景, 条款内容, 公告内容, 做法, 病情描述, 用途, 文本, 这一刻的想法, 更新日志, 请假事由, 申请理由, 活动详情, 公司简介,
    详细内容, 工作内容, 退款说明, 任务描述]
new_password:
  en: [New password, Create new password, Choose a new password, Your new password, Set a new password,
    Next password, New passcode]
  zh: [新密码, 设置新密码, 新的密码, 新登录密码, 输入新密码, 重设密码, 新口令]
old_password:
  en: [Current password, Old password, Existing password, Your current password, Previous password, Original
      password]
  zh: [原密码, 旧密码, 当前密码, 原登录密码, 现在的密码, 原始密码]
password_again:
  en: [Confirm password, Repeat password, Re-enter password, Password confirmation, Confirm, Retype password,
    Password (again), Verify password, Confirm new password]
  zh: [确认密码, 重复密码, 再次输入密码, 确认新密码, 密码确认, 再次确认, 重复新密码, 再输一次]
cardholder:
  en: [Name on card, Cardholder, Cardholder name, Card holder's name, Name as it appears on card, Card
      owner, Account holder]
  zh: [持卡人, 持卡人姓名, 开户人, 卡面姓名, 开户名, 户名, 银行卡户主]
trip_date:
  en: [Check-in, Check-out, Departure date, Return date, Arrival date, Depart, Return, Travel date, Appointment
      date, Reservation date, Visit date, Pick-up date, Date, Delivery date, Check-in date, Preferred
      date]
  zh: [入住日期, 离店日期, 出发日期, 返程日期, 到店日期, 预约日期, 出行日期, 游玩日期, 就诊日期, 用餐日期, 取车日期, 日期, 入住, 退房, 使用日期, 送达日期]
trip_time:
  en: [Arrival time, Time, Pick-up time, Appointment time, Departure time, Time slot, Estimated arrival,
    Delivery time, Reservation time, Drop-off time]
  zh: [到店时间, 预约时间, 出发时间, 用餐时间, 送达时间, 预计到达, 取车时间, 上门时间, 配送时间, 就诊时段]
trip_city:
  en: [From, To, Destination, Departure city, Arrival city, Origin, Leaving from, Going to, 'Where to?',
    Flying from]
  zh: [出发城市, 到达城市, 目的地, 出发地, 到达地, 入住城市, 始发城市, 去哪儿, 取车城市, 目的城市]
remark:
  en: [Notes, Note, Order notes, Special requests, Message, Your message, Remarks, Additional information,
    Delivery instructions, Gift message, 'Anything else?', Note to seller, Memo, 'How can we help?', Additional
      comments, Leave a message, Special instructions, Enquiry, Other requirements, Internal note]
  zh: [备注, 留言, 订单备注, 买家留言, 特殊要求, 备注信息, 给商家留言, 其他要求, 补充说明, 附言, 留言内容, 配送备注, 捎句话, 您的留言, 咨询内容, 其他说明, 贺卡留言,
    备注说明, 口味备注, 想对我们说]
comment:
  en: [Your review, Review, Comment, Comments, Write a review, Feedback, Your feedback, Tell us what you
      think, 'What did you like?', Share your experience, 'What could be better?', Pros and cons, Your
      opinion, Suggestions]
  zh: [评价, 评价内容, 评论, 写评价, 您的评价, 使用心得, 意见反馈, 反馈内容, 说说你的感受, 分享购物体验, 意见或建议, 点评, 追加评价, 优点与不足]
invoice_heading:
  en: [Invoice title, Bill to, Invoice to, Company on invoice, Billing company, Invoice heading, Registered
      company name, Invoiced entity]
  zh: [发票抬头, 抬头名称, 单位抬头, 开票名称, 公司抬头, 购方名称, 抬头, 开票单位]
