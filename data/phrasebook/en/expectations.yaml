# English: what can be expected.
rules:
  verify: |
    (verify|check|assert|ensure|confirm|expect|make sure|validate|observe|notice|note|see) [that|:]
    <expected_result>
    (double-check|make certain|be sure|checks|verifies|confirms|expects|it is expected|establish|ascertain) [that|whether|:]
    (check|see) (if|whether)
  expected_result: |
    (expected|expected result|expectation|result|actual|expect) :
    (exp|er|outcome|expected outcome|expected behaviour|expected behavior|verify|check|assert|pass criteria) (:|—|-)
  quoted_target: <quoted:text>
  to_be: |
    to (be|become)
    (not to|to not) be => not=yes
  outcome: |
    <visible> [<where>] => claim=shown
    gone => claim=gone
    <state>
  wait: |
    wait [<limit>] (until|till|for) <claim> [[,] <limit>]
    wait [<limit>] for <targets> [to (appear|show|show up|load|open|come up|pop up|be <visible>)] => claim=shown cost=1
    wait [<limit>] for <targets> to (disappear|vanish|go away|go|close|be gone|fade) => claim=gone
    wait [<limit>] for <targets> to (be|become) <state>
  limit: |
    [for] (up to|at most) <number:limit> <unit>
    [for] (up to|at most) <numbered:limit/s> => unit_ms=1000

  claim: |
    [<the_page>] <shows> [:] <objects> [<where>] => claim=shown
    <named_page> <shows> [:] <objects> => claim=shown
    <the_page> <region_place:scope> <shows> <objects> => claim=shown
    [the] <region_place:scope> [corner] [of <the_page>] <shows> <objects> => claim=shown
    <subject> <shows> [:] <objects> [in it|on it|next to it|beside it] => claim=shown cost=1
    (<the_page>|<subject>) (<shows> (only|just|nothing but)|only <shows>) <targets> => claim=shown only=yes
    (<the_page>|<subject>) <shows> <targets> (only|and nothing else) => claim=shown only=yes
    (<the_page>|<subject>) <shows> <targets> [,] in (that|this) order => claim=shown in_order=yes
    (only|just) <targets> <remains> [<where>] => claim=shown only=yes
    <target:target> <is> the only (one|<row_word>|<thing_word>) [left|listed|shown] [<where>] => claim=shown only=yes
    the only (one|<row_word>|<thing_word>) [left|listed|shown] <is> <target:target> => claim=shown only=yes
    only <targets> <is> (checked|ticked|on|selected) => claim=checked only=yes
    [<someone>] [can|should|will|'ll|'ve|have] (see|sees|get|gets|got) <objects> [<where>] => claim=shown
    [<someone>] <does_not> (see|sees|get) <targets> [<where>] => claim=shown
    neither <targets> (<is> <visible>|<appears>) [<where>] => claim=shown not=yes
    no <plural:target> (<is> <visible>|<appears>) [<where>] => claim=shown not=yes
    (there <is>|there 's) <objects> [<where>] => claim=shown cost=1
    (there <is> no|there 's no) <targets> [<where>] => claim=shown not=yes
    no <targets> [<is> <visible>|<appears>] [<where>] [any more|anymore] => claim=shown not=yes
    <targets> <is> <visible> [<where>] [any more|anymore] => claim=shown
    <targets> <appears> [<where>] [any more|anymore] => claim=shown
    <targets> <is> [back] <place:scope> [any more|anymore] => claim=shown cost=2
    <targets> <is> (on <the_page>|there|back|still up|up) => claim=shown cost=1
    <targets> <is> (absent|hidden|missing|invisible|filtered out|nowhere to be (seen|found)) [<where>] => claim=shown not=yes
    <targets> ((<is>|has been|have been|was|were) (gone|closed|removed|deleted|dismissed)|<disappears>) [from (<the_page>|<anchor_place:scope>)] => claim=gone
    <targets> (<is>|<shows> as) <state>
    <targets> (can|<does_not>) be (clicked|tapped|pressed) => claim=enabled
    <targets> (has|should have) [the] focus => claim=focused
    <message:target> => claim=shown cost=4
    <message:target> <appears> [<where>] => claim=shown
    <announcer:subject> <appears> [<where>] [,] (saying|reading|with [the] (text|message)|that says|and says|:) <name_only:target> => claim=shown cost=-1
    [<contents_of>] <target:target> ['s (value|text)|value] <equals> [:] <expected> => claim=reads cost=1
    <target:target> [has|have|should|should have] (goes|go|gone|changes|change|changed|drops|dropped|rises|risen|moves|switches|switched|flips|flipped|turns|turned|updates|updated) [up|down] from (<quoted:old>|<value:old>) to <expected> => claim=reads cost=1
    <contents_of> <target:target> (contains|includes|should contain) <expected> => claim=reads partial=yes
    <target:target> <is> <amount_compared> <expected> => claim=reads
    <target:target> <changes> => claim=changes cost=2
    no [new] <new_row:target> (<is>|was) (created|added) => claim=changes trend=same cost=-2
    there <is> <counted> [<where>|left] => claim=count
    (<the_page>|<subject>) (<shows>|<is> (down|back|up|back down|reduced|narrowed|filtered) to|(narrows|drops|shrinks|goes|grows) [down|back] to) <counted> [left|in total|in it] => claim=count
    (<the_page>|<subject>) only <shows> <counted> [left] => claim=count
    <counted> (<remains>|<appears>) [<where>] => claim=count
    <counted> [in total|left] => claim=count cost=6
    [<someone>] [can|should] see <counted> [<where>] => claim=count
    <target:target> (<appears>|<is> <visible>) (<how_many> (times|time)|<so_often>) => claim=count
    the (number|count) of <plural:target> [<where>] <equals> <how_many> => claim=count
    <how_many> <ticked_things:target> => claim=count
    both <plural:target> (<is> <visible>|<appears>) [<where>] => claim=count count=2 comparison=at_least
    <target:target> (<is> [listed|shown]|comes|<appears>|sits) (before|above|ahead of) <target:other> => claim=precedes cost=-1
    <target:other> (<is> [listed|shown]|comes|<appears>|sits) (after|below) <target:target> => claim=precedes cost=-1
    <target:target> (<is> [listed]|comes|moves to|<appears>) <rank:subject> => claim=shown cost=-1
    <target:target> <is> (sorted|ordered|listed) [in] <order> [order] => claim=sorted
    (the (list|rows|table|results|items)|they) <is> (sorted|ordered) by <target:target> [,] [in] <order> [order] => claim=sorted
    [the] <page_name:target> (page|screen|view) (<is> (<visible>|open|opened|loaded)|<appears>|loads) => claim=page cost=-1
    (<someone>|the app|the page|it) (<is>|'re|am|land|lands|end up|ends up|should land|arrive|goes|returns|switches|navigates|jumps) [taken|redirected|sent] [back] (on|at|to|in) [the] (<page_name:target> (page|screen|view)|<page_kind:target>) => claim=page
    (<someone>|the app|the page|it) ((<is>|'re|am) still|stay|stays|remain|remains|should stay) on [the] <page_name:target> (page|screen|view) => claim=page stays=yes cost=-2
    <targets> <state> => cost=7
    <target:target> (=|==|:|→) <expected> => claim=reads terse=yes cost=4
    <name_only:target> [now|still] <figure> => claim=reads terse=yes cost=6
    <announcer:subject> [:] <name_only:target> => claim=shown cost=3
    <targets> (<visible>|present|there) [<where>] => claim=shown cost=6
    <targets> (gone|removed|closed|hidden|absent|not (shown|visible|listed|there)) => claim=gone cost=6
    <targets> <is> (cleared|away|out of the list|off the list|dropped) => claim=gone cost=3
    none (for|of them is|named|called|with) <targets> => claim=shown not=yes
    (no sign of|no trace of|no more|there <is> no (more|longer [any|a])) <targets> [<where>] => claim=shown not=yes
    (the list|the table|it) (<shows>|<is>) (nothing|no <kinds_of_row>) <any_row:target> => claim=count count=0
    nothing <is> (listed|left|found) <any_row:target> => claim=count count=0
    all [of the] <amount> <every_one:target> <is> <state>
    all <amount> <plural:target> <is> (there|back|<visible>) [<where>] => claim=count
    the (other|remaining) <amount> (<plural:target>|<any_row:target>) (<remains>|<is> there) => claim=count
    <counted> <is> (there|back|present) [<where>] => claim=count
    (there <is>|there 's) (<comparison> one|one) <plural:target> [<where>|left] => claim=count count=1
    [<someone>] [can|should|will|'ll] (find|have|notice|be shown|be looking at|be greeted (by|with)|be told|end up with|be left with) <objects> [<where>] => claim=shown cost=1
    [<someone>] [can|should|will|'ll] (get|find|have|end up with|be left with) <counted> [<where>|left] => claim=count cost=1
    [<someone>] [can|should|will|'ll] (see|get|find) (only|just) <targets> [<where>] => claim=shown only=yes
    (it|that) (says|reads|should (say|read)) <objects> => claim=shown cost=3
    <target:target> (<is>|<shows> in|<is> shown in) <colour> => claim=shown cost=1
    <target:target> <is> (the one|what <is>) (selected|highlighted|active) => claim=selected
    [the] (selected|active|current|highlighted) (tab|option|one|item|segment|page) <is> <target:target> => claim=selected cost=-2
    (<someone>|the app|the page|it|this|that) (should|will|'ll) (be|land|end up|arrive|go|return|get|take you|bring you) [taken|redirected|sent] [back] (on|at|to|in) [the] (<page_name:target> (page|screen|view)|<page_kind:target>) => claim=page
    (this|that|it|which) (takes|brings|leads|sends|returns) [you|me|us] [back] to [the] (<page_name:target> (page|screen|view)|<page_kind:target>) => claim=page
    (lands|redirected|taken|returns) [back] (on|to) [the] (<page_name:target> (page|screen|view)|<page_kind:target>) => claim=page cost=1
    (<the_page>|<subject>) <shows> neither <targets> => claim=shown not=yes
    <counted> <where> => claim=count cost=6
    [<someone>] ('ve got|have got|have|now have) <counted> [<where>|left] => claim=count
    <target:target> [should|must|will] (come|comes|sit|sits|rank|ranks|be listed) <rank:subject> => claim=shown cost=-1
    <rank:subject> (:|=|is) <literal:target> => claim=shown cost=2
    (<someone>|the app|the page|it|this|that) [should|will|'ll] (land|lands|end up|ends up|arrive|be (taken|sent|redirected)|is redirected|(drop|take|bring|send|put|drops|takes|brings) you) [back] (on|at|to) [the] <page_name:target> => claim=page cost=2
    [<someone>] (is|are|'re|am|should be) back (on|at|in) [the] <page_name:target> => claim=page cost=2
    <targets> (can|<does_not>) be (edited|changed|modified|typed in|typed into) <editable>
    <counted> (<visible>|found|remaining|only) [<where>] => claim=count cost=3
    <target:target> (heads|tops|leads) the (list|table|results) <top_row:subject> => claim=shown cost=-1
    none of the <kinds:=aside> (<is> [tagged|marked|labelled]|shows|says|has|reads) <literal:target> => claim=shown not=yes
    <someone> (<is>|'re) (down to|left with) <targets> => claim=shown only=yes
    <target:target> back to <expected> => claim=reads cost=5
    (that|this|which) (should leave|leaves) [you with] <counted> => claim=count

  # What goes on from an expectation, with whatever joins it.
  after_claim: |
    [,] <goes_on> => do=expect
    (,|and|, and|but|, but) <about_topic> => do=expect cost=-1
    (:|,|—|-|\() [namely] <topic:subject> <several> => do=expect claim=shown cost=2
    (:|—|-) <topic:subject> <target:target> => do=expect claim=shown cost=5
    , <it:subject> <figure_shown:target> => do=expect claim=shown cost=5
  goes_on: |
    <topic:subject> (saying|reading|showing|listing|containing|with|that says|which says|(telling|asking) (you|me) [that]|asking|and says) [:] <objects> [in it|on it] => claim=shown cost=1
    (titled|headed|with the (title|heading)) <name_as_title:target> => claim=shown
    with <target:target> [as|set to|at|of|showing|reading] <expected> => claim=reads cost=4
    with <targets> <state> => cost=1
    <topic:subject> (with|showing|listing|containing) <counted> => claim=count
    <topic:subject> (but|and|with) no <targets> [any more|anymore] => claim=shown not=yes
    <topic:subject> without <targets> => claim=shown not=yes
    ([but|and] not|rather than|instead of) <nothing:target> <expected> => claim=likewise not=yes
    [and|but|while] <targets> (is|are|does|do|should) not|[and|but|while] <targets> (isn't|aren't|doesn't) => claim=likewise not=yes
    [and] (so (is|are|does)|as (is|are)|and neither is|nor is) <targets> => claim=likewise
    <topic:subject> (one of (them|which) is|including|among them|among which is) <targets> => claim=shown
    <it:subject> (priced [at]|costing|marked [as]|tagged [as]|labelled|labeled|dated|worth|along with|together with|with|showing) <objects> => claim=shown cost=2
    <it:subject> with (a|an|the|its) <stray:aside> [of|as|set to|at|reading|showing] <literal:target> => claim=shown cost=4
    (instead of|rather than|in place of|and not|with no) any <kinds_of_row> <any_row:target> => claim=count count=0
    [and] nothing else <any_row:target> => claim=count count=1 cost=4
    (titled|headed|called|named) <name_only:target> => claim=shown cost=2
    with <targets> <place:scope> => claim=shown cost=1
    [and|but] <targets> not => claim=likewise not=yes cost=1
    [and] <targets> too => claim=likewise cost=2
    <it:subject> (which|that) <shows> <objects> => claim=shown
    <topic:subject> (mentioning|naming|announcing|stating|confirming [that]) <objects> => claim=shown cost=1
    <targets> (among|one of|amongst) (them|those) => claim=shown
    <topic:subject> with <literal:target> (filled in|prefilled|pre-filled|entered|typed in) => claim=shown cost=-1
    <it:subject> (which|that) (<is>|shall be) (marked|tagged) [as] <objects> => claim=shown
  about_topic: |
    <topic:subject> [it] <shows> [:] <objects> => claim=shown
    <topic:subject> [it] <shows> <counted> => claim=count
    <it:target> <is> <state>
    <it:target> <equals> <expected> => claim=reads cost=3
    <it:target> (<disappears>|<is> gone) => claim=gone cost=1
    <it:subject> (is (marked|tagged|labelled|flagged) [as]|carries|bears|costs) <objects> => claim=shown
  topic: => refers=topic
  it: => refers=last
  nothing: => kind=text
  name_as_title: <name> => kind=heading

  subject: <target:subject>
  objects: |
    <targets>
    (that|it (was|is|has)|you have) <name_only:target> => cost=2
    (something like|the words|the text|the message|the line|the wording) [:] <name_only:target> => cost=1
  several: <target:target> (and|, and|,) <targets>
  someone: you|i|we|[the] user
  named_page: <page_context:before>
  page_context: "[the] <page_called> => do=remark remark=page cost=1"
  announcer: |
    [a|an|the] [<colour>] [<tone>] (toast|snackbar) [message] => kind=toast
    [a|an|the] [<colour>] [<tone>] <message_word> => kind=message
  message: <announcer> [:] <quoted:text>
  rank: |
    [the] <ordinal> [<row_word>|one] [in the list|in the table] => kind=row
    (at|on|to) [the] top [of the (list|table)]|the top (<row_word>|one) => kind=row ordinal=1
    (at|to) the (bottom|end) of the (list|table) => kind=row backwards=yes
    [the] top (<row_word>|one|entry) => kind=row ordinal=1
    [the] bottom (<row_word>|one|entry) => kind=row backwards=yes
  order: |
    ascending|alphabetical|alphabetically|[from] (low|lowest|cheapest|smallest) (to high|to highest|first)|a to z
    descending|[from] (high|highest|largest) (to low|to lowest|first)|z to a => descending=yes
  new_row: <row_word>|<kinds_of_row>|<thing_word> => kind=row
  changes: |
    (<is>|has|have) (unchanged|the same [as before]|not changed)|(stays|remains|should stay) the same|(does not|doesn't|should not) change => trend=same
    changes|has changed|should change|<is> different => trend=different cost=1
    [should|has] (increases|increase|increased|goes up|go up|rises|grows) [by <value:by>] => trend=up
    [should|has] (decreases|decrease|decreased|goes down|go down|drops|falls) [by <value:by>] => trend=down
  amount_compared: |
    (greater|more|higher|larger) than => comparison=more_than
    (less|lower|smaller) than => comparison=fewer_than
    at least => comparison=at_least
    at most|no more than => comparison=at_most
  page_name: <name>
  the_page: "[the|this] [current|same] (page|screen|app|system|application|site|browser)"
  where: on <the_page>|<place:scope>|anywhere
  adverb: still|now|also|both|all|then|again
  is: |
    (is|are|'s|becomes|become|remains|remain|stays|stay|gets|get|turns|(should|must|will|shall) [<adverb>] (be|become|remain|stay|turn|get)) [<adverb>]
    ((is|are) [<adverb>] not|isn't|aren't|(is|are) no longer) => not=yes
    <does_not> be
    (shall|has to|have to|ought to|needs to|is expected to|are expected to|is supposed to|'ll) [<adverb>] (be|become|remain|stay)|has (become|been)|have (become|been)|should have (become|been)|was|were|ends up|end up|looks|appears|goes|'re
  does_not: (does|do|should|must|will) (not|no longer)|doesn't|don't|shouldn't|won't|cannot|can't|no longer|never => not=yes
  remains: <is> (listed|left|<visible>|in the list|found|returned)|remain|remains|should remain|show|shows|(stay|stays) [listed]|match|matches|come back
  shows: |
    [<adverb>] <shows_now>
    (should|must|will|shall) [<adverb>] <show>
    is [<adverb>] (showing|displaying)
    <does_not> <show>
    no longer <shows_now> => not=yes
    (shows|displays|contains|has|lists|should <show>) no => not=yes
    (shall|has to|ought to|needs to|is expected to|is supposed to|'ll|can) [<adverb>] <show>
    (should|must|will|shall) be (showing|displaying|saying|reading|listing)
    (lacks|omits|is missing|has lost|loses|drops|is without) => not=yes cost=2
    (is|are|should be) (wearing|carrying|bearing|sporting|holding)
  shows_now: |
    shows|displays|has|says|reads|lists|show|say|read|have|holds|states|reports|(tells|asks) (you|me)|asks|offers|gets|carries
    contains|includes|mentions|contain|include|mention => among_others=yes
    presents|indicates|announces|confirms|warns [you]|gains|picks up|gives|bears|features|sports|reveals|echoes|renders|names|keeps|retains|display|flashes|complains|is (titled|headed|labelled|labeled|marked|tagged|captioned)|comes up with|opens with|counts|has gained|has got|totals
    belongs to|greets|credits|cites|refers to|points to|is assigned to|is dated|is priced [at]|costs
  show: |
    show|display|have|say|read|list|hold|offer|get
    contain|include|mention => among_others=yes
    report|state|indicate|present|carry|gain|give|bear|reveal|echo|keep|retain|ask|tell you|warn|confirm|announce|be (titled|labelled|labeled|marked|tagged)
  visible: shown|visible|displayed|present|showing|listed|seen|open|opened|on screen|on display|added|available
  appears: |
    [<adverb>] (appears|appear|shows up|show up|shows|pops up|opens [up]|comes up|comes back|reappears|slides (up|in|out|down|open)|drops down|exists|exist|can be seen|has appeared) [from the (bottom|top|left|right|side)]
    (should|must|will|shall) [<adverb>] (appear|show up|pop up|open|exist|show|come up|come back|slide up)
    <does_not> (appear|appears|show|show up|pop up|open|exist|exists)
    [<adverb>] (turns up|turn up|pops [out]|flashes [up]|comes in|comes into view|unfolds|expands|fades in|loads|is back|returns|emerges|is revealed|are revealed|come up|pop up|open [up]|has (come up|opened|popped up)|slide (in|up|out)|sits)
    (should|must|will|shall) [<adverb>] (turn up|slide (in|out|down)|drop down|unfold|expand|reappear|load|flash up|be revealed|have appeared)
  disappears: |
    disappears|disappear|vanishes|closes|goes away|go away|slides (away|shut)|has (disappeared|gone|closed)
    (should|must|will|shall) (disappear|vanish|close|go away)
    (has|have|should have) (gone away|gone|vanished|disappeared|closed|left)|vanish|close|goes|clears|fades [away|out]|drops (off|out)|slides (out of view|back|off)|collapses|folds (up|away)|dismisses|leaves
    (should|must|will|shall) (go|clear|fade|drop (off|out)|collapse|disappear|vanish|close)
  equals: |
    <is> [exactly|equal to|set to|back to|back at|at|shown as|displayed as|marked [as]|prefilled with|pre-filled with|filled with|(down|up|updated|changed|reset) to]
    equals|(changes|change|changed|updates|update|switches|flips|resets|reverts|returns|defaults|comes|(goes|go|drops|drop|rises|jumps) [up|down|back]) to|turns into|(stays|remains) at
    should (change|update|go [up|down|back]|drop|rise|reset|default) to|reads exactly|says exactly|(should|must) equal|(has|should have) [the] (value|text)|matches|should match|is the same as
    <does_not> (equal|have [the] (value|text))
    (reads|says|shows) as|<is> (labelled|labeled|titled|worth|equal|left at|unchanged at|kept at|recalculated (to|as)|(increased|decreased|reduced|raised|bumped) to)
    [has|have|should|should have|must|will] (gone|dropped|risen|changed|switched|jumped|climbed|fallen|flipped|updated|increased|decreased|climbs|falls|grows|shrinks|increases|decreases|bumps|moves|ticks|flip|switch|jump|climb|fall|increase|decrease|come|adds up|add up|amounts|works out|revert|return) [up|down|back|over] to
    (stands|sits|starts|ends|should (stay|remain|start)) at|(shall|has to) equal
    <is> (pre-populated with|prepopulated with|populated with|untouched at|initially|still at|preset to)|retains|keeps|should (retain|keep)
  expected: |
    <quoted:value>|<label:value>|<what_was_typed>
    (a|an) <label:value> => cost=1
  state: |
    checked|ticked|on|turned on|switched on|toggled on => claim=checked
    unchecked|unticked|off|turned off|switched off|toggled off => claim=checked not=yes
    enabled|clickable|tappable => claim=enabled capitalised=8
    disabled|greyed out|grayed out|greyed-out => claim=enabled not=yes capitalised=8
    empty|blank|cleared|emptied => claim=empty
    non-empty|nonempty|filled|filled in => claim=empty not=yes
    selected|active|highlighted|the (active|selected|current) (one|tab) => claim=selected capitalised=8
    unselected|deselected|inactive => claim=selected not=yes capitalised=8
    focused => claim=focused
    struck through|struck out|crossed out|crossed off => claim=struck
    masked|shown as dots|hidden as dots => claim=masked
    shown in (plain|clear) text|unmasked => claim=masked not=yes
    read-only|read only|readonly => claim=read_only
    ticked off|switched to on|set to on|in the on (position|state) => claim=checked
    set to off|in the off (position|state)|clear => claim=checked not=yes cost=1
    greyed|grayed|dimmed|not clickable|unavailable|inert|locked => claim=enabled not=yes cost=1 capitalised=8
    usable|available|pressable => claim=enabled cost=2 capitalised=8
    chosen|picked|underlined|lit up|current|preselected|pre-selected => claim=selected capitalised=8
    pre-ticked|pre-checked|prechecked => claim=checked
    strikethrough|struck|shown with a (strikethrough|line through it) => claim=struck
    not editable|uneditable => claim=read_only
  counted: <how_many> <plural:target>
  how_many: |
    [<comparison>|all] <amount>
    [<comparison>] [all] the <amount>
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
    eleven => count=11
    twelve => count=12
  plural: |
    [<tick_state>] [<name>] (<kinds>|<kind>)
    <quoted:text>
    (<kinds>|<kind>) <naming>
    [matching] (<kinds_of_row>|<thing_word>|<row_word>) => kind=row cost=1
    <common_noun:text> => kind=row cost=2
  ticked_things: <kinds> (are|is) <tick_state>
  expectation: |
    <expected_result> <objects> [<where>] => do=expect claim=shown cost=3
    <expected_result> (only|just) <targets> => do=expect claim=shown only=yes cost=2
    (expect|look for) <counted> [<where>] => do=expect claim=count
    <stray:aside> should have (stuck|worked|persisted|been (kept|saved)|survived) : <claim> => do=expect
  any_row: |
    => kind=row
  every_one: |
    <plural> => every=yes
  figure: |
    <amount_written:value>
  literal: |
    <quoted:text>|<known:text>|<amount_written:text>
  kinds_of_row: |
    addresses|cards|people|contacts|messages|tickets|articles|posts|files|songs|customers|members|employees|invoices|bookings|events|data rows|table rows|of them
  editable: |
    => claim=read_only not=yes
  top_row: |
    => kind=row ordinal=1
  figure_shown: |
    <amount_written:text>
