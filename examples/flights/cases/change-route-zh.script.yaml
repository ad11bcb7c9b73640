# Written by Tapwright when the case passed. Edit the case, not this file.
tapwright_script: 1
title: "改好航线再查机票"
case: "change-route-zh.txt"
steps:
  - says: "在购票页面中，点击出发地下方的成都，进入更换出发地页面"
    do:
      - remark: {kind: page, words: "购票"}
      - tap: {target: {words: "成都", places: [{placed: below, by: {words: "出发地"}}]}}
        joined: same_clause
        found: [{role: button, label: "成都", among: ["English", "交换", "北京", "搜索机票", "行程", "购票"]}]
      - visit: {page: {words: "更换出发地"}}
        joined: comma
        titled: "更换出发地"
  - says: "搜索\"KMG\"，在结果里选择第一个昆明，并返回购票页面"
    do:
      - type: {text: {quoted: "KMG"}, replace: true, aim: search}
        found: [{role: field, label: "更换出发地"}]
      - choose: {option: {words: "昆明", ordinal: 1}, from: {kind: row}}
        joined: comma
        found: [{role: text}]
      - visit: {page: {words: "购票"}, back: true}
        joined: also
        titled: "云雀航空"
  - says: "点击目的地下方的北京，用顶部的搜索框搜索\"HRB\"，然后选择哈尔滨"
    do:
      - tap: {target: {words: "北京", places: [{placed: below, by: {words: "目的地"}}]}}
        found: [{role: button, label: "北京", among: ["English", "交换", "搜索机票", "昆明", "行程", "购票"]}]
      - type: {target: {words: "搜索", kind: field, region: top}, text: {quoted: "HRB"}, replace: true, aim: search}
        joined: comma
        found: [{role: field, label: "更换目的地"}]
      - choose: {option: {words: "哈尔滨"}}
        joined: comma
        found: [{role: text, label: "哈尔滨", among: ["HRB", "哈尔滨 HRB", "返回"]}]
  - says: "打开只看直飞，再点击搜索机票。途中如果弹出公告，就关闭弹窗"
    do:
      - tap: {target: {words: "只看直飞"}, or_turn_on: true, opens: true}
        found: [{role: switch, label: "只看直飞"}]
      - tap: {target: {words: "搜索机票"}}
        joined: comma
        found: [{role: button, label: "搜索机票", among: ["English", "交换", "哈尔滨", "昆明", "行程", "购票"]}]
      - if: {condition: {claims: [{target: {words: "公告"}, shown: {}}]}, standing: true}
      - answer: {accept: false}
        joined: same_clause
  - says: "列表中有5个航班，且页面不显示\"经停\""
    do:
      - expect: {claims: [{target: {kind: row, places: [{placed: inside, by: {kind: list}}]}, counts: {number: 5}}], topic: {kind: list}}
      - expect: {claims: [{target: {quoted: "经停"}, not: true, shown: {}}]}
        or:
          - {expect: {claims: [{target: {words: "页面"}, not: true, reads: {value: {quoted: "经停"}}}]}}
          - {expect: {claims: [{target: {words: "页面"}, not: true, reads: {value: {quoted: "经停"}, whole: false}}]}}
          - {expect: {claims: [{target: {words: "且页面"}, not: true, reads: {value: {quoted: "经停"}}}]}}
        joined: also
  - says: "把YQ1960的价格记为[票价]，点击它所在行的预订"
    do:
      - remember: {target: {kind: text, content: price, places: [{placed: inside, by: {name: "YQ1960"}}]}, as: "票价"}
      - tap: {target: {words: "预订", places: [{placed: row_of, by: {refers: last}}]}}
        joined: comma
        found: [{role: button, label: "预订", among: ["返回"]}]
  - says: "如果总价为[票价]，任务成功；否则任务失败"
    do:
      - if: {condition: {claims: [{target: {words: "总价"}, reads: {value: {bracketed: "票价"}}}]}}
      - conclude: {}
        joined: same_clause
      - if: {otherwise: true}
      - conclude: {success: false}
        joined: same_clause
