# Written by Tapwright when the case passed. Edit the case, not this file.
tapwright_script: 1
title: "Book a direct flight with insurance, then cancel it"
case: "book-en.txt"
steps:
  - says: "Tap \"English\""
    do:
      - tap: {target: {quoted: "English"}}
        found: [{role: button, label: "English", among: ["交换", "北京", "成都", "搜索机票", "行程", "购票"]}]
  - says: "Turn on the \"Direct only\" switch"
    do:
      - tick: {target: {quoted: "Direct only", kind: switch}, ticked: true}
        found: [{role: switch, label: "Direct only"}]
  - says: "Tap \"Search flights\", then tap \"Got it\""
    do:
      - tap: {target: {quoted: "Search flights"}}
        found: [{role: button, label: "Search flights", among: ["Beijing", "Book", "Chengdu", "Swap", "Trips", "中文"]}]
      - tap: {target: {quoted: "Got it"}}
        joined: comma
        found: [{role: button, label: "Got it"}]
  - says: "The list has 5 rows and the page does not show \"1 stop\""
    do:
      - expect: {claims: [{target: {kind: row, places: [{placed: inside, by: {kind: list}}]}, counts: {number: 5}}], topic: {kind: list}}
      - expect: {claims: [{target: {quoted: "1 stop"}, not: true, shown: {}}]}
        or:
          - {expect: {claims: [{target: {words: "page"}, not: true, reads: {value: {quoted: "1 stop"}, whole: false}}]}}
          - {expect: {claims: [{target: {words: "the page"}, not: true, reads: {value: {quoted: "1 stop"}, whole: false}}]}}
        joined: also
  - says: "Tap Select in the row of YQ1639"
    do:
      - tap: {target: {name: "Select", places: [{placed: row_of, by: {name: "YQ1639"}}]}}
        found: [{role: button, label: "Select", among: ["Back"]}]
  - says: "Type \"Test Passenger\" into the Name field"
    do:
      - type: {target: {name: "Name", kind: field}, text: {quoted: "Test Passenger"}}
        found: [{role: field, label: "Name"}]
  - says: "Type 13800138000 into the Phone field"
    do:
      - type: {target: {name: "Phone", kind: field}, text: {name: "13800138000"}}
        found: [{role: field, label: "Phone"}]
  - says: "Tick \"Insurance ¥30\""
    do:
      - tick: {target: {quoted: "Insurance ¥30"}, ticked: true}
        found: [{role: checkbox, label: "Insurance ¥30", among: ["I accept the terms"]}]
  - says: "Total is \"¥820\""
    do:
      - expect: {claims: [{target: {words: "Total"}, reads: {value: {quoted: "¥820"}}}]}
  - says: "Tick \"I accept the terms\" and tap \"Place order\""
    do:
      - tick: {target: {quoted: "I accept the terms"}, ticked: true}
        found: [{role: checkbox, label: "I accept the terms"}]
      - tap: {target: {quoted: "Place order"}}
        joined: also
        found: [{role: button, label: "Place order", among: ["Back", "I accept the terms"]}]
  - says: "The page shows \"Booking confirmed\""
    do:
      - expect: {claims: [{target: {quoted: "Booking confirmed"}, shown: {}}]}
  - says: "Tap \"Cancel trip\" and accept the dialog"
    do:
      - tap: {target: {quoted: "Cancel trip"}}
        found: [{role: button, label: "Cancel trip", among: ["Book", "Trips", "中文"]}]
      - answer: {}
        joined: also
        found: [{role: button, label: "OK", among: ["Cancel"]}]
  - says: "The page shows \"No trips yet\""
    do:
      - expect: {claims: [{target: {quoted: "No trips yet"}, shown: {}}]}
