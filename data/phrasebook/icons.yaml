# Icons that can be told from a view tree. `said` is what testers call one; `clues` are the words that developers use
# in its name, class or file, and the characters that draw it. Words joined by a hyphen must all be there.
icons:
  add: {said: [add, plus, new, "+", 加号, 添加, 新建, 新增], clues: [add, plus, new, create, "+"]}
  back: {said: [back, back arrow, left arrow, 返回, 返回箭头, 左箭头], clues: [back, arrow-left, chevron-left, angle-left, "←", "‹", "<"]}
  bell: {said: [bell, notification, notifications, 铃铛, 通知], clues: [bell, notification, notifications]}
  calendar: {said: [calendar, 日历], clues: [calendar]}
  camera: {said: [camera, 相机, 拍照], clues: [camera]}
  cart: {said: [cart, shopping cart, basket, 购物车], clues: [cart, basket]}
  check: {said: [check, check mark, checkmark, tick, done, 对勾, 对号, 勾号], clues: [check, done, tick, "✓", "✔"]}
  close: {said: [close, x, cross, "×", 关闭, 叉号, 叉, 叉叉], clues: [close, times, xmark, cross, dismiss, "×", "✕", "✖", "✗", "╳", x]}
  copy: {said: [copy, 复制], clues: [copy, clone]}
  delete: {said: [delete, remove, trash, trash can, bin, 删除, 垃圾桶], clues: [delete, trash, destroy, remove, bin, "🗑"]}
  down: {said: [down arrow, 向下箭头, 下箭头], clues: [arrow-down, chevron-down, angle-down, caret-down, "↓", "▼", "▾"]}
  download: {said: [download, 下载], clues: [download]}
  edit: {said: [edit, pencil, pen, 编辑, 铅笔], clues: [edit, pencil, pen, "✎", "✏"]}
  eye: {said: [eye, 眼睛], clues: [eye, visibility]}
  filter: {said: [filter, funnel, 筛选, 漏斗], clues: [filter, funnel]}
  forward: {said: [forward, right arrow, 右箭头, 前进], clues: [forward, arrow-right, chevron-right, angle-right, "→", "›", ">"]}
  heart: {said: [heart, like, 爱心, 心形, 喜欢], clues: [heart, like, "♥", "♡", "❤"]}
  help: {said: [help, question mark, 帮助, 问号], clues: [help, question, "?"]}
  home: {said: [home, house, 首页, 主页, 房子], clues: [home, house]}
  info: {said: [info, information, 信息], clues: [info, "ⓘ"]}
  mail: {said: [mail, envelope, 邮件, 信封], clues: [mail, envelope, "✉"]}
  menu: {said: [menu, hamburger, hamburger menu, 菜单, 汉堡, 汉堡菜单], clues: [hamburger, burger, bars, menu, sidebar-toggle, navbar-toggle, navbar-toggler, "☰", "≡"]}
  minus: {said: [minus, "-", 减号], clues: [minus, subtract, "-"]}
  more: {said: [more, three dots, ellipsis, 更多, 三个点, 省略号], clues: [more, ellipsis, dots, kebab, "⋮", "⋯", "..."]}
  refresh: {said: [refresh, reload, 刷新], clues: [refresh, reload, "↻", "⟳"]}
  search: {said: [search, magnifier, magnifying glass, 搜索, 放大镜], clues: [search, magnifier, magnify, "🔍"]}
  send: {said: [send, paper plane, 发送, 纸飞机], clues: [send, paper-plane]}
  settings: {said: [settings, gear, cog, 设置, 齿轮], clues: [settings, setting, gear, gears, cog, cogs, "⚙"]}
  share: {said: [share, 分享], clues: [share]}
  star: {said: [star, favourite, favorite, 星星, 星标, 收藏], clues: [star, favorite, favourite, "★", "☆"]}
  swap: {said: [swap, 交换, 互换], clues: [swap, exchange, "⇄", "⇅", "⇆"]}
  up: {said: [up arrow, 向上箭头, 上箭头], clues: [arrow-up, chevron-up, angle-up, caret-up, "↑", "▲", "▴"]}
  user: {said: [user, profile, avatar, account, 头像, 用户], clues: [user, profile, avatar, account, person]}
