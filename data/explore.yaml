# How `explore` spends its time, and what it types. Functions are those of audit.yaml.

# How much a control of that function is worth, in hundredths of an ordinary one. What takes things away comes late.
worth: {add: 160, edit: 140, search: 140, menu: 140, more: 140, settings: 130, next: 120, delete: 45, clear: 25, back: 15, close: 30,
        cancel: 25, refresh: 50}
# How often it is tapped again in a row while it goes on changing the page, in search of a limit.
repeats: {increase: 12, decrease: 12, next: 10, previous: 6, add: 6, delete: 8, like: 4, favourite: 4, next_track: 8, refresh: 3}
# What sends off the field just before it.
senders: [search, add, filter, sign_in, sign_up, next]
# What a dialog is answered with first.
answers: [confirm, delete, clear]
# What leads to where one came from.
returns: [back, close, cancel]

# Into a field, one at a time. The first is an ordinary value, and the others are at an edge. A search gets a word off its page first.
texts:
  plain: [Test note, "<i>It's 100% & more</i> \\ (😀) 测试 [a-z", '', 'A long line of words that goes on and on, well past the room that most designs leave for it, and then on']
  number: ['2', '0', '-1', '999999']
  password: [Tw-Example-2468]
  # For a captcha or an SMS code, so that the form is at least sent.
  code: ['123456']

# Developers' words for a control's passing state, which are no part of what it is known by.
states: '(?:^|[-_])(?:active|selected|current|on|off|open(?:ed)?|closed|show(?:n|ing)?|collapsed|expanded|checked|focus(?:ed)?|hover|(?:in)?valid|error|dirty|pristine|(?:un)?touched|disabled|pressed|\w*\d{3,}\w*)$'
