# What dialers call their controls. 各家拨号盘对这些按钮的叫法。
synonyms:
  rtt: [real-time text, real time text, start rtt, switch to rtt, use rtt, turn on rtt, enable rtt, upgrade to rtt, rtt on, text call, 实时文本, 实时文字,
    实时信息, 开启 RTT, 打开 RTT, 切换到 RTT, 切换为 RTT, 转为 RTT, 升级为 RTT, 开启实时文本, 切换到实时文本, 文字通话]
  stop rtt: [end rtt, exit rtt, leave rtt, turn off rtt, disable rtt, rtt off, switch to voice, back to voice, voice only, use voice, 关闭 RTT, 退出 RTT,
    结束 RTT, 关闭实时文本, 退出实时文本, 结束实时文本, 切换到语音, 切回语音, 回到语音, 恢复语音, 切换为语音, 转为语音, 返回语音, 仅语音]
  hang up: [end call, end, disconnect, 挂断, 结束通话, 挂机, 结束]
  call: [dial, place call, start call, 拨打, 拨号, 呼叫]
  number: [dial number, number to call, 号码]
  message: [text, rtt message, type a message, type here, 消息, 信息, 文字]
