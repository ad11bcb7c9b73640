# What a user expects of controls. A file given to `audit --knowledge` adds to each section, and its functions come first.
#
# A control has the first function whose `words` are its whole label, or else one of whose `icons` it shows. `effect` is what is
# then checked; docs/audit.md lists them. With none, any response will do, and it is counted as unjudged. An icon that is not
# listed here has its name in the icon library as its function.
functions:
  mark_read: {effect: mark_read, words: 'mark (?:all |everything )?(?:as )?read|read all|(?:全部|一键)?(?:标[记为]+|设为)已读|全部已读|一键已读|清除未读'}
  select_all: {words: '(?:select|check|mark|toggle) all.*|全选'}
  back: {effect: back, icons: [back], words: '(?:go |navigate )?back|navigate up|返回|返回上一?[页级]|后退'}
  clear: {icons: [backspace], words: '(?:clear|reset(?! (?:\w+ )?password)|delete all|remove all).{0,24}|(?:清[空除]|重置).{0,8}|全部删除'}
  like: {effect: mark, icons: [heart, thumb_up, thumb_down], words: '(?:un|dis)?like|点?赞|(?:添加到我?的?)?喜欢|取消(?:点赞|喜欢)'}
  favourite: {effect: mark, icons: [star, bookmark], words: '(?:add to |remove from )favou?rites|favou?rite|(?:un)?star|bookmark|(?:取消|加入|添加到?)?收藏'}
  close: {effect: close, icons: [close], words: '(?:close|dismiss)(?: \w+){0,2}|[×✕✖x]|关闭|got it|我?知道了'}
  cancel: {effect: close, words: 'cancel|not now|no,? thanks|(?:maybe )?later|取消|暂不.{0,4}|以后再说'}
  delete: {effect: remove, icons: [delete], words: '(?:delete|remove|discard|trash)(?: .{1,30})?|(?:删除|移除).{0,10}'}
  increase: {effect: increase, words: '(?:increase|increment)(?: .{1,20})?|plus|增加.{0,4}'}
  decrease: {effect: decrease, icons: [minus], words: '[-−–－]|(?:decrease|decrement|reduce)(?: .{1,20})?|minus|减少.{0,4}'}
  sign_up: {words: 'sign ?up(?: .{1,20})?|register(?: .{1,20})?|create (?:an? |new )*account|.{0,4}注册.{0,3}'}
  add: {icons: [add, user_add], words: '\+|(?:\+ ?)?(?:add|create|new)(?: .{1,30})?|(?:\+ ?)?(?:添加|新建|新增|创建|加入).{0,10}'}
  expand: {effect: fold, icons: [down, up], words: '(?:expand|collapse|show (?:more|less)|(?:see|read) less)(?: .{1,20})?|展开.{0,4}|收起.{0,4}|折叠'}
  menu: {effect: offer, icons: [menu], words: '(?:open |show |toggle |main )?(?:(?:navigation |side )?(?:menu|drawer)|navigation|sidebar)|菜单|侧边栏'}
  more: {effect: offer, icons: [more], words: 'more(?: options| actions)?|options|overflow|\.\.\.|更多(?:选项|操作)?'}
  search: {icons: [search], words: '(?:search|find)(?: .{1,30})?|搜索.{0,10}|查[询找]'}
  filter: {icons: [filter, sliders], words: 'filters?|筛选|过滤'}
  sort: {icons: [sort], words: 'sort(?: .{1,20})?|排序'}
  follow: {effect: mark, words: '(?:un)?follow|(?:取消)?关注'}
  show_password: {effect: mark, icons: [eye, eye_off], words: '(?:show|hide|toggle) password.*|(?:显示|隐藏)密码'}
  play: {effect: mark, icons: [play, pause], words: 'play(?: all)?|pause|resume|播放|暂停|全部播放|播放全部'}
  next_track: {icons: [next_track, fast_forward], words: 'next (?:track|song)|下一[曲首]'}
  previous_track: {icons: [previous_track, rewind], words: 'previous (?:track|song)|上一[曲首]'}
  next: {icons: [forward], words: '(?:(?:go|change|move) to )?next(?: \w+)?|continue(?: (?:without|to|as) .+)?|forward|skip|get started|[»›>]|下一[步页张个]|继续|跳过'}
  previous: {words: '(?:(?:go|change|move) to )?prev(?:ious)?(?: \w+)?|[«‹<]|上一[步页张个]'}
  sign_in: {icons: [login], words: '(?:log|sign) ?in(?: .{1,20})?|.{1,40} (?:log|sign) ?in|continue with .+|.{0,6}登[录陆]'}
  sign_out: {icons: [logout], words: '(?:log|sign) ?out|退出登[录陆]|注销'}
  pay: {words: '(?:pay|buy|check ?out|purchase)(?: .{1,20})?|(?:立即|确认|去)?(?:支付|付款|购买|结算)|提交订单'}
  confirm: {icons: [check, save, send], words: 'ok|okay|yes(?:, .+)?|done|finish.*|confirm|accept.*|(?:i )?agree.*|allow.*|apply|reset (?:\w+ )?password|(?:save|submit|send)(?: .{1,20})?|确[定认].{0,4}|完成|同意.{0,4}|允许|保存.{0,8}|提交.{0,4}|发送|发布'}
  edit: {icons: [edit], words: '(?:edit|change|rename|compose)(?: .{1,20})?|(?:编辑|修改).{0,6}'}
  refresh: {icons: [refresh], words: 'refresh.*|reload|retry|try again|sync|刷新|重试|换一[批换]'}
  share: {icons: [share, external], words: 'share(?: .{1,20})?|分享.{0,8}|转发'}
  copy: {icons: [copy], words: 'copy(?: .{1,20})?|复制.{0,6}'}
  download: {icons: [download], words: '(?:download|export)(?: .{1,20})?|下载|导出.{0,6}'}
  upload: {icons: [upload, attach], words: '(?:upload|attach|import)(?: .{1,20})?|(?:上传|导入).{0,6}'}
  print: {icons: [print], words: 'print|打印'}
  call: {icons: [phone], words: '(?:call|dial)(?: [(+\d].*)?|拨打.*|呼叫'}
  voice: {icons: [microphone, microphone_off], words: 'voice (?:search|input|message)|语音(?:搜索|输入)?'}
  camera: {icons: [camera], words: 'camera|take (?:a )?(?:photo|picture)|相机|拍照'}
  scan: {icons: [scan, qr, barcode], words: 'scan(?: .{1,20})?|扫一扫|扫码'}
  home: {effect: lead, icons: [home], words: 'home(?: ?page)?|首页|主页', about: [home, dashboard, index, start, 首页, 主页]}
  settings: {effect: lead, icons: [settings], words: 'settings?|preferences|设置', about: [settings, preferences, options, 设置]}
  profile: {effect: lead, icons: [user], words: '(?:my |your |user )?(?:profile|account)|me|我的?|个人中心', about: [profile, account, sign in, 我的, 个人中心, 登录]}
  notifications: {effect: lead, icons: [bell], words: 'notifications?|通知', about: [notifications, alerts, messages, 通知, 消息]}
  messages: {effect: lead, icons: [comment, mail, inbox], words: 'messages?|chats?|comments?|inbox|消息|评论|私信', about: [messages, chat, comments, mail, inbox, 消息, 评论]}
  cart: {effect: lead, icons: [cart, bag], words: '(?:shopping )?(?:cart|basket)|购物车', about: [cart, basket, bag, 购物车]}
  help: {effect: lead, icons: [help, info], words: 'help|info|帮助', about: [help, about, support, FAQ, 帮助, 关于]}
  location: {icons: [location, locate, navigate], words: '(?:my|current) location|定位'}

# Patterns. A label that says nothing of where it leads; its row or card does.
vague: '^(?:(?:view|see|show|read|learn|find out|open|go)(?: (?:all|more|details?|now|here))*|more(?: info\w*)?|details?|(?:click )?here|link|all|查看|(?:查看|了解)?(?:详情|更多|全部)|去看看|进入|前往|.|[\d\W]+)$'
# A page that may stand in the way of any other.
detours: '^(?:please )?(?:(?:log|sign) ?in|download|install|verify|update|upgrade)\b|^请?先?(?:登[录陆]|下载|安装|验证|授权|升级)'
# Developers' names for what takes the pointer, but not for a tap.
dragged: 'drag|sortable|\bgrip|resiz'
# What an app says when it has broken, as against what it says of a user's mistake.
errors:
  - '\b(?:(?:error|http|status|code):? ?(?:40[034]|50[0234])|(?:40[34]|50[0234])\W{0,3}(?:error|not found|forbidden|page|internal|bad|service)|(?:internal|server|system|unexpected|unknown|application|fatal|network) (?:server )?error|something went wrong|an error (?:has )?occurred|page (?:was )?not found|service (?:is )?(?:temporarily )?unavailable|bad gateway|(?:failed|unable) to (?:load|fetch)|could(?: not|n.t) (?:be )?(?:load|save|complete)|request failed|has stopped|keeps stopping|isn.t responding|stack ?trace|traceback)'
  - '^(?:not found|error|40[34]|50[0234])\W*$|(?-i:\b[A-Z]\w+(?:Error|Exception)\b|\bERR_[A-Z_]+)'
  - '(?:系统|服务器?|网络|程序|未知|内部|接口|请求|数据)(?:内部)?(?:错误|异常|繁忙|出错|开小差)|(?:加载|请求)失败|页面(?:不存在|未找到|走丢|出错|异常)|出错[了啦]|停止运行'
# A control that is meant to show one of those.
showing_errors: 'error|fail|warn|danger|not found|\b[45]0\d\b|maintenance|offline|blank|empty|错误|失败|异常|警[告示]|空白'
leaks:
  - '(?-i:(?<![A-Za-z])(?:undefined|NaN)(?![A-Za-z]| behavio)|\[object \w+\]|Invalid Date|^\W*null\W*$|[:：¥$] ?null\b|\bnull ?(?:元|件|个|items?))'
  - '\{\{ ?[\w.]+ ?\}\}|\$\{[\w.]+\}|(?-i:(?<!\d)%(?:\d\$)?[sd](?![A-Za-z]))|translation missing|@string/\w+'
  - '(?-i:^(?!www\.|com\.|org\.)[a-z][a-zA-Z\d_]+(?:\.[a-z][a-zA-Z\d_]+){2,}$(?<!\.(?:com|org|net|cn|io|uk|edu|gov|js|css|gz|html|json|txt|pdf|png|jpg)))'
totals: 'total|\bsum\b|amount due|balance|shipping|delivery|合计|总[计价额数]|小计|应付|实付|共计?|运费'
# A number that tells how much of a list is showing.
tallies: '\b(?:results?|items?|entries|rows|records|matches|page|showing|selected|of)\b|\d ?/ ?\d|\d ?[条页个件项]'
# A value that is followed from page to page: an amount of money, or a code such as an order's number.
values: '[$¥€£] ?\d[\d,]*(?:\.\d+)?|\d[\d,]*(?:\.\d+)? ?元|(?<![\w.])(?:[a-z]{1,4}[-#]?|#)\d{3,}(?![\w.])|(?<![\d.])\d{9,}'
# The two steps with which a case asks for the audit's judgement of the tap before it.
responds: '^(?:the app responds without an error|应用有响应[，,]?且?没有出错)[.。]?$'
as_expected: '^(?:the response is what a user would expect|响应符合用户预期)[.。]?$'
