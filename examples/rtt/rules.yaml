# The nine scenarios of an RTT test, for prompts in English and Chinese. 实时文本测试的九个场景，中英文提示都适用。
# Each line of `keywords` must be found. | parts its choices, * stands for any words, and <name> for one of the `words`.
on_failure: answer_no
defaults: {number: "5550100", message: hello}

words:
  rtt: rtt|real time text|text mode|text media|text stream|text component|text channel|text session|text call|m=text|t.140|gtt|即时文字|文本流|文本通道|实时文本|实时文字|文本模式|文字模式|文本媒体
  voice: voice|audio|speech|volte|vonr|normal call|regular call|ordinary call|普通电话|normal voice|regular voice|ordinary voice|语音|普通通话|音频
  call: call|session|通话|电话|呼叫|会话|呼
  begin: make|place|originate|initiate|start|establish|set up|begin|launch|perform|发起|建立|打|起
  on: upgrade|enable|activate|turn on|switch on|start|add|enter|request|offer|升级|开启|打开|启用|激活|启动|进入|添加|增加
  off: downgrade|disable|deactivate|turn off|switch off|stop|remove|exit|leave|drop|deselect|降级|关闭|关掉|停用|退出|停止|取消|移除|去掉
  change: switch|change|convert|move|go|return|revert|fall back|transition|bring|put|take|切|转|改|变|回|恢复
  to: to|into|->|→|到|为|成|至|回
  end: hang up|hangup|end|release|terminate|disconnect|clear|finish|drop|cut|tear down|拆除|挂断|挂机|挂掉|结束|释放|终止|断开

# A control named in small letters may go by any of its synonyms in words.yaml.
rules:
  - name: call
    keywords: <begin> * <call>|dial|redial|拨打|拨号|拨通|重拨|致电|呼叫|主叫
    regex: '^(?:now )?(?:call|ring|phone) (?:the )?(?:number )?[“(+\d]'
    unless: <rtt>|video|视频|文本|<end>
    capture: {number: number}
    steps: |
      Fill in the number field with ${number}
      Tap the call button
      "Voice call" or "语音通话" is shown
      The page shows ${number}

  - name: upgrade
    keywords: <on> * <rtt>|<rtt> * <on>|<change> * <to> * <rtt>|turn * <rtt> on|switch * <rtt> on|<rtt> upgrade|<voice> -> <rtt>|<voice>转<rtt>|conversion * <to> * <rtt>
    like: [Upgrade the call to RTT, 将通话升级为 RTT]
    unless: <off>|<to> <voice>|<to> a <voice>|<rtt> * off|<end> <rtt>
    steps: |
      If there is no rtt button, tap the more icon
      Tap the rtt button
      "RTT call" or "RTT 通话" is shown

  - name: send
    priority: 1
    keywords:
      - send|type|enter|transmit|write|key in|input|reply|发送|输入|发出|键入|录入|传送|回复|打字|发往|发给|发一
      - ¤|message|text|<rtt>|消息|信息|文字|文本|内容
    unless: enter <rtt>|dial|dialer|number|call type|send key|bye|invite|号码|拨号
    capture: {message: text}
    steps: |
      Type ${message} into the message field and press Enter
      Hide the keyboard
      The page shows ${message}

  - name: downgrade
    keywords: <off> * <rtt>|<rtt> * <off>|<rtt> * off|<change> * <to> * <voice>|downgrade|降级|<end> <rtt>|释放 * <rtt>|<rtt> -> <voice>|<rtt>转<voice>
    like: [Downgrade the call from RTT, 将 RTT 通话降级为语音通话]
    unless: <to> <rtt>|<to> an <rtt>|加文本|<end> * <rtt> <call>
    steps: |
      If there is no stop rtt button, tap the more icon
      Tap the stop rtt button
      "Voice call" or "语音通话" is shown

  - name: hang up
    keywords: hang up|hangup|on-hook|send * bye|发送bye|挂了|挂断|挂机|挂掉|<end> * <call>|<call> * <end>
    unless: <to> <voice>|<to> a <voice>|keep|stay|remain|保持|保留
    steps: |
      Tap the hang up button
      "Call ended" or "通话已结束" is shown

  - name: verify upgrade
    type: verification
    priority: -1
    keywords: <rtt>|upgrade|升级
    unless: <off>|off|ended|gone|inactive|rather than|转<voice>|disappear|<to> <voice>|<to> a <voice>|<voice> only|message|¤|消息|结束|消失|仅语音|纯语音
    steps: '"RTT call" or "RTT 通话" is shown'

  - name: verify sent
    type: verification
    keywords: sent|outgoing|typed|transmitted|entered|uplink|local echo|发送|发出|已发|上行|回显|输入
    unless: receive|incoming|收到|接收|输入框|输入区|输入栏
    capture: {message: text}
    steps: The page shows ${message}

  - name: verify received
    type: verification
    priority: 1
    keywords: receive|incoming|arrive|from the * side|from the network|from the tester|from the instrument|from the simulator|from the far end|reception|downlink|come through|ss * sent|仪表已发送|仪表发送|下行|对端|对方|simulator * sent|tester * sent|network * sent|收到|接收|发来|下发|来自
    capture: {reply: text}
    steps: The page shows ${reply}

  - name: verify text
    type: verification
    priority: -1
    keywords: [¤, show|display|see|appear|visible|显示|看到|出现]
    capture: {shown: text}
    steps: The page shows ${shown}

  - name: verify downgrade
    type: verification
    keywords: back * <voice>|<to> <voice>|<to> a <voice>|<voice> only|in <voice>|in a <voice>|downgrade|<rtt> * <off>|<rtt> * off|<off> * <rtt>|<rtt> * ended|<rtt> * gone|<rtt> * inactive|<rtt> * disappear|<rtt> * 消失|不再 * <rtt>|转<voice>|<voice> * again|no longer * <rtt>|<rtt> * no longer|降级|仅语音|纯语音|恢复 * <voice>
    unless: <to> <rtt>|¤
    steps: '"Voice call" or "语音通话" is shown'
