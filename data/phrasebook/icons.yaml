# What icons are called. `said` is what testers call one, by its function and by its look. `clues` are the words that
# developers use in its name, class or file, and the characters that draw it; words joined by a hyphen must all be there.
# The icon library in data/models knows how each looks, by the same names.
icons:
  add: {said: [add, plus, plus sign, new, create, "+", 加号, 添加, 新建, 新增], clues: [add, plus, new, create, "+"]}
  airplane: {said: [airplane, plane, flight, airplane mode, 飞机, 航班, 飞行模式], clues: [airplane, plane, flight]}
  alarm: {said: [alarm, alarm clock, 闹钟], clues: [alarm]}
  apple: {said: [apple, 苹果], clues: [apple]}
  archive: {said: [archive, 归档, 存档], clues: [archive]}
  at: {said: [at, at sign, mention, 艾特, 提及], clues: [mention, "@"]}
  attach: {said: [attach, attachment, paperclip, paper clip, 附件, 回形针, 曲别针], clues: [attach, attachment, paperclip, "📎"]}
  back: {said: [arrow, 箭头, back, go back, back arrow, left arrow, navigate up, previous page, 返回, 后退, 返回箭头, 左箭头, 向左箭头], clues: [back, navigate-up, arrow-left, chevron-left, angle-left, "←", "‹", "<"]}
  backspace: {said: [backspace, 退格], clues: [backspace, "⌫"]}
  bag: {said: [bag, shopping bag, 购物袋, 袋子], clues: [bag]}
  bank: {said: [bank, 银行], clues: [bank]}
  barcode: {said: [barcode, bar code, 条形码, 条码], clues: [barcode]}
  battery: {said: [battery, 电池, 电量], clues: [battery]}
  bed: {said: [bed, hotel, 床, 酒店], clues: [bed, hotel]}
  bell: {said: [bell, notification, notifications, reminder, 铃铛, 通知, 提醒], clues: [bell, notification, notifications, "🔔"]}
  bell_off: {said: [muted bell, notifications off, do not disturb, 免打扰], clues: [bell-off, notifications-off]}
  bicycle: {said: [bicycle, bike, cycling, 自行车, 骑行], clues: [bicycle, bike]}
  block: {said: [block, ban, forbidden, 禁止, 屏蔽, 拉黑], clues: [block, ban]}
  bluetooth: {said: [bluetooth, 蓝牙], clues: [bluetooth]}
  bold: {said: [bold, 加粗], clues: [bold]}
  book: {said: [book, dictionary, library, 书, 书本, 词典, 书架], clues: [book, dictionary]}
  bookmark: {said: [bookmark, 书签], clues: [bookmark]}
  box: {said: [box, package, parcel, 包裹, 盒子, 快递], clues: [package, parcel]}
  briefcase: {said: [briefcase, work, 公文包, 工作], clues: [briefcase]}
  brightness: {said: [brightness, sun, light mode, 亮度, 太阳], clues: [brightness, sun]}
  brush: {said: [brush, paintbrush, 画笔, 刷子], clues: [brush]}
  bug: {said: [bug, 虫子, 调试], clues: [bug]}
  building: {said: [building, company, office, 大楼, 公司], clues: [building]}
  bulb: {said: [bulb, light bulb, idea, tip, 灯泡], clues: [bulb, lightbulb]}
  bus: {said: [bus, 公交, 巴士], clues: [bus]}
  cake: {said: [cake, birthday, 蛋糕, 生日], clues: [cake]}
  calculator: {said: [calculator, 计算器], clues: [calculator]}
  calendar: {said: [calendar, date picker, 日历, 日程], clues: [calendar]}
  camera: {said: [camera, take photo, take a photo, 相机, 拍照, 照相机], clues: [camera, "📷"]}
  car: {said: [car, driving, 汽车, 驾车, 打车], clues: [car]}
  card: {said: [credit card, bank card, payment, 银行卡, 信用卡], clues: [credit-card]}
  cart: {said: [cart, shopping cart, basket, trolley, 购物车, 小车], clues: [cart, basket, "🛒"]}
  cast: {said: [cast, chromecast, screen cast, 投屏], clues: [cast]}
  chart: {said: [chart, bar chart, statistics, stats, ranking, 图表, 柱状图, 统计, 排行], clues: [chart, stats]}
  check: {said: [check, check mark, checkmark, tick, done, confirm, save, 对勾, 对号, 勾号, 完成, 确认], clues: [check, done, tick, "✓", "✔"]}
  clipboard: {said: [clipboard, paste, order, orders, 剪贴板, 粘贴, 订单], clues: [clipboard, paste]}
  clock: {said: [clock, time, recent, 时钟, 时间, 钟表], clues: [clock]}
  close: {said: [close, x, cross, dismiss, clear, clear text, clear search, "×", 关闭, 叉号, 叉, 叉叉, 小叉, 小叉号, "✕", "✖", close x, 清除, 清空], clues: [close, times, xmark, cross, dismiss, clear, "×", "✕", "✖", "✗", "╳", x]}
  cloud: {said: [cloud, 云, 云盘], clues: [cloud]}
  code: {said: [code, 代码], clues: [code]}
  coffee: {said: [coffee, cup, 咖啡, 杯子], clues: [coffee]}
  collapse: {said: [collapse, exit full screen, minimise, minimize, 退出全屏], clues: [collapse, fullscreen-exit]}
  comment: {said: [comment, comments, chat, message, messages, speech bubble, chat bubble, 评论, 消息, 聊天, 气泡, 私信], clues: [comment, chat, message, "💬"]}
  compass: {said: [compass, explore, discover, 指南针, 发现], clues: [compass, explore]}
  contacts: {said: [contacts, address book, 通讯录, 联系人], clues: [contacts]}
  copy: {said: [copy, duplicate, 复制], clues: [copy, clone]}
  coupon: {said: [coupon, ticket, voucher, 优惠券, 票], clues: [coupon, ticket]}
  crop: {said: [crop, 裁剪], clues: [crop]}
  crown: {said: [crown, vip, premium, 皇冠, 会员], clues: [crown, vip]}
  cut: {said: [cut, scissors, 剪切, 剪刀], clues: [cut, scissors]}
  database: {said: [database, storage, 数据库, 存储], clues: [database]}
  delete: {said: [delete, remove, trash, trash can, bin, dustbin, 删除, 垃圾桶], clues: [delete, trash, destroy, remove, bin, "🗑"]}
  diamond: {said: [diamond, gem, 钻石], clues: [diamond, gem]}
  directions: {said: [directions, route, 路线], clues: [directions, route]}
  document: {said: [document, file, page, 文档, 文件], clues: [document, file]}
  down: {said: [arrow, 箭头, down arrow, dropdown arrow, drop-down arrow, expand, 向下箭头, 下箭头, 下拉箭头, 展开], clues: [arrow-down, chevron-down, angle-down, caret-down, drop-down, "↓", "▼", "▾"]}
  download: {said: [download, 下载], clues: [download]}
  drag: {said: [drag handle, handle, reorder, 拖动手柄], clues: [drag, grip]}
  drop: {said: [drop, water, 水滴], clues: [droplet]}
  edit: {said: [edit, pencil, pen, compose, write, 编辑, 铅笔, 修改], clues: [edit, pencil, pen, compose, "✎", "✏"]}
  emoji: {said: [emoji, smiley, smiley face, emoticon, sticker, 表情, 笑脸], clues: [emoji, smile, emoticon, "☺"]}
  external: {said: [share, 分享, external link, open in new, open in browser, 外部链接], clues: [external, open-in-new]}
  eye: {said: [eye, show password, hide password, password visibility, 眼睛, 显示密码, 隐藏密码, 查看], clues: [eye, visibility, password-toggle, show-password, "👁"]}
  eye_off: {said: [eye, crossed eye, hide, show password, hide password, password visibility, 眼睛, 闭眼, 显示密码, 隐藏密码], clues: [eye-off, eye-slash, visibility-off]}
  facebook: {said: [facebook, 脸书], clues: [facebook]}
  fast_forward: {said: [fast forward, 快进], clues: [fast-forward]}
  filter: {said: [filter, filters, funnel, 筛选, 漏斗, 过滤], clues: [filter, funnel]}
  fingerprint: {said: [fingerprint, 指纹], clues: [fingerprint]}
  fire: {said: [fire, flame, hot, trending, 火, 火焰, 热门], clues: [fire, flame]}
  flag: {said: [flag, report, 旗帜, 旗子, 举报], clues: [flag]}
  flash: {said: [flash, lightning, bolt, 闪电, 闪光灯], clues: [flash, bolt]}
  flashlight: {said: [flashlight, torch, 手电筒], clues: [flashlight, torch]}
  folder: {said: [folder, 文件夹], clues: [folder, "📁"]}
  food: {said: [food, restaurant, fork and knife, cutlery, 餐厅, 美食, 刀叉], clues: [restaurant, utensils]}
  forward: {said: [arrow, 箭头, forward, right arrow, next, chevron, 右箭头, 向右箭头, 前进], clues: [forward, arrow-right, chevron-right, angle-right, "→", "›", ">"]}
  fullscreen: {said: [full screen, fullscreen, maximise, maximize, 全屏], clues: [fullscreen, maximize]}
  game: {said: [game, games, gamepad, controller, 游戏, 手柄], clues: [game, gamepad]}
  gift: {said: [gift, present, 礼物, 礼品], clues: [gift]}
  github: {said: [github], clues: [github]}
  globe: {said: [globe, web, internet, language, 地球, 网络, 语言], clues: [globe, language]}
  google: {said: [google, 谷歌], clues: [google]}
  grid: {said: [grid, apps, categories, grid view, 九宫格, 宫格, 网格, 分类], clues: [grid, apps]}
  headphones: {said: [headphones, headset, support, customer service, 耳机, 客服], clues: [headphones, headset]}
  heart: {said: [heart, like, love, favourite, favorite, 爱心, 心形, 喜欢, 收藏], clues: [heart, like, favorite, "♥", "♡", "❤"]}
  help: {said: [help, question mark, faq, 帮助, 问号], clues: [help, question, "?"]}
  history: {said: [history, 历史, 历史记录], clues: [history]}
  home: {said: [home, house, 首页, 主页, 房子], clues: [home, house, "🏠"]}
  hourglass: {said: [hourglass, 沙漏], clues: [hourglass]}
  image: {said: [image, picture, photo, gallery, album, upload image, upload photo, 图片, 照片, 相册, 上传图片], clues: [image, photo, picture, gallery]}
  inbox: {said: [inbox, 收件箱], clues: [inbox]}
  info: {said: [info, information, about, details, 信息, 详情, 关于], clues: [info, "ⓘ"]}
  instagram: {said: [instagram], clues: [instagram]}
  italic: {said: [italic, 斜体], clues: [italic]}
  key: {said: [key, 钥匙, 密钥], clues: [key]}
  keyboard: {said: [keyboard, 键盘], clues: [keyboard]}
  keypad: {said: [keypad, dial pad, dialpad, 拨号盘], clues: [dialpad, keypad]}
  laptop: {said: [laptop, computer, monitor, desktop, 电脑, 显示器], clues: [laptop, computer, desktop]}
  layers: {said: [layers, map layers, 图层], clues: [layers]}
  leaf: {said: [leaf, 叶子], clues: [leaf]}
  link: {said: [link, chain, 链接], clues: [link, "🔗"]}
  list: {said: [list, list view, 列表, 目录], clues: [list]}
  locate: {said: [my location, current location, locate, crosshair, gps, 定位, 当前位置, 我的位置], clues: [my-location, locate, crosshair]}
  location: {said: [location, map pin, marker, place, 位置, 地点, 定位, 地址], clues: [location, map-pin, marker, "📍"]}
  lock: {said: [lock, padlock, secure, 锁, 锁定], clues: [lock, padlock, "🔒"]}
  login: {said: [log in, login, sign in, 登录], clues: [login, sign-in]}
  logout: {said: [log out, logout, sign out, exit, 退出, 退出登录], clues: [logout, sign-out, exit]}
  mail: {said: [mail, email, e-mail, envelope, 邮件, 邮箱, 信封], clues: [mail, email, envelope, "✉"]}
  map: {said: [map, 地图], clues: [map]}
  megaphone: {said: [megaphone, announcement, 公告, 喇叭], clues: [megaphone, campaign]}
  menu: {said: [menu, hamburger, hamburger menu, navigation drawer, drawer, three lines, 菜单, 汉堡, 汉堡菜单, 三条横线, 三条杠, 三道杠, 三横线, three bars, 侧边栏], clues: [hamburger, burger, bars, menu, drawer, sidebar-toggle, navbar-toggle, navbar-toggler, "☰", "≡"]}
  microphone: {said: [microphone, mic, voice, voice search, voice input, 麦克风, 话筒, 语音], clues: [mic, microphone, voice, "🎤"]}
  microphone_off: {said: [mic off, muted microphone, 关闭麦克风], clues: [mic-off]}
  minus: {said: [minus, minus sign, remove, decrease, "-", "−", "–", 减号, 减少], clues: [minus, subtract, "-"]}
  money: {said: [money, dollar, cash, coin, 钱, 金币, 人民币], clues: [money, dollar, cash]}
  moon: {said: [moon, dark mode, night mode, 月亮, 夜间模式, 深色模式], clues: [moon, dark-mode]}
  more: {said: [more, more options, options, overflow, overflow menu, three dots, three-dot, three-dot menu, dots, ellipsis, kebab menu, 更多, 更多选项, 三个点, 三点, kebab, "⋮", "⋯", 省略号], clues: [more, overflow, ellipsis, dots, kebab, "⋮", "⋯", "..."]}
  motorbike: {said: [motorbike, motorcycle, scooter, 摩托车], clues: [motorbike, motorcycle]}
  movie: {said: [movie, film, 电影], clues: [movie, film]}
  music: {said: [music, music note, note, 音乐, 音符], clues: [music, "♪", "♫"]}
  mute: {said: [mute, muted, sound off, 静音], clues: [mute, volume-off]}
  navigate: {said: [navigate, navigation arrow, 导航], clues: [near-me]}
  news: {said: [news, newspaper, 新闻, 资讯], clues: [news, newspaper]}
  next_track: {said: [next, next track, next song, skip, skip forward, 下一曲, 下一首], clues: [skip-next, next]}
  palette: {said: [palette, theme, 调色板, 主题, 皮肤], clues: [palette, theme]}
  pause: {said: [pause, 暂停], clues: [pause, "⏸"]}
  people: {said: [people, group, friends, team, 群组, 好友, 多人], clues: [people, group, users]}
  percent: {said: [percent, discount, 百分号, 折扣], clues: [percent]}
  phone: {said: [phone, call, telephone, 电话, 拨打电话, 通话], clues: [phone, call, "📞"]}
  pie: {said: [pie chart, 饼图], clues: [pie]}
  pin: {said: [pin, pushpin, 图钉, 置顶], clues: [pin, pushpin]}
  play: {said: [play, start, 播放], clues: [play, "▶"]}
  playlist: {said: [playlist, queue, play queue, song queue, 播放列表, 播放队列, 歌曲队列, 歌单], clues: [playlist, queue]}
  power: {said: [power, shut down, 电源, 关机], clues: [power]}
  previous_track: {said: [previous, previous track, previous song, skip back, 上一曲, 上一首], clues: [skip-previous, previous, prev]}
  print: {said: [print, printer, 打印, 打印机], clues: [print, printer]}
  puzzle: {said: [puzzle, extension, plugin, 拼图, 插件], clues: [puzzle, extension]}
  qr: {said: [qr code, qr, 二维码], clues: [qr, qrcode]}
  receipt: {said: [receipt, bill, invoice, 账单, 发票], clues: [receipt, bill]}
  redo: {said: [redo, 重做], clues: [redo]}
  refresh: {said: [refresh, reload, sync, retry, 刷新, 同步, 重试], clues: [refresh, reload, sync, "↻", "⟳"]}
  repeat: {said: [repeat, loop, 循环, 循环播放, 单曲循环], clues: [repeat, loop]}
  reply: {said: [reply, 回复], clues: [reply]}
  rewind: {said: [rewind, 快退], clues: [rewind]}
  rocket: {said: [rocket, boost, 火箭, 加速], clues: [rocket]}
  rss: {said: [rss, feed, 订阅源], clues: [rss]}
  save: {said: [save, floppy disk, 保存, 软盘], clues: [save, floppy, "💾"]}
  scan: {said: [scan, scanner, scan code, 扫一扫, 扫码, 扫描], clues: [scan]}
  school: {said: [school, graduation cap, education, 学校, 学士帽], clues: [school]}
  search: {said: [search, find, magnifier, magnifying glass, 搜索, 查找, 放大镜], clues: [search, magnifier, magnify, "🔍"]}
  send: {said: [send, paper plane, 发送, 纸飞机], clues: [send, paper-plane]}
  settings: {said: [settings, setting, preferences, gear, cog, 设置, 设定, 齿轮], clues: [settings, setting, gear, gears, cog, cogs, "⚙"]}
  share: {said: [share, 分享, 转发], clues: [share]}
  shield: {said: [shield, security, privacy, 盾牌, 安全], clues: [shield, security]}
  shirt: {said: [shirt, clothes, 衣服], clues: [shirt]}
  shop: {said: [shop, store, 商店, 店铺, 商城], clues: [shop, store]}
  shuffle: {said: [shuffle, random, 随机播放], clues: [shuffle, "🔀"]}
  signal: {said: [signal, 信号], clues: [signal]}
  sliders: {said: [sliders, adjust, tune, filter, filters, equaliser, equalizer, 调节, 筛选, 均衡器], clues: [tune, sliders]}
  smartphone: {said: [smartphone, mobile, mobile phone, 手机], clues: [smartphone, mobile]}
  sort: {said: [sort, order by, 排序], clues: [sort]}
  sparkles: {said: [sparkles, magic, ai, 星光, 魔法], clues: [sparkles]}
  star: {said: [star, favourite, favorite, bookmark, rating, 星星, 星形, 五角星, 星标, 收藏], clues: [star, favorite, favourite, "★", "☆"]}
  stop: {said: [stop, 停止], clues: [stop, "⏹"]}
  swap: {said: [swap, exchange, switch, transfer, 交换, 互换, 切换], clues: [swap, exchange, "⇄", "⇅", "⇆"]}
  tag: {said: [tag, price tag, label, 标签], clues: [tag]}
  thermometer: {said: [thermometer, temperature, 温度], clues: [thermometer]}
  thumb_down: {said: [thumbs down, thumb down, dislike, 踩, 不喜欢], clues: [thumb-down, thumbs-down, dislike, "👎"]}
  thumb_up: {said: [thumbs up, thumb up, like, 赞, 点赞, 大拇指], clues: [thumb-up, thumbs-up, like, "👍"]}
  timer: {said: [timer, stopwatch, 计时器, 秒表, 定时], clues: [timer, stopwatch]}
  train: {said: [train, subway, metro, 火车, 地铁], clues: [train, subway]}
  translate: {said: [translate, 翻译], clues: [translate]}
  trend: {said: [trend, line chart, 趋势, 折线图], clues: [trending]}
  trophy: {said: [trophy, award, 奖杯], clues: [trophy]}
  truck: {said: [truck, delivery, shipping, 卡车, 货车, 物流, 配送], clues: [truck, shipping]}
  tv: {said: [tv, television, 电视], clues: [tv]}
  twitter: {said: [twitter, 推特], clues: [twitter]}
  undo: {said: [undo, 撤销], clues: [undo]}
  unlock: {said: [unlock, open lock, 解锁], clues: [unlock, lock-open]}
  up: {said: [arrow, 箭头, up arrow, collapse, back to top, 向上箭头, 上箭头, 收起, 回到顶部], clues: [arrow-up, chevron-up, angle-up, caret-up, "↑", "▲", "▴"]}
  upload: {said: [upload, export, 上传, 导出], clues: [upload]}
  user: {said: [user, profile, avatar, account, person, 头像, 用户, 个人, 个人中心, 账号], clues: [user, profile, avatar, account, person, "👤"]}
  user_add: {said: [add user, add friend, add contact, invite, 添加好友, 添加联系人], clues: [person-add, user-plus, add-friend]}
  video: {said: [video, video camera, video call, 视频, 摄像机, 视频通话], clues: [video, videocam]}
  volume: {said: [volume, speaker, sound, 音量, 扬声器, 喇叭, 声音], clues: [volume, speaker, "🔊"]}
  walk: {said: [walk, walking, 步行], clues: [walk]}
  wallet: {said: [wallet, 钱包], clues: [wallet]}
  warning: {said: [warning, alert, error, exclamation mark, 警告, 感叹号], clues: [warning, alert, "⚠"]}
  wechat: {said: [wechat, 微信], clues: [wechat, weixin]}
  wifi: {said: [wifi, wi-fi, wlan, 无线网络], clues: [wifi]}
  windows: {said: [windows, 视窗], clues: [windows]}
  wrench: {said: [wrench, tools, 扳手, 工具], clues: [wrench, tools]}
  youtube: {said: [youtube], clues: [youtube]}
  zoom_in: {said: [zoom in, 放大, magnifier, magnifying glass, 放大镜], clues: [zoom-in]}
  zoom_out: {said: [zoom out, 缩小, magnifier, magnifying glass, 放大镜], clues: [zoom-out]}
