on_failure: stop
defaults: {number: "5550100"}
words:
  call: call|dial|拨打
rules:
  - name: call
    keywords: <call>
    regex: '^ring \d+'
    unless: video
    capture: {number: number}
    steps: |
      Fill in the number field with ${number}
      Tap the call button
  - name: connected
    type: verification
    priority: 1
    like: ["Is the call connected?"]
    steps: The page shows "Connected"
