# Buttons, headings, hints and other words. {} stands for a label or an example.
ask:
  en: ['Enter {}', 'Enter your {}', 'Your {}', 'Please enter {}', 'Type {}', '{}', '{}…', 'Add {}', 'Input
      {}', 'Please input {}', '{} here', 'Fill in {}']
  zh: ['请输入{}', '请填写{}', '输入{}', '填写{}', '{}', '请输入您的{}', '请在此输入{}', '{}（必填）', '点击输入{}', '请填入{}', '在此填写{}',
    '请正确填写{}']
example:
  en: ['e.g. {}', '{}', 'Example: {}', 'ex. {}', 'For example, {}', 'E.g., {}', 'Like {}']
  zh: ['如：{}', '例如：{}', '{}', '例：{}', '如 {}', '示例：{}', '比如{}']
choose:
  en: [Select, Choose…, Please select, Select one, -- Select --, Not set, Tap to choose, Choose an option,
    None selected]
  zh: [请选择, 点击选择, 未选择, --请选择--, 去选择, 未设置, 选择, 请选择一项]
submit_any:
  en: [Submit, Save, Continue, Next, Confirm, Done, OK, Save changes, Next step, Finish, Proceed, Save
      and continue, Submit form, Complete]
  zh: [提交, 保存, 下一步, 确定, 确认, 完成, 立即提交, 确认提交, 继续, 保存修改, 提交信息, 保存并继续, 确认无误]
submit_checkout:
  en: [Place order, Pay now, Checkout, Proceed to checkout, Complete purchase, Buy now, Continue to payment,
    Confirm and pay, Pay, Submit order, Review order]
  zh: [提交订单, 去结算, 立即支付, 确认支付, 去支付, 立即购买, 结算, 确认下单, 立即下单, 付款, 确认付款]
submit_booking:
  en: [Book now, Reserve, Confirm booking, Request appointment, Book table, Complete reservation, Schedule,
    Continue to book]
  zh: [立即预订, 提交预约, 确认预订, 预订, 立即预约, 去预订, 马上订, 确认预约]
submit_login:
  en: [Log in, Sign in, Login, Sign me in, Enter, Log on, Access account, Verify and log in]
  zh: [登录, 登 录, 立即登录, 登陆, 安全登录, 同意协议并登录, 登录/注册, 进入系统]
submit_signup:
  en: [Sign up, Register, Create account, Join now, Get started, Create my account, Start free trial,
    Agree and join]
  zh: [注册, 立即注册, 注 册, 创建账号, 同意并注册, 免费注册, 完成注册, 马上加入]
submit_password:
  en: [Change password, Reset password, Update password, Set password, Save password, Reset my password]
  zh: [修改密码, 重置密码, 确认修改, 保存密码, 更新密码, 确认重置]
submit_message:
  en: [Send, Send message, Post, Publish, Send feedback, Submit review, Get in touch, Post comment]
  zh: [发送, 发布, 提交反馈, 发表, 提交评价, 发表评论, 发送留言, 立即发布]
submit_edit:
  en: [Create, Update, Add, Apply changes, Publish now, Save item, Add entry, Save and close, Save settings]
  zh: [创建, 更新, 添加, 立即创建, 保 存, 确 定, 新增, 提交审核, 保存设置]
submit_search:
  en: [Search, Find, Go, Show results, Apply filters, Search now, Look up]
  zh: [搜索, 查询, 查找, 开始搜索, 搜 索, 立即查询, 筛选]
cancel:
  en: [Cancel, Reset, Back, Clear, Discard, Close, Previous, Skip, Delete, Preview, Not now, Go back,
    Clear form, Start over, Save draft, Maybe later]
  zh: [取消, 重置, 返回, 清空, 放弃, 关闭, 上一步, 跳过, 删除, 预览, 暂不, 取 消, 重 置, 存草稿, 以后再说, 重新填写]
link:
  en: [Learn more, Help, View details, Edit, Change, Remove, See all, Contact support, Share, Add another,
    Import, Export, Manage, More options, Show more, Copy, Upload file, Use my location, Continue shopping,
    Print, Refresh, Scan, FAQ, Download, Advanced settings]
  zh: [了解更多, 帮助, 查看详情, 编辑, 修改, 移除, 查看全部, 联系客服, 分享, 继续添加, 导入, 导出, 管理, 更多选项, 展开, 复制, 上传文件, 定位, 继续购物, 打印,
    刷新, 扫一扫, 常见问题, 下载, 高级设置]
account_link:
  en: ['Forgot password?', Create an account, Sign up instead, 'Need help signing in?', 'Already have
      an account? Sign in', Use a code instead, Continue as guest, Sign in with SSO, 'Lost your password?',
    'New here? Register']
  zh: [忘记密码？, 注册账号, 新用户注册, 登录遇到问题, 已有账号？去登录, 验证码登录, 游客访问, 其他登录方式, 找回密码, 微信登录]
send_code:
  en: [Send code, Get code, Resend, Text me, Request code, Send OTP, Resend in 45s]
  zh: [获取验证码, 发送验证码, 重新发送, 获取短信, 免费获取, 点击获取, 59s后重发]
redeem:
  en: [Apply, Redeem, Use, Add code, Apply coupon, Check]
  zh: [使用, 兑换, 立即使用, 验证, 应用, 立即兑换]
hold:
  en: [Hold to talk, Press and hold to record, Hold to record, Long press to copy, Hold to speak, Touch
      and hold to save, Press and hold to delete, Long-press to scan, Hold to confirm, Tap and hold for
      more, Hold down to dictate, Long press to reorder]
  zh: [按住说话, 按住 说话, 长按录音, 长按复制, 长按识别二维码, 长按保存图片, 长按删除, 按住录制, 长按确认, 长按拖动排序, 按住语音输入, 长按查看更多]
hint:
  en: [Required, Optional, This field is required, We will never share this, You can change this later,
    Only you can see this, Please check this entry, Must not be empty, Shown on your profile, Leave blank
      to keep it, No special characters, Invalid format, Too short, Looks good!, Used only to serve you,
    Please fill out this field, Make sure it is correct, That doesn't look right, Cannot be changed once
      saved, Maximum 100 characters, Leave empty for the default, Visible to your team]
  zh: [必填, 选填, 此项为必填项, 我们不会泄露您的信息, 之后可以修改, 仅自己可见, 请检查填写内容, 不能为空, 将显示在个人主页, 不修改请留空, 不能包含特殊字符, 格式不正确, 长度不足,
    填写正确, 仅用于为您提供服务, 请完善此项, 请确保准确无误, 输入有误，请重新输入, 保存后不可修改, 最多100个字符, 留空则使用默认值, 团队成员可见]
hint_about:
  en: ['{} is required', 'Please enter a valid {}', '{} cannot be blank', 'Invalid {}', 'We need your
      {} to continue', 'Check your {} and try again', 'Your {} is kept private', '{} is too long']
  zh: ['{}不能为空', '请输入正确的{}', '{}格式不正确', '{}有误', '请先填写{}', '请核对{}后重试', '您的{}将被严格保密', '{}长度超出限制']
notice:
  en: [Fields marked * are required, Your details are encrypted, Free cancellation within 24 hours, We
      usually reply within a day, Please review before you submit, Prices include tax, Never share your
      password or code, Changes take effect at once, Please complete all the fields below, Something went
      wrong. Try again., Complete payment within 15 minutes, A confirmation will be sent by email, It
      only takes a minute]
  zh: [带*为必填项, 您的信息已加密保护, 24小时内可免费取消, 我们将在一个工作日内回复, 提交前请仔细核对, 价格已含税, 请勿向他人透露密码和验证码, 修改后立即生效, 请如实填写以下信息,
    操作失败，请稍后再试, 请在15分钟内完成支付, 温馨提示：请携带有效证件, 未注册的手机号将自动创建账号]
paragraph:
  en: [We are a small team that makes tools for everyday life., Thousands of people use our service every
      day., Our stores are open from Monday to Saturday., Discover new arrivals and seasonal favourites.,
    Read the latest stories from our community., Built for teams of every size., Good design starts with
      listening., The old town is a short walk from the station.]
  zh: [我们致力于为用户提供优质的产品与服务。, 每天都有成千上万的用户在这里发现好物。, 门店周一至周六正常营业。, 本季新品现已全面上市。, 来看看社区里的最新动态。, 适合各种规模的团队。,
    让生活更简单。, 老城区距离车站步行约十分钟。]
menu:
  en: [Home, Shop, Products, About, Blog, Contact, Pricing, Account, Cart, Orders, Settings, Dashboard,
    Messages, Discover, Categories, Profile, Support, News, Reports, Users, Privacy, Terms, Careers, Log
      out, Favourites, Deals]
  zh: [首页, 商城, 产品, 关于我们, 博客, 联系我们, 分类, 我的, 购物车, 订单, 设置, 控制台, 消息, 发现, 个人中心, 帮助中心, 资讯, 报表, 用户管理, 隐私政策, 服务条款,
    加入我们, 退出, 收藏, 活动, 系统管理]
brand:
  en: [Acme, Northfield, Bluebird, Demo App, Sample Store, Lumen, Maple & Co, Orbit]
  zh: [云帆, 示例商城, 青禾, 小鹿优选, 星河, 管理后台, 乐享生活, 蓝湾]
footer:
  en: [© 2025 All rights reserved, Copyright © Example Ltd, Made with care, Version 2.4.1, Powered by
      Example]
  zh: [© 2025 版权所有, Copyright © 示例公司, 京ICP备00000000号, 版本 2.4.1, 技术支持：示例科技]
heading_checkout:
  en: [Checkout, Your cart, Shopping bag, Confirm order, Review your order, Basket, Secure checkout]
  zh: [确认订单, 购物车, 填写订单, 订单结算, 结算中心, 订单确认, 收银台]
heading_booking:
  en: [Book your stay, Reservation, Book a table, Flight booking, Make an appointment, Booking details,
    Plan your trip]
  zh: [酒店预订, 在线预约, 餐厅订座, 机票预订, 预约挂号, 预订信息, 门票预订]
heading_login:
  en: [Welcome back, Sign in to your account, Member login, Please log in, Login, Sign in, Hello again]
  zh: [欢迎回来, 用户登录, 账号登录, 手机号登录, 登录, 欢迎登录, 密码登录]
heading_signup:
  en: [Create your account, Registration, Join us, Sign up, New account, Register, Become a member]
  zh: [用户注册, 创建账户, 欢迎注册, 注册, 新会员注册, 快速注册, 账号注册]
heading_password:
  en: [Change password, Reset your password, Security, Forgot password, Account recovery, Choose a password]
  zh: [修改密码, 找回密码, 账号安全, 重置登录密码, 忘记密码, 安全设置]
heading_address:
  en: [Add address, Edit address, New shipping address, Delivery details, Address book, Where to deliver]
  zh: [新增收货地址, 编辑地址, 添加地址, 配送信息, 地址管理, 新建地址]
heading_invoice:
  en: [Request an invoice, Invoice details, Billing information, Tax details, Invoice, VAT invoice]
  zh: [申请发票, 发票信息, 开具发票, 添加发票抬头, 发票, 开票资料]
heading_review:
  en: [Write a review, Rate your order, 'How did we do?', Leave feedback, Customer survey, Your rating]
  zh: [发表评价, 订单评价, 服务评价, 满意度调查, 评价晒单, 写点评]
heading_contact:
  en: [Contact us, Get in touch, Send us a message, Support request, Feedback, Ask a question]
  zh: [联系我们, 在线留言, 意见反馈, 提交工单, 业务咨询, 问题反馈]
heading_profile:
  en: [Edit profile, Personal details, My account, New contact, Edit contact, Application form, Verify
      your identity]
  zh: [编辑资料, 个人信息, 我的资料, 新建联系人, 编辑联系人, 报名表, 实名认证]
heading_payment:
  en: [Payment, Add a card, Payment details, Pay by card, Card information, Billing]
  zh: [添加银行卡, 支付信息, 绑定信用卡, 银行卡支付, 付款, 快捷支付]
heading_edit:
  en: [New item, Edit entry, Create project, Add task, Settings, New post, Add expense, Edit record, New
      event, Configuration, Details, General]
  zh: [新增, 编辑, 创建项目, 添加任务, 设置, 发布文章, 记一笔, 编辑记录, 新建活动, 参数配置, 基本信息, 基础表单]
heading_search:
  en: [Search, Advanced search, Find what you need, Browse, Filters, Explore]
  zh: [搜索, 高级搜索, 查询条件, 综合查询, 条件筛选, 发现]
section_customer:
  en: [Contact information, Your details, Personal information, Guest details, Shipping details, About
      you, Customer, Traveller]
  zh: [联系信息, 个人资料, 收货信息, 入住信息, 旅客信息, 联系人信息, 客户信息, 您的信息]
section_product:
  en: [Order summary, Items, Your order, Your selection, Trip details, In your cart, Booking]
  zh: [商品信息, 商品清单, 订单详情, 已选商品, 行程信息, 预订详情, 费用明细]
section_invoice:
  en: [Invoice, Invoice information, Tax invoice, Receipt details, Invoicing]
  zh: [发票信息, 发票详情, 开票信息, 报销凭证, 发票内容]
product:
  en: [Wireless headphones, Cotton T-shirt, Running shoes, Ceramic mug, Desk lamp, Leather wallet, Backpack
      20L, Water bottle, Yoga mat, Phone case, Mechanical keyboard, Organic coffee beans, Green tea, Margherita
      pizza, Chicken burger, Caesar salad, Iced latte, Denim jacket, Wool scarf, Sunglasses, Smart watch,
    USB-C cable, Notebook set, Scented candle, Face cream, Shampoo 500ml, Dog food 2kg, Building blocks,
    Office chair, Frying pan, Bath towel, Fresh strawberries, Gift box, Bluetooth speaker, Electric toothbrush,
    Linen shirt, 'Pro plan, yearly', Paperback novel, Camping tent, Chocolate cake]
  zh: [无线蓝牙耳机, 纯棉短袖T恤, 轻便跑步鞋, 陶瓷马克杯, 护眼台灯, 真皮钱包, 双肩背包 20L, 不锈钢保温杯, 加厚瑜伽垫, 防摔手机壳, 机械键盘, 精品咖啡豆, 明前龙井茶, 招牌牛肉面,
    香辣鸡腿堡, 宫保鸡丁, 珍珠奶茶, 牛仔外套, 羊毛围巾, 偏光太阳镜, 智能手表, 快充数据线, 笔记本套装, 香薰蜡烛, 保湿面霜, 洗发水 500ml, 全价狗粮 2kg, 儿童积木, 人体工学椅,
    不粘炒锅, 纯棉浴巾, 新鲜草莓, 坚果礼盒, 便携音箱, 电动牙刷, 东北大米 5kg, 年度会员, 抽纸 24包, 露营帐篷, 巧克力蛋糕]
booked:
  en: [Deluxe King Room, Standard Twin Room, Seaside Hotel, 'London to Paris, Economy', Museum day pass,
    Haircut and styling, Dental check-up, Tasting menu for two, Compact car, City walking tour, Family
      suite]
  zh: [豪华大床房, 标准双床房, 海景度假酒店, 北京—上海 经济舱, 博物馆成人票, 洗剪吹套餐, 口腔检查, 双人套餐, 经济型轿车, 城市一日游, 亲子套房]
variant:
  en: ['Black, size M', 'Colour: blue', Standard, Large, In stock, Pack of 2, Non-refundable, Premium
      edition, One size]
  zh: [黑色；M码, 颜色：蓝色, 标准版, 大份, 现货, 2件装, 不可退改, 豪华版, 均码]
price_label:
  en: [Subtotal, Shipping, Tax, Delivery fee, Service fee, Items total, Price, Taxes and fees, Packaging,
    Insurance]
  zh: [商品金额, 运费, 小计, 配送费, 服务费, 商品总价, 包装费, 税费, 保险费, 价格]
total:
  en: [Total, Order total, To pay, Grand total, Total due, Amount payable, You pay, Estimated total]
  zh: [合计, 总计, 实付款, 应付金额, 待支付, 总价, 订单总额, 需付款]
saving:
  en: [Discount, You save, Coupon savings, Promotion, Member discount, Points used, Voucher applied, Savings]
  zh: [优惠, 已优惠, 优惠券抵扣, 满减, 会员折扣, 积分抵扣, 红包, 店铺优惠]
rating:
  en: [Rating, Overall, Your rating, Quality, Service, Value for money, Delivery, Cleanliness, 'How was
      it?', Ease of use]
  zh: [评分, 总体评价, 商品质量, 服务态度, 物流服务, 描述相符, 口味, 环境, 性价比, 满意度]
tick_agree:
  en: [I agree to the terms, I accept the privacy policy, I have read and agree to the conditions, Agree
      to the terms of service, I am over 18, Send me news and offers, Subscribe to the newsletter, I confirm
      this is correct]
  zh: [我已阅读并同意, 同意用户协议, 我已阅读并接受服务条款, 阅读并同意隐私政策, 我已年满18周岁, 接收优惠信息, 订阅邮件通知, 确认信息真实有效]
terms:
  en: [Terms of Use, Privacy Policy, Read the terms, User Agreement, Conditions]
  zh: [《用户协议》, 《隐私政策》, 《服务条款》, 《购买须知》, 《会员协议》]
tick_login:
  en: [Remember me, Keep me signed in, Stay logged in, Trust this device, Show password, Log in automatically]
  zh: [记住我, 记住密码, 自动登录, 七天内免登录, 保持登录, 显示密码]
tick_address:
  en: [Set as default, Billing address is the same, Save for next time, Make this my default, Save these
      details, Use as primary]
  zh: [设为默认地址, 设为默认, 保存到常用信息, 下次自动填写, 账单地址相同, 设为常用]
tick_discount:
  en: [Use my points, Apply store credit, Use reward balance, Use member discount, Redeem 200 points]
  zh: [使用积分, 积分抵现, 使用红包, 使用会员优惠, 可用200积分抵2元]
tick_invoice:
  en: [I need an invoice, Send a VAT receipt, Request tax invoice, Email me the invoice, Business invoice]
  zh: [需要发票, 开具发票, 是否开票, 需要报销凭证, 设为默认抬头]
tick_review:
  en: [Post anonymously, I recommend this, Hide my name, Make my review public, Would buy again]
  zh: [匿名评价, 推荐给朋友, 匿名, 公开评价, 愿意回购]
tick_any:
  en: [Enabled, Active, Public, Notifications, Pin to top, All day, Allow comments, Featured, Repeat,
    Sync automatically, Archived, Send a reminder, Dark mode, Use HTTPS]
  zh: [启用, 是否有效, 公开, 消息通知, 置顶, 全天, 允许评论, 推荐, 重复, 自动同步, 是否显示, 开启提醒, 深色模式, 立即上架]
unit:
  en: [kg, cm, '%', min, days, km, px, hours, m²]
  zh: [kg, 厘米, '%', 分钟, 天, 公里, 次, 小时, 平方米]
heading_application:
  en: [Apply now, Job application, Enrolment form, Event registration, Membership form, Volunteer with us]
  zh: [在线报名, 入职登记, 申请表, 活动报名, 信息登记, 入驻申请]
