# Questions with their options, as question/option/option.
choice_customer:
  en: [Gender/Male/Female/Other, Title/Mr/Ms/Dr, Sex/M/F, Document type/Passport/ID card/Licence, Address
      type/Home/Work/Other, Marital status/Single/Married, Contact me by/Email/Phone/Text, Account type/Personal/Business,
    Salutation/Mr./Mrs./Mx., I am a/Student/Teacher/Parent]
  zh: [性别/男/女, 称谓/先生/女士, 您的性别/男/女/保密, 证件类型/身份证/护照/其他, 标签/家/公司/学校, 婚姻状况/未婚/已婚, 联系偏好/电话/短信/邮件, 账户类型/个人/企业,
    旅客类型/成人/儿童/学生, 身份/学生/老师/家长]
choice_product:
  en: [Size/S/M/L/XL, Colour/Black/White/Red, Room type/Single/Double/Suite, Cabin/Economy/Business/First,
    Trip/One way/Round trip, Seating/Indoor/Terrace/Bar, Plan/Basic/Plus/Pro, Storage/128 GB/256 GB, Bed/King/Twin,
    Extras/Breakfast/Parking/Late checkout, Ticket type/Standard/VIP, Crust/Thin/Thick]
  zh: [尺码/S/M/L/XL, 颜色/黑色/白色/红色, 房型/单人间/双人间/套房, 舱位/经济舱/商务舱/头等舱, 行程/单程/往返, 座位/大厅/包间/靠窗, 套餐/基础版/标准版/专业版,
    容量/128G/256G, 床型/大床/双床, 附加服务/早餐/接机/延迟退房, 辣度/不辣/微辣/特辣, 甜度/无糖/半糖/全糖]
choice_order:
  en: [Payment method/Card/PayPal/Cash, Shipping method/Standard/Express, Pay with/Credit card/Bank transfer,
    Delivery/Home delivery/Collect in store, 'How will you pay?/Now/On arrival', Shipping speed/Free/Next
      day]
  zh: [支付方式/微信支付/支付宝/银行卡, 配送方式/快递/到店自提, 付款方式/在线支付/货到付款, 选择支付方式/余额/微信, 物流/普通快递/加急, 取货方式/外送/自取]
choice_invoice:
  en: [Invoice type/Personal/Company, Invoice format/Electronic/Paper, Invoice for/Individual/Business,
    Invoice content/Itemised/Summary, Receipt type/Standard/VAT, Send invoice by/Email/Post]
  zh: [发票类型/普通发票/专用发票, 抬头类型/个人/单位, 发票形式/电子发票/纸质发票, 发票内容/商品明细/商品类别, 开票类型/企业/个人或事业单位, 发票种类/增值税普票/增值税专票]
choice_review:
  en: ['What stood out?/Fast delivery/Good value/Friendly staff', 'Would you recommend us?/Yes/No/Maybe',
    'How satisfied are you?/Very/Somewhat/Not at all', Fit/Small/True to size/Large, Your experience/Great/Okay/Poor,
    Highlights/Clean/Quiet/Good location]
  zh: [印象标签/物流快/质量好/服务热情, 是否愿意推荐/愿意/不愿意, 您是否满意/非常满意/一般/不满意, 尺码感受/偏小/合适/偏大, 整体感受/好评/中评/差评, 亮点/干净卫生/位置好/安静]
choice_discount:
  en: [Coupon/$5 off/10% off/None, Available offers/Free shipping/Save $10, Rewards/Use points/Keep points,
    Vouchers/2 available/Do not use, Promotion/New customer/Student]
  zh: [优惠券/满100减10/9折券/不使用, 可用优惠/免运费/立减5元, 红包/2个可用/不使用红包, 平台优惠/暂无可用/新人券, 促销活动/满减/折扣]
choice_any:
  en: [Status/Draft/Published/Archived, Priority/Low/Medium/High, Category/Work/Personal/Other, Visibility/Public/Private,
    Repeat/Daily/Weekly/Monthly, Type/Income/Expense, Role/Admin/Editor/Viewer, Theme/Light/Dark/System,
    Sort by/Newest/Popular/Price, Language/English/Spanish/French, 'How did you hear about us?/Friend/Search/Advert',
    Topic/Sales/Support/Billing, Interests/Music/Sport/Travel, Currency/USD/EUR/GBP, Format/PDF/CSV, Difficulty/Easy/Medium/Hard,
    'Will you attend?/Yes/No', Department/Sales/Design/Finance, Protocol/HTTP/HTTPS, Units/Metric/Imperial]
  zh: [状态/草稿/已发布/已下架, 优先级/低/中/高, 分类/工作/生活/其他, 可见范围/公开/私密, 重复/每天/每周/每月, 类型/收入/支出, 角色/管理员/编辑/访客, 主题/浅色/深色,
    排序方式/最新/最热/价格, 语言/中文/英文, 从哪里了解到我们/朋友/搜索/广告, 问题类型/功能异常/产品建议/其他, 兴趣爱好/音乐/运动/旅行, 币种/人民币/美元, 导出格式/PDF/Excel,
    难度/简单/中等/困难, 是否参加/是/否, 所属部门/销售部/技术部/财务部, 请假类型/事假/病假/年假, 活动形式/线上/线下]
