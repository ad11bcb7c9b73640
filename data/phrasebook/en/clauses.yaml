# English: how the clauses of a step go together. docs/phrasebook.md explains the notation. Rules with the same name in
# several files add up, which is what lets one sentence mix languages.
rules:
  clause: |
    [<lead_in>] [<context:before> [,] [<lead_in>]] <plain>
    [<lead_in>] <if:before> [,] [then] [<lead_in>] <consequence>
    [<lead_in>] <whenever:before> [,] [then] [<lead_in>] <act> [and <act:after>]
    [<lead_in>] <act> [,] (<brief_if:before>|<whenever:before>) => cost=1
    <otherwise:before> [,] [<lead_in>] <consequence>
    [<lead_in>] <once:before> [,] [<lead_in>] <plain> => cost=1
    <conclusion>
    [<lead_in>] <nothing_typed:=text> => do=remark cost=-2
    <aim:=aside> [<lead_in>] <act> => cost=3
    <heading_tag> <clause>
    <bare_action> => cost=8 verbless=yes
    <action_tag> <bare_action> => cost=-4
    <left_alone:=text> => do=remark
    [<lead_in>] <given>
    [<lead_in>] <plain> \( [<expected_result>] <claim_alone:after> \) => cost=3
    <asked:before> [<lead_in>] <act> => cost=2
    [<lead_in>] <nothing_typed_first:before> <act> => cost=1
    [<lead_in>] <going_there:before> <act> => cost=3
    <scene:=aside> <nothing_typed:=text> => do=remark cost=-2
  consequence: <plain>|<conclusion>
  plain: |
    <act>
    <expectation>
    <wait> => do=expect wait=yes
  act: |
    [<scene>] [just|<have_to>] <action> [[,] <times>] [<nothing_typed_aside:after>]
    (<times>|<again>) [,] <action> => cost=1
    (first|next|last) <action> => cost=1
    <action> (next|first|last) => cost=6
  expectation: |
    [<scene>] [<verify>] [<lead_in>] <claim> => do=expect
    (expect|i expect|we expect) <targets> <to_be> <outcome> => do=expect
    (<expected_result>|expect|verify|assert) (<quoted_target:target>|<message:target>) => do=expect claim=shown
    <verify> <scene> <claim> => do=expect
    <verify> <context:before> [,] <claim> => do=expect
  separator: |
    , [and] => joint=comma
    , (and|but|while|so|yet)|and [,]|but|while|&|+ => joint=also
    (:|—|— —|-|–|\() => joint=comma cost=1
    \) [,] [and] => joint=also
    \) (.|;) => joint=stop
    (.|;|!) [and] [then] => joint=stop
    [\)] (, [and] then|[and] then|after that [,]|→) => joint=then
    (,|;) [and] (finally|lastly|next|afterwards|after which|followed by) [,] => joint=then
    (, whereas|whereas|, plus|, although|, though|, at which point|, where|, whereupon|and also|\|) => joint=also
  ending: "[<noise>] [<noise>] [\\)] [.|!|;|,]"
  lead_in: |
    (next|first|last|right) ,
    (now|finally|lastly|then|please|afterwards|after that|this time|also|at this point|ok|okay|when|given|and) [,] => capitalised=6
    (let 's|let us|so|well|alright|great|good|to start [with]|[let 's] (start|begin|finish) by|to begin [with]|to finish|first of all|after this|once there|from there|from here|while there|meanwhile|in addition|additionally|subsequently|thereafter|as a result|by default|out of the box|initially|at first|to start off|sure enough|of course|hopefully|for now|so far|once more|upon (that|this)|on (load|return)|but) [,] => capitalised=6
    (after|within) (a (moment|second|bit|while|short (wait|delay))|a few seconds|a couple of seconds) [,]
  have_to: |
    (i|we|you|[the] user) [can|should|must|need to|have to]|try to|go ahead and
    (i|we|you|[the] (user|tester|operator)) (will|'ll|shall|then|want to)|[the] (tester|operator)|go and|just go|be sure to|make sure to|remember to|try and|quickly|kindly|proceed to
  again: again|once more|one more time|a second time
  times: |
    <again>|once => capitalised=6
    twice [more|in a row] => times=2
    thrice => times=3
    <number:times> [more] times [in a row]
    <times_in_words> [more] times [in a row]
  times_in_words: |
    two => times=2
    three => times=3
    four => times=4
    five => times=5
    six => times=6
  scene: |
    (in|on|inside|within|under|at|from) <anchor_place:scope> , => cost=3
    <place:scope> , => cost=4
    (in|on|inside|within|under) <anchor_place:scope> => cost=7
    (on|for|with|in|inside) <anchor_place:scope> => cost=9
    <anchor_place:scope> (:|—) => cost=6
  anchor_place: <target:anchor>|<row_place>
  context: |
    [back] (on|in|from|at) [the] <page_called> => do=remark remark=page cost=-1
    (on|in|from|at) [the] <stray:aside> 's <page_called> => do=remark remark=page
    from <named_tab:target> => do=tap
    (on|in|under) [the] <tab_called> , => do=remark remark=page cost=-3
  tab_called: <name> tab
  page_called: |
    <name> (page|screen|view)
    homepage => text=home
  # Words that can stand before any word of the grammar, and change nothing.
  noise: |
    simply|now|also|still|already|immediately|automatically|instantly|briefly|correctly|properly|actually|clearly|directly|really => capitalised=12
    right away|straight away|as expected|as well|too|instead|this time|again|successfully|eventually|finally => capitalised=12
    just|quickly|gently|manually|promptly|duly|indeed|obviously|naturally|currently|initially|by default|for real|at once|by itself|on its own|for a (moment|second)|yet|please|kindly|nicely|accordingly|afterwards|by now|as before|as usual|as you did|once more|once again|like before => capitalised=12
    at all|either|anyway|anyhow|for good|straight off|in turn|right now|at this point|by then|up front => capitalised=12
    within a (few seconds|second|moment)|after a (few seconds|second|moment)|if you need to|if need be => capitalised=12

  # ---- Conditions
  condition: |
    <claim> => do=expect
    <asks:target> => do=expect claim=shown
  asks: |
    ((it|the app|the page|the browser) (asks|prompts) [you]|[you are|you 're] (asked|prompted)) [for confirmation|to confirm|(whether|if) you (are|'re) sure] => kind=dialog
  if: (if|in case|should) <condition:condition> => do=branch
  brief_if: |
    (if|when) <condition:condition> => do=branch brief=yes
    if (there is one|there 's one|any|present|shown|needed|necessary|it is there|it 's there|(it|one) (appears|shows|shows up|pops up|comes up|is shown|is present)) => do=branch brief=yes cost=-3
  whenever: |
    (whenever|any time|each time|every time) <condition:condition> => do=branch standing=yes
    (if <condition:condition> <on_the_way>|<on_the_way> [,] if <condition:condition>) => do=branch standing=yes
  on_the_way: on the way|along the way|at any point|at any time|meanwhile
  otherwise: (otherwise|else|if not|if it (is not|isn't|does not|doesn't)) => do=branch otherwise=yes
  once: |
    (once|after|when|as soon as) <claim> => do=expect wait=yes
    (once|after|when) (it|the page|the list|loading|the spinner) (has loaded|loads|is done|has finished|finishes|ends|is gone|stops) => do=pause cost=-2
  conclusion: |
    [the] (task|test|case) (succeeds|passes|has succeeded|is successful|passed|succeeded)|pass => do=conclude success=yes
    [the] (task|test|case) (fails|has failed|failed)|fail [the (test|case)] => do=conclude success=no

  # ---- What goes on from an action, with whatever joins it
  after_action: |
    [,] (to|in order to|so as to) <purpose:=text> => do=remark remark=purpose cost=2
    \( <gloss:text> \) => do=remark cost=8
    [,] (so [that]|which means) <claim> => do=expect cost=3
    [,] until <claim> => do=expect until=yes cost=3
    [,] so [that] <stray:text> => do=remark remark=purpose cost=6
    → (<literal:target>|<message:target>) [<visible>] => do=expect claim=shown cost=4
    [,] which (opens|brings up|shows|displays) <targets> => do=expect claim=shown
    [,] (to (open|reach|get to|go to|land on)|which [should|will] (opens|open|leads to|lead to|(takes|take|brings|bring) you to|(lands|land) you on)) [the] <page_name:target> (page|screen) => do=expect claim=page
    [,] (and it|which|that|this) [should|will] (opens|open|brings up|bring up|shows|show|displays|reveals|reveal|gives [you]|raises|triggers) <objects> => do=expect claim=shown
    [,] (leaving|giving|showing|revealing) <targets> => do=expect claim=shown cost=3
    [,] <left_alone:=text> => do=remark
  purpose: <purpose_verb> [<gloss:text>]
  purpose_verb: |
    open|close|expand|collapse|show|hide|reveal|see|view|bring|get|go|start|create|add|delete|remove|edit|save|submit|send|confirm|cancel
    dismiss|clear|sort|filter|switch|select|mark|apply|undo|return|leave|finish|continue|log|sign|search|reset|make|turn|enter|focus|toggle
    check|verify|look|try|test|pick|choose|change|set|update|reach|pull|put|move|rename|reopen|restore|acknowledge|proceed|begin|load|trigger|display|list|narrow|bump|increase|decrease|activate|unfold|fold|store|keep|discard|accept|pay|place|complete
    flip|reverse|swap|jump|head|land|access|review|inspect|read|find|fetch|refresh|reload|share|post|publish|order|book|buy|join|subscribe|pin|hold|take|drop|raise|lower|reduce|lock|unlock|stop|pause|resume|play|retry|complete
  nothing_typed: (leave|leaving|with) (everything|all [the] fields|the form|it) (empty|blank|as it is)|without (typing|entering|filling in|changing|selecting) anything
  nothing_typed_aside: "[,] <nothing_typed:=text> => do=remark"
  heading_tag: |
    <action_tag>|(then|also|precondition|pre-condition|setup|前置|前置条件|前提) :
  given: |
    (given [<someone>] (am|is|are|'m|'re)|[<someone>] (start|starting|begin)) (on|at|from) [the] <page_name:target> (page|screen|view) => do=visit cost=-2
  aim: |
    (let 's|let us|time to|we want to|i want to|to|in order to|we 'll|i 'll|for) <chatter:text> (:|—|-)
    (to|in order to) <stray:text> ,
    <stray:text> : => cost=4
  left_alone: |
    (leave|keep|leaving|keeping) <stray:text> (alone|as is|as it is|as they are|unchanged|untouched|(at|on|as) [its|the|their] (default|defaults) [value|values])
    (do not|don't) (touch|change) <stray:text>
    (do not|don't) (tap|click|press|hit|submit|save|send|confirm) [<chatter:text>]
  named_tab: |
    [the] <name> tab => kind=tab
  claim_alone: |
    <claim> => do=expect
  asked: |
    <chatter:aside> ? [if so [,]] => do=branch brief=yes
  action_tag: |
    (action|do|step|steps) :
  nothing_typed_first: |
    <nothing_typed:=text> => do=remark
  going_there: |
    (到|去|进|进入|切到|回到) <named_inside:target> [[那|这] [一] 页|页面|tab|里] => do=tap goal=yes

words:
  # Words that show a phrase to be a description or more of the sentence. Text to type that holds one needs quotes.
  barriers: [a, an, the, and, or, then, but, if, when, until, unless, not, "no", into, in, to, with, without, from, as,
    of, for, some, any, anything, something, nothing, random, valid, invalid, wrong, correct, your, my, his, her, their,
    it, its, this, that, same, again, twice, times, only, each, every, all, is, are, should, digits, characters, letters,
    except, other, both, which]
  # Words that cannot be passed over as an action's purpose, because they ask for something.
  demands: [should, must, shall, verify, expect, ensure, sure, and, then, tap, click, type, press, not, "no", if, unless, twice, times, is, are, shows]
  # Nor can these be passed over as an aside, because they could decide which thing is meant or whether a claim holds.
  qualifiers: [
    never, none, nothing, without, except, only, or, but, all, every, each, both, first, second, third, fourth, fifth, last, top, bottom,
    left, right, above, below, before, after, more, less, fewer, than, one, two, three, four, five, "isn't", "doesn't", "don't", "can't", gone, hidden,
    missing, empty, checked, unchecked, ticked, unticked, selected, unselected, disabled, enabled, greyed, grayed, highlighted, active, inactive, "on", "off",
    crossed, struck, red, green, blue, yellow, orange, grey, gray, other, another, same, different, wrong, next, previous, cheapest, newest, oldest, unread]
  # Before the words sought, these turn them into their opposite: "not saved" does not show "saved".
  negations: [not, "no", never, non, un, "n't"]
  # Earlier in the same sentence, these put the words sought in doubt: "could not be saved" may not show "saved".
  denials: [not, never, cannot, "can't", "couldn't", "wasn't", "isn't", "hasn't", "didn't", failed, unable, without]
  # What makes a message one of error, or of success.
  errors: [error, errors, failed, failure, invalid, incorrect, wrong, required, exception, cannot, unable, denied, not found, must]
  successes: [success, successful, successfully, saved, done, added, created, updated, deleted, sent, submitted, confirmed, completed]
  # Words for a sort of page, which its title need not have.
  page_types: [home, main, start, detail, details, list, edit, form, result, results, previous, landing, index]
  # What a field is that holds a web address.
  addresses: [server, url, address]
  # A value typed in a step that has one of these is a secret before any field has been seen.
  passwords: [password, passwords, passcode, passphrase, passwd, pwd, pin, secret, cvv]
  # A field labelled so sends each character as it is typed.
  real_time: [rtt, real-time, real time, realtime]
  # A short text that starts with one of these says that the page is not ready.
  loading: [loading, please wait, fetching]
  # The buttons that answer a dialog.
  accept: [ok, okay, "yes", confirm, accept, agree, allow, continue, got it, done]
  dismiss: [cancel, "no", close, dismiss, not now, later]
  # In a case file: what introduces its title, and lines that only head a part of it.
  title_keys: [title, test case name, case title, summary, name, case, test, test case, test name, case name, scenario]
  # These start a line at the top of a case, or head a column in a table of cases.
  priority_keys: [priority, level]
  tag_keys: [tags, tag, labels, module]
  data_keys: [data, test data]
  limit_keys: [time limit]
  step_keys: [steps, step, test steps, test step, steps to reproduce, repro steps, procedure, action, actions, step description, description]
  result_keys: [expected, expected result, expected results, expectation, expected outcome]
  id_keys: [id, case id, test id, test case id]
  note_keys: [precondition, preconditions, prerequisites]
  headings: [steps, test steps, procedure, expected, expected result, expected results]
  # Words that seldom belong to a label which the app has not shown.
  verbs: [tap, click, press, fill, type, choose, tick, untick, swipe, scroll, shows, reads, says, appears, should, is, are,
    hit, select, verify, expect, so, which, you, will, shall, must, has, have, was, were, gets, stays, remains, becomes, belongs, holds, still, now, because, while, set, change, land]
  # A model may not take words that have one of these as an action or a remark.
  expecting: [should, must, shall, ought, verify, expect, expected, ensure, assert, make sure, check that, confirm that, shows, appears, is shown, says]
  # A claim that has one of these may be true of what is not on the screen.
  absences: [not, "no", none, nothing, never, neither, nor, without, gone, hidden, absent, missing, empty, disappears, disappear, disappeared, closes,
    closed, removed, deleted, goes away, instead, "isn't", "aren't", "doesn't", "don't", "shouldn't", "can't", cannot, "won't"]
  # What a model may leave out between the pieces of a step.
  joints: [and, then, but, next, finally, also, afterthat]
