# Written by Tapwright when the case passed. Edit the case, not this file.
tapwright_script: 1
title: "预订一张西昌飞南京的机票"
case: "book-zh.txt"
steps:
  - says: "点击出发地下面的\"成都\""
    do:
      - tap: {target: {quoted: "成都", places: [{placed: below, by: {words: "出发地"}}]}}
        found: [{role: button, label: "成都", among: ["English", "交换", "北京", "搜索机票", "行程", "购票"]}]
  - says: "在搜索框中输入\"XIC\"，然后点击\"西昌\""
    do:
      - type: {target: {words: "搜索", kind: field}, text: {quoted: "XIC"}}
        found: [{role: field, label: "更换出发地"}]
      - tap: {target: {quoted: "西昌"}}
        joined: comma
        found: [{role: text, label: "西昌", among: ["XIC", "西昌 XIC", "返回"]}]
  - says: "点击\"北京\"，向下滑动找到\"南京\"，并点击南京"
    do:
      - tap: {target: {quoted: "北京"}}
        found: [{role: button, label: "北京", among: ["English", "交换", "搜索机票", "行程", "西昌", "购票"]}]
      - scroll: {towards: down, until: {quoted: "南京"}}
        joined: comma
      - tap: {target: {words: "南京"}}
        joined: also
        found: [{role: text, label: "南京", among: ["NKG", "南京 NKG", "返回"]}]
  - says: "在\"舱位\"中选择\"公务舱\""
    do:
      - choose: {option: {quoted: "公务舱"}, from: {quoted: "舱位"}}
        found: [{role: select, label: "舱位"}, {role: text, label: "公务舱"}]
  - says: "点击\"搜索机票\"，弹窗显示\"公告\""
    do:
      - tap: {target: {quoted: "搜索机票"}}
        found: [{role: button, label: "搜索机票", among: ["English", "交换", "南京", "行程", "西昌", "购票"]}]
      - expect: {claims: [{target: {kind: dialog}, reads: {value: {quoted: "公告"}}}], topic: {kind: dialog}}
        joined: comma
  - says: "点击\"我知道了\""
    do:
      - tap: {target: {quoted: "我知道了"}}
        found: [{role: button, label: "我知道了"}]
  - says: "点击\"YQ1858\"所在行的\"预订\""
    do:
      - tap: {target: {quoted: "预订", places: [{placed: row_of, by: {quoted: "YQ1858"}}]}}
        found: [{role: button, label: "预订", among: ["返回"]}]
  - says: "在姓名输入框中输入\"测试乘客\"，在手机号输入框中输入 13800138000"
    do:
      - type: {target: {words: "姓名", kind: field}, text: {quoted: "测试乘客"}}
        found: [{role: field, label: "姓名"}]
      - type: {target: {words: "手机号", kind: field}, text: {name: "13800138000"}}
        joined: comma
        found: [{role: field, label: "手机号"}]
  - says: "\"提交订单\"按钮不可点击"
    do:
      - expect: {claims: [{target: {quoted: "提交订单", kind: button}, not: true, is: {property: enabled}}]}
        or:
          - {expect: {claims: [{target: {kind: button, places: [{placed: inside, by: {quoted: "提交订单"}}]}, not: true, is: {property: enabled}}], topic: {quoted: "提交订单"}}}
          - {expect: {claims: [{target: {quoted: "提交订单"}, not: true, is: {property: enabled}}]}}
          - {expect: {claims: [{target: {words: "按钮", places: [{placed: inside, by: {quoted: "提交订单"}}]}, not: true, is: {property: enabled}}], topic: {quoted: "提交订单"}}}
  - says: "勾选\"我已阅读并同意购票须知\"，再点击\"提交订单\""
    do:
      - tick: {target: {quoted: "我已阅读并同意购票须知"}, ticked: true}
        found: [{role: checkbox, label: "我已阅读并同意购票须知"}]
      - tap: {target: {quoted: "提交订单"}}
        joined: comma
        found: [{role: button, label: "提交订单", among: ["我已阅读并同意购票须知", "返回"]}]
  - says: "页面提示\"预订成功\""
    do:
      - expect: {claims: [{target: {quoted: "预订成功", kind: message}, shown: {}}]}
  - says: "列表中有1条记录，并且页面显示\"西昌 → 南京\"和\"¥1440\""
    do:
      - expect: {claims: [{target: {kind: row, places: [{placed: inside, by: {kind: list}}]}, counts: {number: 1}}], topic: {kind: list}}
      - expect: {claims: [{target: {quoted: "西昌 → 南京"}, shown: {}}, {target: {quoted: "¥1440"}, shown: {}}]}
        joined: also
