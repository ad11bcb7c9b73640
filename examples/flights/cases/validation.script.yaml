# Written by Tapwright when the case passed. Edit the case, not this file.
tapwright_script: 1
title: "订单校验 Order validation"
case: "validation.txt"
steps:
  - says: "打开\"只看直飞\"开关"
    do:
      - tick: {target: {quoted: "只看直飞", kind: switch}, ticked: true}
        found: [{role: switch, label: "只看直飞"}]
  - says: "点击\"搜索机票\"，等待\"公告\"出现，点击\"我知道了\""
    do:
      - tap: {target: {quoted: "搜索机票"}}
        found: [{role: button, label: "搜索机票", among: ["English", "交换", "北京", "成都", "行程", "购票"]}]
      - expect: {claims: [{target: {quoted: "公告"}, shown: {}}], waits: true}
        joined: comma
      - tap: {target: {quoted: "我知道了"}}
        joined: comma
        found: [{role: button, label: "我知道了"}]
  - says: "Tap the first \"预订\""
    do:
      - tap: {target: {quoted: "预订", ordinal: 1}}
        found: [{role: button, label: "预订", among: ["返回"]}]
  - says: "勾选\"我已阅读并同意购票须知\"，点击\"提交订单\""
    do:
      - tick: {target: {quoted: "我已阅读并同意购票须知"}, ticked: true}
        found: [{role: checkbox, label: "我已阅读并同意购票须知"}]
      - tap: {target: {quoted: "提交订单"}}
        joined: comma
        found: [{role: button, label: "提交订单", among: ["我已阅读并同意购票须知", "返回"]}]
  - says: "页面提示\"请填写姓名\""
    do:
      - expect: {claims: [{target: {quoted: "请填写姓名", kind: message}, shown: {}}]}
  - says: "Type \"测试乘客\" into 姓名, and type 12345 into 手机号"
    do:
      - type: {target: {name: "姓名"}, text: {quoted: "测试乘客"}}
        found: [{role: field, label: "姓名"}]
      - type: {target: {name: "手机号"}, text: {name: "12345"}}
        joined: comma
        found: [{role: field, label: "手机号"}]
  - says: "Tap 提交订单"
    do:
      - tap: {target: {words: "提交订单"}}
        found: [{role: button, label: "提交订单", among: ["我已阅读并同意购票须知", "返回"]}]
  - says: "The toast \"手机号格式不正确\" appears"
    do:
      - expect: {claims: [{target: {quoted: "手机号格式不正确", kind: toast}, shown: {}}]}
  - says: "把手机号改为 13900139000"
    do:
      - type: {target: {words: "手机号"}, text: {name: "13900139000"}, replace: true}
        found: [{role: field, label: "手机号"}]
  - says: "手机号的值为\"139 0013 9000\""
    do:
      - expect: {claims: [{target: {words: "手机号"}, reads: {value: {quoted: "139 0013 9000"}}}]}
  - says: "返回上一页"
    do:
      - navigate: {back: {}}
  - says: "\"YQ1201\"所在行显示\"直飞\""
    do:
      - expect: {claims: [{target: {quoted: "直飞", places: [{placed: row_of, by: {quoted: "YQ1201"}}]}, shown: {}}], topic: {quoted: "YQ1201"}}
