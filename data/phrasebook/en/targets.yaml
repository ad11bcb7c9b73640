# English: how things on a screen are named.
rules:
  targets: |
    [both] <target:target>
    <list>
    [the|both] <names> <kinds:each> => cost=1
    [the] [<so_many_total>] <kinds:each> [:|,] <names> => cost=1
    [either] <target:target> (or|, or|nor) <targets> => cost=1 either=yes
  list: "[both] <target:target> (and|, and|,|as well as|plus) (<target:target>|<list>) => cost=1"
  names: <name_only:target> (and|, and|,|/|、|和|与|及|以及) (<name_only:target>|<names>)
  target: |
    <phrase>
    <phrase> [that is|which is|shown|listed|displayed] <place:place> [<place:place>]
    <owner:place> <phrase> [<place:place>]
    [the] <owner_by_order:place> <phrase>
    [the] <known_owner:place> <noun> => cost=5
    <phrase> [<place:place>] <bracket> [<place:place>]
    <described:=aside> \( <named_inside> \) => cost=2
    <phrase> , <place:place> => cost=5
    <phrase> [that is|which is] <place:place> [,] <place:place> <place:place> => cost=3
    [the] <content> <place:place> => kind=text cost=2 capitalised=6
    <owner:place> <content> => kind=text cost=2 capitalised=6
    <phrase> (it reveals|(that|which) (appears|shows up|comes up|slides in|pops up|is revealed))
    [the] <stray:aside> \( <known:text> \) => cost=4
  owner: |
    [the] <name_only:anchor> 's
    [the] <name_only:anchor> 's (row|line) 's => placement=row_of
    the <box:anchor> 's
    <pointer:anchor> 's
    <its:anchor>
  its: its|their|his|her => refers=last
  box: "[<name>] <kind>"
  known_owner: <known_box:anchor>
  known_box: (<known:text>|<quoted:text>) [<kind>]|<dialog> => cost=1
  owner_by_order: <ordered_thing:anchor> 's => cost=-1
  ordered_thing: <ordinal> (<row_word>|<thing_word>) => kind=row
  name_only: <name>
  pointer: |
    it|them|that one|this one => refers=last cost=1
    (that|this|the same|those) (<small_kind>|<kinds>) => refers=last
    (that|this|the same) <thing_word> => refers=last kind=row cost=1
    (that|this) <name> [<kind>] => refers=last cost=4
  phrase: |
    [the|a|an] <noun>
    <pointer>
    [the] <ordinal> (<noun>|one) [from the (top|left)] => cost=1
    the <counting> (<noun>|one) from the (bottom|right|end) => backwards=yes
    <ordinal> <kind>
    [the] <ordinal> (<thing_word>|<row_word>) => kind=row cost=1
    the <ordinal> <common_noun:text> => kind=row cost=3
    [the|a|an] [only] <modifier> <noun> => cost=2
    [the|a|an] <looks> [<colour>] <noun> => cost=1
    the <modifier> one => cost=2
    the [<region>] one => cost=1
    (the|a) <thing_word> (on|in) [the] <ordinal> <row_word> => kind=row cost=-1
    the editor => kind=card focused=yes
    [the] <content> => kind=text cost=6
    the (thing|element) => kind=text content=value cost=3
    the <thing_word> => kind=row cost=3
    the (focused|current|active) <field_word> => kind=field focused=yes
    [the] <region> <noun> => cost=2 capitalised=8
    (all|all the|all of the|every|each|both) (<kinds>|<kind>|<kinds_of_row>) [shown|listed|left] => every=yes capitalised=8
    (all|all the|every|each) [remaining|visible] (<thing_word>|<common_noun:text>) => every=yes kind=row cost=2 capitalised=8
    (all of them|them all|everything) => every=yes kind=row
    <row_word> [number] <number:ordinal> => kind=row cost=1 capitalised=12
    [the] <name> 's <row_word> => kind=row
    (the|a) (<row_word>|<thing_word>) (of|for) <name> => kind=row cost=-1
    [an|any|the] (error|errors|error (message|messages|text)|validation (error|errors|message)) => kind=text content=error cost=-1
    [a|the] (success|confirmation) (message|toast|notice) => kind=text content=success cost=-1
    outside [of] (it|the (<dialog>|<popup_word>))|outside|the (backdrop|overlay|mask|(dimmed|dark|grey|gray|empty|blank) (area|background|space)) => kind=backdrop
    (the|a|an) <stray:aside> <quoted_noun> => cost=2
    (the|a|an) [<colour>] <literal> <common_noun:aside> => cost=4
    the same <noun> => cost=2
    (your|my|our|that|this) <noun> => cost=2
    the (new|newly (added|created)|just added) (<row_word>|<thing_word>|one) <last_typed> => kind=row cost=-1
    the <row_word> (you|we|i) [just] (added|created|typed|entered) <last_typed> => kind=row cost=-1
    [the] <ordinal> <icon_look:=text> => kind=icon
    (the|a) (one|<row_word>|<thing_word>) (called|named|titled|for|that says|marked|with) <name> => kind=row
    the (top|topmost|uppermost) (<row_word>|<thing_word>) => kind=row ordinal=1 cost=-1
    the (bottom|bottommost) (<row_word>|<thing_word>) => kind=row backwards=yes cost=-1
    (the|a) <box_kind> (for|of) <name> => cost=-1
    <what_was_typed> => cost=2
    the (query|search (term|text|query|phrase)|keyword)|搜索词|关键词|关键字|搜索内容 => refers=last kind=field cost=4
    [the] <ordinal> of the [<so_many_total:=aside>] <kinds> => cost=1
    [the] (table|column) (header|head|header row|heading row) <in_a_table:place>|表头 <in_a_table:place> => kind=header cost=-1
  noun: |
    <name>
    <name> <small_kind>
    <small_kind>
    <kind> <naming>
    <name> <content> => cost=4
    <label:text> bar => kind=field cost=1
    <label:text> sign => kind=icon
    <icon_look:=text> [icon|button] => kind=icon
    (circled|round|x-shaped) <label:text> => kind=icon cost=1
    <kind> <label:text> => cost=3 capitalised=6
    <thing_word> (<naming>|<known:text>) => kind=row cost=1 capitalised=8
    error <quoted:text> => kind=message
    <name> <thing_word> => kind=row cost=2
    (<kind>|<thing_word>) (whose (name|title|code|price|status) is|that costs|priced [at]) <name> => cost=2
    body [text] => kind=text content=body
    <name> <part_word> => cost=1
    <thing_word> <amount_written:text> => kind=row cost=3
    <kind> : <label:text> => cost=1
  icon_look: |
    [up|down|left|right|back|dropdown|drop-down] (arrow|chevron|caret)|hamburger [menu]|x|×|cross|plus|minus|pencil|trash can|trash|bin|magnifier|magnifying glass|three dots|gear|cog|bell|heart|star|eye|tick|check mark
    x|✕|✖|close (x|cross)|(three|3) (lines|bars)|kebab [menu]|ellipsis|⋮|⋯|funnel|cart|pen|paper plane|envelope|house|cogwheel|bookmark|flag|lock|padlock|clock|+|−
  name: <quoted:text>|<label:text>
  naming: |
    [:] <quoted:text>
    (called|named|labelled|labeled|titled|headed|saying|that says|reading|marked|with [the] (text|title|label|placeholder|heading|name)) <name>
    (containing|that contains|which contains|with|mentioning) <name> => partial=yes cost=1
  modifier: |
    <tick_state>|<colour>
    selected|highlighted|active|current => selected=yes capitalised=8
    disabled|greyed-out|greyed out|grayed-out => disabled=yes capitalised=8
  # How a thing looks, where that singles nothing out.
  looks: |
    little|small|tiny|big|large|round|circular|floating|new|light|dark|outlined|hollow|filled|resulting => capitalised=8
    wide|narrow|square|grey|bold|main|primary|usual|same|plain|empty-state|inline|top-level|visible|available|corresponding|relevant|matching => capitalised=8
  tone: error|success|warning|validation|confirmation|info
  tick_state: |
    checked|ticked => checked=yes
    unchecked|unticked => checked=no
  place: |
    (in|inside|within|on|of|from) <target:anchor> [that (opens|appears|comes up|pops up)]
    (for|of|on) <target:anchor> => placement=row_of cost=1
    (in|on|of|for|at the (end|start|right end|left end) of) <row_place> => cost=-2
    [<just>] (to|on|at) the left [side] of <target:anchor> => placement=left_of cost=-3
    [<just>] (left of|before|in front of) <target:anchor> => placement=left_of
    [<just>] (to|on|at) the right [side] of <target:anchor> => placement=right_of cost=-3
    [<just>] (right of|after) <target:anchor> => placement=right_of
    [<just>] (above|over) <target:anchor> => placement=above
    [<just>] before <target:anchor> => placement=above cost=2
    [<just>] (below|under|beneath|underneath) <target:anchor> => placement=below
    [<just>] after <target:anchor> => placement=below cost=2
    under <target:anchor> => cost=2
    [<just>] (to|on) <its:anchor> left => placement=left_of
    [<just>] (to|on) <its:anchor> right => placement=right_of
    (below|underneath|beneath) <it:anchor> => placement=below cost=3
    between <target:anchor> and <target:other_anchor> => placement=between cost=-2
    [<just>] (next to|beside|near|by|alongside) <target:anchor> => placement=near
    (at|in|on|near|to) [the] [very|far] <region> [corner|side|end|edge] [(of|in|inside) (<the_page>|<target:anchor>)] => cost=-2
    at the end of <target:anchor> => region=right
    <corner> => cost=2
    (up|down|over|way up|right up|back up) (at|in|on|near) [the] [very|far] <region> [corner|side|end|edge] [of (<the_page>|<target:anchor>)] => cost=-2
    (at|on|to|in) <its:anchor> [very|far] <region> [corner|side|end|edge] => cost=1
    (against|belonging to|that belongs to|attached to|corresponding to|associated with|opposite) <target:anchor> => placement=near cost=1
    (in|on|for) <its:anchor> <row_word> => placement=row_of
    (in|inside|on|from) the <popup_opened:anchor>
    (up|down|over|back) (in|on|at) <target:anchor> => cost=1
    [that is|which is] (shown|displayed|listed) (in|on|for) <target:anchor>
  just: just|right|directly|immediately
  row_place: |
    the [same] <row_word> (of|for|as|with) <target:anchor> => placement=row_of
  region_place: <region>
  region: |
    top|upper|topmost|top-most => region=top
    bottom|lower|bottommost|bottom-most => region=bottom
    left|leftmost|left-most|left-hand => region=left
    right|rightmost|right-most|right-hand => region=right
    middle|center|centre => region=center
    <corner>
  corner: |
    top left|top-left|upper left|upper-left => region=top_left
    top right|top-right|upper right|upper-right => region=top_right
    bottom left|bottom-left|lower left|lower-left => region=bottom_left
    bottom right|bottom-right|lower right|lower-right => region=bottom_right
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
  thing_word: |
    song|track|book|topic|product|article|album|video|post|contact|order|message|story|category|suggestion|file|episode|restaurant|shop|review|comment|tile|tag|chip|user|note|mail|email|person|match|hit
    address|ticket|customer|member|employee|invoice|booking|event|recipe|expense|project|chat|conversation|device|playlist|movie|dish|course|flight|trip|account|job
  content: |
    value|status|state|subtitle|caption|description|summary|setting|type|category => content=value capitalised=8
    title|name => content=title capitalised=8
    amount|count|quantity|figure|year|code|dialling code|dialing code|rating|score|version|distance|badge|counter|number|qty => content=number capitalised=8
    price|cost|fee|total|subtotal|prices|amount => content=price capitalised=8
    date => content=date capitalised=8
    time|duration => content=time capitalised=8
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
  kinds_of_row: rows|lines|items|list items|entries|records|results|search results|todos|tasks|matches|hits|products|orders|users|notes|books
  field_word: "[text|input] (field|box)|input|textbox|textarea|text area|text input|entry field|searchbar"
  dialog: "[confirm|confirmation|alert|prompt] (dialog|dialogue|modal|popup|pop-up) [box|window]|alert|prompt|confirmation|confirm"
  popup_word: |
    [dropdown|drop-down|side|popup|context] menu|dropdown|drop-down|wheel|picker|[action|bottom] sheet|drawer|sidebar|side bar|popover
    side (panel|drawer|nav|navigation|sheet)|off-canvas [panel]|offcanvas [panel]|nav drawer|navigation drawer|overflow menu|options list|date picker|calendar|flyout|overlay
  message_word: message|notice|warning|error|banner|hint|notification|alert|tip
  kind: |
    text|word|words|label|line|paragraph|tag|chip|subtitle|caption => kind=text
    badge|note => kind=text cost=3
    number => kind=text content=number
    [<tone>] (message|notice|warning|banner|hint|notification) => kind=message
    [<tone>] (toast|snackbar) [message] => kind=toast
    [page|screen] (heading|title)|headline|page header => kind=heading
    button|btn|fab|key|action => kind=button
    link => kind=link
    tab|segment|filter => kind=tab
    option|menu item|menu entry|choice|tile|chip|filter => kind=option
    icon|symbol|icon button => kind=icon
    image|picture|photo|logo|thumbnail|cover|avatar|flag|illustration|cover image|artwork => kind=image
    <field_word> => kind=field
    checkbox|check box|tick box|tickbox|box|check mark|tick => kind=checkbox cost=1
    radio|radio button|circle|radio circle => kind=radio
    switch|toggle|toggle switch => kind=switch
    (dropdown|drop-down|drop down) [list|menu]|select|select box|selector|combo box => kind=select
    picker => kind=select cost=1
    slider|seek bar|seekbar => kind=slider
    <row_word> => kind=row
    column|cell => kind=column
    column (header|heading) => kind=text
    list|results|search results|(result|results) list|listing => kind=list
    table|grid => kind=table
    card|panel|section|form|area|group|block|widget => kind=card
    box|note|tile => kind=card cost=1
    <dialog>|sheet => kind=dialog
    <popup_word> => kind=popup cost=1
    navigation|navigation bar|nav bar|navbar|tab bar|bottom (bar|nav|navigation) => kind=navigation
    header|top bar|title bar|toolbar|app bar => kind=header
    footer => kind=footer
    pill|status (pill|tag|label|badge|chip|text)|helper text|help text|small print|sentence|wording|heading text|string|link text => kind=text
    strip|notice bar|alert|callout|flash message|empty state|placeholder text|tooltip => kind=message cost=1
    (floating|action|submit|radio-style|icon|toggle|text|pill) button|floating action button|cta => kind=button cost=1
    (menu|nav|navigation|sidebar|drawer) (link|item|entry|option) => kind=option
    number (field|box|input)|date (field|input) => kind=field cost=3
    accordion|fieldset|pane|summary (box|card|panel)|module|container|tab (pane|panel|content) => kind=card
    data table|datatable|changelist|results table => kind=table
    panel|bubble|balloon|面板 => kind=popup cost=1
  kinds: |
    <kinds_of_row> => kind=row
    buttons|actions => kind=button
    links => kind=link
    tabs|segments => kind=tab
    options|choices => kind=option
    filters|tags|labels|chips|columns|headings|messages|errors => kind=text
    icons => kind=icon
    images|pictures|photos => kind=image
    fields|inputs|text fields|boxes => kind=field
    checkboxes|check boxes|boxes => kind=checkbox
    radios|radio buttons => kind=radio
    switches|toggles => kind=switch
    cards|panels => kind=card
    dialogs => kind=dialog
  small_kind: |
    <kind> => capitalised=8
  described: |
    [the|a|an] [<stray:text>] (<small_kind>|<icon_look>) [<place>]
  named_inside: |
    <known:text>|<quoted:text>
  bracket: |
    \( <pinpoint> [, <pinpoint>] \)
    \( <stray:aside> \) => cost=2
  pinpoint: |
    <place:place>
    [the] <region> [one|corner|side]
    [the] <colour> [one]
    [the] <ordinal> [one]
    <part_of_page:place>
    <looks>|<icon_look:=aside> [icon]|[the] <stray:aside> (icon|button)
    <icon_look:=aside> [icon] <place:place>
  part_of_page: |
    <bar:anchor>
  bar: |
    [the] ((bottom|tab|nav|navigation) bar|(bottom|top) (nav|navigation))|[顶部|底部] (导航|导航栏) => kind=navigation
    [the] (header|top bar|title bar|toolbar) => kind=header
  last_typed: |
    => typed=yes
  quoted_noun: |
    <quoted:text> [<small_kind>]
  part_word: |
    pill|stepper|control|entry|cell|widget|thing|setting|figure|stat|counter|indicator|shortcut|breadcrumb|crumb|accordion|group|value|total|sign => capitalised=8
  popup_opened: |
    (<dialog>|<popup_word>|list|options|panel|window|box|form) (that|which) (opens|appears|comes up|pops up|slides (up|in|out)|drops down|follows) => kind=popup cost=-2
  box_kind: |
    card|panel|tile|section|box => kind=card
  in_a_table: |
    <a_table:anchor>
  a_table: |
    => kind=table
