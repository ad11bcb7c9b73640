# Written by Tapwright when the case passed. Edit the case, not this file.
tapwright_script: 1
title: "Book a flight"
case: "sample.txt"
steps:
  - says: "Tap \"English\""
    do:
      - tap: {target: {quoted: "English"}}
        found: [{role: button, label: "English", among: ["交换", "北京", "成都", "搜索机票", "行程", "购票"]}]
  - says: "Turn on the \"Direct only\" switch, then tap \"Search flights\". Whenever a dialog appears, close the dialog"
    do:
      - tick: {target: {quoted: "Direct only", kind: switch}, ticked: true}
        found: [{role: switch, label: "Direct only"}]
      - tap: {target: {quoted: "Search flights"}}
        joined: comma
        found: [{role: button, label: "Search flights", among: ["Beijing", "Book", "Chengdu", "Swap", "Trips", "中文"]}]
      - if: {condition: {claims: [{target: {kind: dialog}, shown: {}}], topic: {kind: dialog}}, standing: true}
      - answer: {accept: false}
        joined: same_clause
  - says: "The list has 5 rows and the page does not show \"1 stop\""
    do:
      - expect: {claims: [{target: {kind: row, places: [{placed: inside, by: {kind: list}}]}, counts: {number: 5}}], topic: {kind: list}}
      - expect: {claims: [{target: {quoted: "1 stop"}, not: true, shown: {}}]}
        or:
          - {expect: {claims: [{target: {words: "page"}, not: true, reads: {value: {quoted: "1 stop"}, whole: false}}]}}
          - {expect: {claims: [{target: {words: "the page"}, not: true, reads: {value: {quoted: "1 stop"}, whole: false}}]}}
        joined: also
  - says: "Remember the price in the row of YQ1639 as [fare], and tap Select in that row"
    do:
      - remember: {target: {kind: text, content: price, places: [{placed: row_of, by: {name: "YQ1639"}}]}, as: "fare"}
      - tap: {target: {name: "Select", places: [{placed: inside, by: {kind: row, refers: last}}]}}
        joined: comma
        found: [{role: button, label: "Select", among: ["Back"]}]
  - says: "Type ${who} into Name"
    do:
      - type: {target: {name: "Name"}, text: {quoted: "${who}"}}
        found: [{role: field, label: "Name"}]
  - says: "If Total is [fare], the task succeeds"
    do:
      - if: {condition: {claims: [{target: {name: "Total"}, reads: {value: {bracketed: "fare"}}}]}}
      - conclude: {}
        joined: same_clause
