# English. docs/phrasebook.md explains the notation. Rules with the same name in several files add up, which is what
# lets one sentence mix languages.
rules:
  clause: |
    [<lead_in>] [<scene>] <action>
    [<lead_in>] [<scene>] [<verify>] <claim> => do=expect
    (expect|i expect|we expect) <targets> <to_be> <outcome> => do=expect
    (<expected_result>|expect|verify|assert) <quoted_target:target> => do=expect claim=shown
    <verify> <scene> <claim> => do=expect
    [<lead_in>] <wait> => do=expect wait=yes
  separator: |
    (,|.|;|!|→|->) [and] [then]
    and [then]|then|after that [,]
  ending: .|!|;|,
  lead_in: (now|next|first|finally|then|please|afterwards) [,]
  scene: (in|on|inside|within) <anchor_place:scope> , => cost=3
  anchor_place: <target:anchor>|<row_place>

  # ---- Actions
  action: |
    <tap> <target:target> [once|again] => do=tap
    (open|expand|go to|switch to|navigate to|follow) <target:target> => do=tap cost=2
    <type> <text> [<into> <target:target>] => do=type
    <quoted:value> (in|into) <target:target> => do=type cost=6
    <type> <into> <target:target> [,|:] <quoted:value> => do=type
    (in|into) <target:target> [,] <type> <text> => do=type
    <type> <target:target> [as|:] <quoted:value> => do=type cost=3
    (fill|fill in|fill out) <target:target> with <text> => do=type replace=yes
    (fill|fill in) <text> <into> <target:target> => do=type replace=yes
    (replace|overwrite) [<contents_of>] <target:target> with <text> => do=type replace=yes
    replace (it|the text|the value|everything) with <text> => do=type replace=yes
    (change|set|update) [<contents_of>] <target:target> to <text> => do=type replace=yes
    (clear|empty|erase) [<contents_of>] <target:target> => do=type replace=yes
    (delete|remove) <contents_of> <target:target> => do=type replace=yes
    <press> [the] <key> [key] [(in|on) <target:target>] => do=press
    <choose> <target:target> => do=choose
    <choose> <target:target> (from|in|for|under|as) <target:from> => do=choose cost=-1
    (tick|check|turn on|switch on|toggle on|enable) <target:target> => do=tick on=yes cost=1
    (untick|uncheck|turn off|switch off|toggle off|disable|deselect|unselect) <target:target> => do=tick on=no
    (turn|switch|toggle) <target:target> on => do=tick on=yes
    (turn|switch|toggle) <target:target> off => do=tick on=no
    (toggle|flip) <target:target> => do=tick
    swipe [<the_page>] <direction> [(on|across|over|in) (<the_page>|<target:target>)] => do=swipe
    swipe <target:target> <direction> => do=swipe
    (drag|move|drag and drop) <target:target> (to|onto|into|on to|over) <target:onto> => do=drag cost=1
    (drag|slide|move) <target:target> [all the way] <direction> [end] => do=drag
    <scroll> [<scrolled>] <direction> [<scrolled_in>] [a bit|a little|once|one page|a page|one screen] => do=scroll
    <scroll> [<scrolled>] [back] [all the way] <end> [(of|in) (<the_page>|<target:within>)] => do=scroll to_end=yes
    <scroll> [<scrolled>] [<direction>] [<scrolled_in>] <until> => do=scroll cost=1
    <scrolled_in> [,] <scroll> [<direction>] <until> => do=scroll
    <scrolled_in> [,] <scroll> <direction> => do=scroll
    <scrolled_in> [,] <scroll> <end> => do=scroll to_end=yes
    swipe up <until> => do=scroll direction=down
    (find|look for) <target:until> => do=scroll
    (accept|confirm) [the] <dialog> => do=answer accept=yes
    (dismiss|cancel|close|decline) [the] <dialog> => do=answer accept=no
    [go|navigate] back [to the previous (page|screen)] => do=back
    return to the previous (page|screen) => do=back
    (press back|press the back key) => do=back key_only=yes
    (reload|refresh) [<the_page>] => do=reload
    (open|go to|visit|navigate to|load|browse to) [the] [page|url|address|link] <address:address> => do=open
    (rotate|turn|switch) [the (screen|phone|device)] to <orientation> [mode] => do=rotate
    (hide|close|dismiss) [the] [soft|on-screen] keyboard => do=hide_keyboard cost=-3
    (press [the] home key on the phone|go to the (launcher|phone's home screen)|(send|put) the app (to|in|into) the background) => do=home cost=-3
    <app_action> <the_app> => do=app cost=-3
    clear (<the_app> ['s] data|the data of <the_app>) => do=app action=clear cost=-3
    install <quoted:argument> => do=app action=install
    grant [the] (<quoted:argument>|<permission>) permission => do=app action=grant
    (wait|pause|sleep) [for] <duration> => do=pause
    wait (for|until) <the_page> (to load|to settle|to finish loading|loads|has loaded|is loaded|has settled) => do=pause
  tap: |
    (tap|click|press|hit|touch|push) [on]
    (double tap|double-tap|double click|double-click) [on] => touch=double_tap
    (long press|long-press|long tap|long-tap|press and hold|tap and hold|touch and hold|hold) [on] => touch=long_press
    hover [over|on] => touch=hover
  type: |
    type [in]|enter|input|write|key in|append
    try (to type|typing|to enter|entering) => attempt=yes
  into: in|into|in to|to|for|as|on
  text: |
    [the text|the value] (<quoted:value>|<value:value>)
    the (password|username|name|email|number|code|keyword|word) <quoted:value> => cost=9
  contents_of: (the text|the value|the content|the contents|everything) (of|in)
  choose: choose|select|pick
  press: press|hit
  key: |
    enter|return => key=Enter
    tab => key=Tab
    escape|esc => key=Escape
    space|spacebar|space bar => key=Space
    backspace => key=Backspace
    delete key|del => key=Delete
    up arrow|arrow up|arrowup|up => key=Up
    down arrow|arrow down|arrowdown|down => key=Down
    left arrow|arrow left|arrowleft|left => key=Left
    right arrow|arrow right|arrowright|right => key=Right
    home key => key=Home
    end key => key=End
    page up|pageup => key=PageUp
    page down|pagedown => key=PageDown
  direction: |
    up|upwards|upward|back up => direction=up
    down|downwards|downward => direction=down
    [to the] [far] left|leftwards => direction=left
    [to the] [far] right|rightwards => direction=right
  scroll: scroll|keep scrolling
  scrolled: <the_page>|<target:within>|<scrolled_in>
  scrolled_in: (in|inside|within|through|on) (<the_page>|<target:within>)
  end: |
    [down] to [the] [very] (bottom|end) => direction=down
    [up] to [the] [very] (top|start|beginning) => direction=up
    to the (far right|right end) => direction=right
    to the (far left|left end) => direction=left
  until: |
    (to|to find|and find|until you (see|find|reach|can see)) <target:until>
    (until|till) <target:until> (<is> <visible>|<is> found|appears|shows|shows up|comes into view)
  the_app: "[the] (app|application) [<quoted:argument>]"
  app_action: |
    launch|start|open|return to|switch back to => action=launch
    stop|force stop|force-stop|kill|quit|close => action=stop
    restart|relaunch|reopen => action=restart
  permission: |
    camera => argument=camera
    microphone => argument=record_audio
    location => argument=access_fine_location
    contacts => argument=read_contacts
    notification|notifications => argument=post_notifications
  orientation: |
    landscape => landscape=yes
    portrait => landscape=no
  duration: |
    <number:duration> <unit>
    <numbered:duration/s> => unit_ms=1000
    <numbered:duration/ms> => unit_ms=1
    (a|one) second => duration=1 unit_ms=1000
  unit: |
    s|sec|secs|second|seconds => unit_ms=1000
    ms|milliseconds => unit_ms=1
    min|minute|minutes => unit_ms=60000
  wait: |
    wait [<limit>] (until|till|for) <claim> [[,] <limit>]
    wait [<limit>] for <targets> [to (appear|show|show up|load|be <visible>)] => claim=shown cost=1
    wait [<limit>] for <targets> to (disappear|vanish|go away|close|be gone) => claim=gone
    wait [<limit>] for <targets> to (be|become) <state>
  limit: |
    [for] (up to|at most) <number:limit> <unit>
    [for] (up to|at most) <numbered:limit/s> => unit_ms=1000

  # ---- Expectations
  verify: |
    (verify|check|assert|ensure|confirm|expect|make sure|validate) [that|:]
    <expected_result>
  expected_result: "(expected|expected result|expectation|result) :"
  quoted_target: <quoted:text>
  to_be: |
    to (be|become)
    (not to|to not) be => not=yes
  outcome: |
    <visible> [<where>] => claim=shown
    gone => claim=gone
    <state>
  claim: |
    [<the_page>|it] <shows> [:] <targets> => claim=shown
    <the_page> <region_place:scope> <shows> <targets> => claim=shown
    [the] <region_place:scope> [corner] [of <the_page>] <shows> <targets> => claim=shown
    <target:subject> <shows> [:] <targets> => claim=shown cost=1
    (<the_page>|<target:subject>) <shows> only <targets> => claim=shown only=yes
    <target:subject> only <shows> <targets> => claim=shown only=yes
    only <targets> <is> (listed|left|<visible>|in the list) [in the list] => claim=shown only=yes
    [you|i|we|[the] user] [can|should] [<adverb>] (see|sees) <targets> [<where>] => claim=shown
    [you|i|we|[the] user] <does_not> (see|sees) <targets> [<where>] => claim=shown
    neither <targets> (<is> <visible>|<appears>) [<where>] => claim=shown not=yes
    no <plural:target> (<is> <visible>|<appears>) [<where>] => claim=shown not=yes
    there <is> <targets> [<where>] => claim=shown cost=1
    (there <is> no|there 's no) <targets> [<where>] => claim=shown not=yes
    no <targets> (<is> <visible>|<appears>) [<where>] => claim=shown not=yes
    <targets> <is> <visible> [<where>] [any more|anymore|again] => claim=shown
    <targets> <appears> [<where>] [any more|anymore|again] => claim=shown
    <targets> <is> <place:scope> => claim=shown cost=2
    <targets> <is> (on <the_page>|there) => claim=shown
    <targets> <is> (absent|hidden|missing|invisible) [<where>] => claim=shown not=yes
    <targets> ((<is>|has been|have been|was|were) (gone|closed|removed|deleted|dismissed)|<disappears>) [from (<the_page>|<anchor_place:scope>)] => claim=gone
    <targets> <is> <state>
    <targets> (can|<does_not>) be (clicked|tapped|pressed) => claim=enabled
    <targets> (has|should have) [the] focus => claim=focused
    [<contents_of>] <target:target> ['s (value|text)|value] <equals> [:] <expected> => claim=reads cost=1
    <contents_of> <target:target> (contains|includes|should contain) <expected> => claim=reads partial=yes
    there <is> <counted> [<where>|left] => claim=count
    (<the_page>|<target:subject>) <shows> <counted> => claim=count
    <counted> (<is> (<visible>|left)|<appears>|remain|remains) [<where>] => claim=count
    <target:target> (<appears>|<is> <visible>) (<how_many> (times|time)|<so_often>) => claim=count
    the (number|count) of <plural:target> [<where>] <equals> <how_many> => claim=count
    <how_many> <ticked_things:target> => claim=count
    [the] <page_name:target> (page|screen) (<is> (<visible>|open|opened)|<appears>) => claim=page cost=-1
    (you are|we are|i am|the app is|[the] user is) on [the] <page_name:target> (page|screen) => claim=page
  page_name: <name>
  the_page: "[the] [current] (page|screen|app)"
  where: on <the_page>|<place:scope>
  adverb: still|now|also|both|all|then|again
  is: |
    (is|are|becomes|become|remains|remain|stays|gets|(should|must|will) [<adverb>] (be|become|remain|stay)) [<adverb>]
    ((is|are) [<adverb>] not|isn't|aren't|(is|are) no longer) => not=yes
    <does_not> be
  does_not: (does|do|should|must|will) (not|no longer)|doesn't|don't|shouldn't|won't|cannot|can't|no longer|never => not=yes
  shows: |
    [<adverb>] <shows_now>
    (should|must|will) [<adverb>] <show>
    is [<adverb>] (showing|displaying)
    <does_not> <show>
    no longer <shows_now> => not=yes
    (shows|displays|contains|has|lists|should <show>) no => not=yes
  shows_now: |
    shows|displays|has|says|reads|lists
    contains|includes|mentions => among_others=yes
  show: |
    show|display|have|say|read|list
    contain|include|mention => among_others=yes
  visible: shown|visible|displayed|present|showing|listed|seen|open|on screen|on display
  appears: |
    [<adverb>] (appears|appear|shows up|pops up|opens|exists|exist|can be seen|has appeared)
    (should|must|will) [<adverb>] (appear|show up|pop up|open|exist|show)
    <does_not> (appear|appears|show|show up|pop up|open|exist|exists)
  disappears: |
    disappears|disappear|vanishes|closes|goes away|has (disappeared|gone|closed)
    (should|must|will) (disappear|vanish|close|go away)
  equals: |
    <is> [exactly|equal to|set to]
    equals|(changes|changed|should change|updates|is updated) to|(stays|remains) at|reads exactly|says exactly|(should|must) equal|(has|should have) [the] (value|text)
    <does_not> (equal|have [the] (value|text))
  expected: <quoted:value>|<label:value>
  state: |
    checked|ticked|on|turned on|switched on => claim=checked
    unchecked|unticked|off|turned off|switched off => claim=checked not=yes
    enabled|clickable|tappable => claim=enabled
    disabled|greyed out|grayed out => claim=enabled not=yes
    empty|blank|cleared => claim=empty
    non-empty|nonempty|filled|filled in => claim=empty not=yes
    selected|active|highlighted => claim=selected capitalised=8
    unselected|deselected|inactive => claim=selected not=yes capitalised=8
    focused => claim=focused
  counted: <how_many> <plural:target>
  how_many: "[<comparison>] <amount>"
  so_often: |
    [only|exactly] once => count=1
    [exactly] twice => count=2
  comparison: |
    exactly|only|just|a total of
    at least|no fewer than|no less than => comparison=at_least
    at most|no more than|up to => comparison=at_most
    more than|over => comparison=more_than
    fewer than|less than => comparison=fewer_than
  amount: |
    <number:count>
    zero|no => count=0
    one|a single => count=1
    two => count=2
    three => count=3
    four => count=4
    five => count=5
    six => count=6
    seven => count=7
    eight => count=8
    nine => count=9
    ten => count=10
  plural: |
    [<tick_state>] [<name>] (<kinds>|<kind>)
    <quoted:text>
    (<kinds>|<kind>) <naming>
  ticked_things: <kinds> (are|is) <tick_state>

  # ---- Targets
  targets: |
    [both] <target:target>
    [both] <target:target> (and|, and|,) <targets> => cost=1
    <target:target> (or|, or|nor) <targets> => cost=1 either=yes
  target: |
    <phrase>
    <phrase> <place:place> [<place:place>]
    <owner:place> <phrase>
    [the] <owner_by_order:place> <phrase>
  owner: |
    [the] <name_only:anchor> 's
    [the] <name_only:anchor> 's (row|line) 's => placement=row_of
  owner_by_order: <ordered_thing:anchor> 's => cost=-1
  ordered_thing: <ordinal> (<row_word>|<thing_word>) => kind=row
  name_only: <name>
  phrase: |
    [the|a|an] <noun>
    the <ordinal> (<noun>|one)
    <ordinal> <kind>
    [the] <ordinal> <thing_word> => kind=row cost=1
    [the] <tick_state> <noun> => cost=2
    [the|a|an] <colour> <noun> => cost=2
    the <content> => kind=text cost=2
    the (<thing_word>|thing|element) => kind=text content=value cost=3
    the (focused|current|active) <field_word> => kind=field focused=yes
    the <region> <noun> => cost=2
    <row_word> [number] <number:ordinal> => kind=row cost=1 capitalised=12
    [the] <name> 's <row_word> => kind=row
    the (row|line) (of|for) <name> => kind=row cost=-1
  noun: |
    <name>
    <name> <kind>
    <kind> => capitalised=6
    <kind> <naming>
    <label:text> bar => kind=field cost=1
    <label:text> sign => kind=icon
    arrow => text=arrow kind=icon
    <kind> <label:text> => cost=3 capitalised=6
    error <quoted:text> => kind=message
  name: <quoted:text>|<label:text>
  naming: |
    [:] <quoted:text>
    (called|named|labelled|labeled|titled|saying|that says|reading|with [the] (text|title|label|placeholder)) <name>
    (containing|that contains|which contains|with) <name> => partial=yes cost=1
  tick_state: |
    checked|ticked => checked=yes
    unchecked|unticked => checked=no
  place: |
    (in|inside|within|on|of|from) <target:anchor>
    for <target:anchor> => placement=row_of
    (in|on|of|for) <row_place> => cost=-2
    (to|on|at) the left [side] of <target:anchor> => placement=left_of cost=-3
    (left of|before|in front of) <target:anchor> => placement=left_of
    (to|on|at) the right [side] of <target:anchor> => placement=right_of cost=-3
    (right of|after) <target:anchor> => placement=right_of
    (above|over) <target:anchor> => placement=above
    (below|under|beneath|underneath) <target:anchor> => placement=below
    between <target:anchor> and <target:other_anchor> => placement=between cost=-2
    (next to|beside|near|by|alongside) <target:anchor> => placement=near
    (at|in|on) [the] <region> [corner|side] [of (<the_page>|<target:anchor>)] => cost=-2
  row_place: |
    the [same] <row_word> (of|for|as) <target:anchor> => placement=row_of
  region_place: <region>
  region: |
    top|upper => region=top
    bottom|lower => region=bottom
    left => region=left
    right => region=right
    top left|top-left|upper left|upper-left => region=top_left
    top right|top-right|upper right|upper-right => region=top_right
    bottom left|bottom-left|lower left|lower-left => region=bottom_left
    bottom right|bottom-right|lower right|lower-right => region=bottom_right
    middle|center|centre => region=center
  ordinal: |
    <counting> => capitalised=6
    last|final => backwards=yes capitalised=6
    <counting> (last|to last|from last|from the end|from the bottom) => backwards=yes
    second-to-last|next-to-last|penultimate => ordinal=2 backwards=yes
  counting: |
    <numbered:ordinal/st>|<numbered:ordinal/nd>|<numbered:ordinal/rd>|<numbered:ordinal/th>
    first => ordinal=1
    second => ordinal=2
    third => ordinal=3
    fourth => ordinal=4
    fifth => ordinal=5
    sixth => ordinal=6
    seventh => ordinal=7
    eighth => ordinal=8
    ninth => ordinal=9
    tenth => ordinal=10
  # What lists are lists of.
  thing_word: song|track|book|topic|product|article|album|video|post|contact|order|message|story|category|suggestion|file|episode|restaurant|shop|review|comment|tile|tag|chip
  content: |
    value|status|state|subtitle|caption|description|summary|setting => content=value
    title|name => content=title
    amount|count|quantity|figure|year|code|dialling code|dialing code|rating|score|version|distance => content=number
    price|cost|fee|total => content=price
    date => content=date
    time|duration => content=time
    percentage|percent => content=percentage
  colour: |
    red => colour=red
    orange => colour=orange
    yellow => colour=yellow
    green => colour=green
    blue => colour=blue
    purple|violet => colour=purple
    pink => colour=pink
    black => colour=black
    grey|gray => colour=grey
    white => colour=white
  row_word: row|line|item|list item|entry|record|result|search result|todo|task
  field_word: "[text|input] (field|box)|input|textbox|textarea|text area|text input|entry field"
  dialog: "[confirm|confirmation|alert|prompt] (dialog|dialogue|modal|popup|pop-up)|alert|prompt|confirmation|confirm"
  kind: |
    text|word|words|label => kind=text
    number => kind=text content=number
    [error|success|warning|validation] message|notice|warning => kind=message
    [error|success] (toast|snackbar) [message] => kind=toast
    [page|screen] (heading|title)|headline => kind=heading
    button => kind=button
    link => kind=link
    tab => kind=tab
    option|menu item|choice => kind=option
    icon|symbol|icon button => kind=icon
    image|picture|photo|logo|thumbnail|cover|avatar|flag|illustration => kind=image
    <field_word> => kind=field
    checkbox|check box|tick box|tickbox => kind=checkbox
    radio|radio button|circle => kind=radio
    switch|toggle|toggle switch => kind=switch
    (dropdown|drop-down|drop down) [list|menu]|select|select box|selector|combo box|picker => kind=select
    slider|seek bar|seekbar => kind=slider
    <row_word> => kind=row
    column|cell => kind=column
    list|results|search results => kind=list
    table|grid => kind=table
    card|panel|section|form|area => kind=card
    <dialog>|sheet => kind=dialog
    navigation|navigation bar|nav bar|navbar|tab bar => kind=navigation
    header|top bar|title bar => kind=header
    footer => kind=footer
  kinds: |
    rows|lines|items|list items|entries|records|results|search results|todos|tasks => kind=row
    buttons => kind=button
    links => kind=link
    tabs => kind=tab
    options => kind=option
    icons => kind=icon
    images|pictures|photos => kind=image
    fields|inputs|text fields => kind=field
    checkboxes|check boxes => kind=checkbox
    radios|radio buttons => kind=radio
    switches|toggles => kind=switch
    cards|panels => kind=card
    dialogs => kind=dialog

words:
  # Words that show a phrase to be a description or more of the sentence. Text to type that holds one needs quotes.
  barriers: [a, an, the, and, or, then, but, if, when, until, unless, not, "no", into, in, to, with, without, from, as,
    of, for, some, any, anything, something, nothing, random, valid, invalid, wrong, correct, your, my, his, her, their,
    it, its, this, that, same, again, twice, times, only, each, every, all, is, are, should, digits, characters, letters]
  # Before the words sought, these turn them into their opposite: "not saved" does not show "saved".
  negations: [not, "no", never, non, un, "n't"]
  # Earlier in the same sentence, these put the words sought in doubt: "could not be saved" may not show "saved".
  denials: [not, never, cannot, "can't", "couldn't", "wasn't", "isn't", "hasn't", "didn't", failed, unable, without]
  # A value typed in a step that has one of these is a secret before any field has been seen.
  passwords: [password, passwords, passcode, passphrase, passwd, pwd, pin, secret, cvv]
  # A field labelled so sends each character as it is typed.
  real_time: [rtt, real-time, real time, realtime]
  # A short text that starts with one of these says that the page is not ready.
  loading: [loading, please wait, fetching]
  # The buttons that answer a dialog.
  accept: [ok, okay, "yes", confirm, accept, agree, allow, continue, got it]
  dismiss: [cancel, "no", close, dismiss, not now, later]
  # In a case file: what introduces its title, and lines that only head a part of it.
  title_keys: [title, name, case, test, test case, test name, case name, scenario]
  headings: [steps, test steps, procedure, expected, expected result, expected results]
