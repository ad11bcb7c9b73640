# What no job does unless --allow names it. `words` are patterns for a control's label, or for the question that it answers
# with a yes; `icons` are from the icon library; `addresses` are patterns for where a link goes.
hazards:
  pay:
    words:
      - '\b(?:pay(?! (?:later|on))|buy(?! again)|purchase(?! history)|check ?out|donate|top up|withdraw|(?:place|submit|confirm) (?:(?:my|the|your) )?(?:order|payment|purchase)|(?:make|send|complete|submit) (?:a )?payment|(?:transfer|send) (?:money|funds|now)|subscribe (?:now|for))\b'
      - '(?<![待已未])(?:支付|付款)(?!方式|密码|设置|记录|状态|成功|宝)|(?<!已)购买(?!记录|须知)|(?:提交|确认)订单|(?:立即|确认|去)(?:下单|抢购|开通|续费|结算)|^结算|充值(?!记录)|提现(?!记录)|转账(?!记录)|打赏'
  delete-account:
    words:
      - '\b(?:delete|close|deactivate|remove|erase|terminate|cancel) (?:(?:my|your|this|the) )?(?:account|profile|membership)\b|\bfactory (?:data )?reset\b|\berase (?:all|everything)'
      - '(?:注销|删除|停用|关闭)(?:我的|当前|此|该)?[账帐][号户]|[账帐][号户]注销|销户|恢复出厂'
  sign-out:
    words: ['\b(?:(?:log|sign)[ -]?(?:out|off)|switch accounts?)\b', '退出(?:当前)?(?:登[录陆]|[账帐][号户])|登出|切换[账帐][号户]|^注销$|^退出$']
    icons: [logout]
    addresses: '/(?:log|sign)[-_]?out\b'
  call:
    words: ['^(?:call|dial)\b(?! (?:history|log|settings))|\b(?:voice|video|emergency) call$', '拨打|呼叫(?!记录|转移)|打电话|(?:语音|视频)通话$|电话(?:联系|咨询)']
    icons: [phone]
    addresses: '^(?:tel|sms|callto|facetime):'
  # A link to another site or app is this too.
  leave:
    words: ['\b(?:open in (?:a |the )?(?:browser|app)|(?:exit|quit)(?: the)? app|rate (?:us|this app))\b|^(?:exit|quit)$', '浏览器中?打开|退出应用|(?:打开|下载) ?app|去应用商店']
