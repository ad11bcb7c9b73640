# English: what can be done.
rules:
  action: |
    <tap> <target:target> => do=tap
    <tap> <in_turn> [in turn|in order|one by one|one after the other] => do=tap cost=1
    <go> <target:target> => do=tap goal=yes cost=2
    (<go>|<choose>) <path> => do=tap
    (go to|open|navigate to|switch to|move to|head to|visit|enter) [the] <page_name:target> (page|screen) => do=visit
    (go back|return|navigate back|back|head back) to [the] (<page_name:target> (page|screen|view)|<page_kind:target>) => do=visit back=yes
    (go back|return|switch back) to <target:target> => do=tap cost=3
    <type> <text> [<into> <target:target>] => do=type
    <type> <text> <into> <target:target> (and|,|, and) <more_typing:after> => do=type
    <quoted:value> (in|into) <target:target> => do=type cost=6
    <type> <into> <target:target> [,|:] <quoted:value> => do=type
    (in|into|for|under) <target:target> [,] <type> <text> => do=type
    (<type>|fill|fill in) <target:target> [as|:|=] <quoted:value> => do=type cost=3
    (<type>|fill|fill in|set|fill out) <field_and_value> [(and|,|, and) <fields_and_values:after>] => cost=2
    (fill|fill in|fill out) <target:target> with <text> [(and|,|, and) <more_filling:after>] => do=type replace=yes
    (fill|fill in) <text> <into> <target:target> => do=type replace=yes
    (replace|overwrite) [<contents_of>] <target:target> with <text> => do=type replace=yes
    (replace|overwrite) (it|the text|the value|everything) with <text> => do=type replace=yes cost=-2
    <change> <setting> [(and|,|, and) <settings:after>]
    (clear|empty|erase|wipe) [out] [<contents_of>] <target:target> => do=type replace=yes
    (clear|empty|wipe|erase) (it|that|this) [out] => do=type replace=yes cost=-2
    (delete|remove) <contents_of> <target:target> => do=type replace=yes
    leave <target:target> (empty|blank) => do=expect claim=empty
    search [for] <text> [(in|using|with|from) <target:target>] => do=type aim=search replace=yes cost=1
    (use <target:target> to search|search <target:target>) for <text> => do=type aim=search replace=yes
    (add|create) [<how_many_new>] [called|named|titled|for|:] <new_values> [<enter_each>] => do=type aim=add cost=4
    <type> <values> <enter_each> => do=type aim=add
    (add|create|enter|do) [<how_many_new>] (<same_way> [with|for|:|,] <values>|<values> <same_way>) => do=repeat
    (repeat [that|this]|do the same|do that again|same again|likewise) with <values> => do=repeat
    (repeat [that|this]|do the same|do that again|same [again]|likewise) (for|on|to) <others> => do=repeat
    repeat (step|steps) <number:first> [(to|through|-|and) <number:last>] => do=repeat
    (repeat [that|this|it]|do (that|it) again) => do=repeat
    <press> [the] <key> [key] [(in|on) (the keyboard|<target:target>)] => do=press
    <choose> <target:target> => do=choose
    <choose> <in_turn> => do=choose cost=1
    <choose> <target:target> (from|in|for|under|as|on) <target:from> => do=choose cost=-1
    (for|under|in|from) <target:from> [,] <choose> <target:target> => do=choose cost=1
    <tick> (<target:target>|<in_turn>) => do=tick cost=1
    (turn|switch|toggle|flip) <target:target> [back] on => do=tick on=yes
    (turn|switch|toggle|flip) <target:target> [back] off => do=tick on=no
    (toggle|flip) <target:target> => do=tick
    mark <target:target> [as] (done|complete|completed|finished) => do=tick on=yes
    swipe [<the_page>] <direction> [(on|across|over|in) (<the_page>|<target:target>)] => do=swipe
    (swipe|slide|flick) <target:target> [to the] <direction> => do=swipe
    (drag|move|drag and drop) <target:target> (to|onto|into|on to|over) <target:onto> => do=drag cost=1
    (drag|slide|move|pull) <target:target> [all the way] [to the] <direction> [end] => do=drag
    (drag|slide|move) <slider:target> (all the way up|[all the way] to [the|its] (max|maximum|end)) => do=drag direction=right
    (drag|slide|move) <slider:target> (all the way down|[all the way] to [the|its] (min|minimum|start)) => do=drag direction=left
    (drag|slide|move) <slider:target> [<direction_aside>] (to|until it (reads|shows|says)) <text> => do=type replace=yes cost=-2
    (swipe|scroll|spin|turn|roll) the <wheel_word> [up or down|up|down] (until <target:target> (sits|is|lands) <in_the_middle>|to <target:target>) => do=choose only_turns=yes
    <scroll> [<scrolled>] <direction> [<scrolled_in>] [a bit|a little|once|one page|a page|one screen] => do=scroll
    (<scroll>|go|swipe) [<scrolled>] [back] [all the way] <end> [(of|in) (<the_page>|<target:within>)] => do=scroll to_end=yes
    <scroll> [<scrolled>] [back] all the way (<direction>) => do=scroll to_end=yes
    <scroll> [<scrolled>] [back] [<direction>] [<scrolled_in>] <until> => do=scroll cost=1
    <scrolled_in> [,] <scroll> [<direction>] <until> => do=scroll
    <scrolled_in> [,] <scroll> <direction> => do=scroll
    <scrolled_in> [,] <scroll> <end> => do=scroll to_end=yes
    swipe (up|down) <until> => do=scroll
    pull [down] to refresh => do=swipe direction=down
    (find|look for|locate|look at) <target:until> => do=scroll
    (accept|confirm|ok) [[the|this|that] <dialog>|it] => do=answer accept=yes
    (dismiss|cancel|close|decline) [the|this|that] (<dialog>|<popup_word>) => do=answer accept=no
    (confirm|close it|dismiss it|cancel|answer|accept|save|submit) <by_means> <target:target> => do=tap
    <verb:=verb> [it|<own_thing>] => do=operate cost=2
    <verb:=verb> <target:target> => do=operate cost=4
    <known_action:verb> <target:target> => do=operate cost=4 verbless=yes
    <verb:=verb> <in_turn> => do=operate cost=5
    <known_action:verb> => do=operate cost=9 verbless=yes
    <operation:after> \( <control:target> \) => do=tap cost=3
    (go|navigate|come|head) back [to the previous (page|screen)]|back => do=back
    return to the previous (page|screen) => do=back
    (press back|press the back key|(press|use|tap|hit) the (browser|system|phone) ['s] back [button]) => do=back key_only=yes
    (reload|refresh) [<the_page>] => do=reload
    (open|go to|visit|navigate to|load|browse to) [the] [page|url|address|link] <address:address> => do=open
    (rotate|turn|switch) [the (screen|phone|device)] to <orientation> [mode] => do=rotate
    (hide|close|dismiss) [the] [soft|on-screen] keyboard => do=hide_keyboard cost=-3
    (press [the] home key on the phone|go to the (launcher|phone's home screen)|(send|put) the app (to|in|into) the background) => do=home cost=-3
    <app_action> <the_app> => do=app cost=-3
    clear (<the_app> ['s] data|the data of <the_app>) => do=app action=clear cost=-3
    install <quoted:argument> => do=app action=install
    grant [the] (<quoted:argument>|<permission>) permission => do=app action=grant
    (wait|pause|sleep) [for] [about] <duration> => do=pause
    wait (for|until) (<the_page>|it|loading) (to load|to settle|to finish [loading]|loads|has loaded|is loaded|has settled|is done|finishes|ends)|wait a (moment|bit) => do=pause
    (remember|note|note down|record|store|save|read) [<contents_of>] <target:target> (as|into|in) <quoted:name> => do=remember
    give <target:target> a (tap|click|press|poke) => do=tap
    (use|try) <target:target> [to <gloss:aside>] => do=tap cost=2
    <operation:after> <by_means> <target:target> => do=tap cost=3
    <operation:after> [,] <by_means> <in_turn> => do=tap cost=4
    <tap> <target:target> (in|into) (it|there) => do=tap cost=4
    (<go>|enter|view|show) [the] <page_name:target> (page|screen|view) => do=visit cost=1
    (view|show|display|see) [only|just] <target:target> [only] => do=tap goal=yes cost=6
    <chatter:aside> (like|as|the way you did) in step <number:first> => do=repeat
    (repeat|redo) [the] (previous|last) step => do=repeat
    (clear|empty|erase|wipe|delete|remove) [out] (what you (typed|entered)|the (text|query|keyword|search term|search text)|your (text|query|search)) => do=type replace=yes cost=-1
    (clear|empty|blank) <target:target> out => do=type replace=yes
    (clear|remove) <box_to_tick:target> => do=tick on=no cost=-2
    (take|remove) the (tick|check|check mark) (off|from) <target:target> => do=tick on=no
    (put|set) a (tick|check|check mark) (in|on|by|next to) <target:target> => do=tick on=yes
    (tick|check) <target:target> off => do=tick on=yes
    (<type>|fill|fill in|fill out|complete) [the] [<stray:aside>] (form|fields|details) (with|:) <fields_and_values>
    (fill in|fill out|fill|set|enter) : <fields_and_values>
    (change|set|make|update|rename|correct|retitle) it [to] <text> => do=type replace=yes again=yes cost=-1
    make <target:target> <quoted:value> => do=type replace=yes cost=2
    give <target:target> (the value|as) <text> => do=type replace=yes
    (name|call|title) it <text> => do=type replace=yes cost=2
    (<type>|use) <text> (as|for) <target:target> => do=type replace=yes cost=1
    (look|hunt|query) (for|up) <quoted:value> (in|using|with) <target:target> => do=type aim=search replace=yes
    (run|do) a search for <text> => do=type aim=search replace=yes
    (spin|roll|turn|scroll|set|dial) <target:from> to (<target:target>|<in_turn>) => do=choose cost=4
    (go with|opt for|settle on) <target:target> => do=choose cost=1
    (sort|filter|order) [<the_page>|the (list|table|results|rows)|it|them] by <target:target> => do=tap goal=yes cost=1
    (swipe|slide|drag) [to the] <direction> on <target:target> => do=swipe cost=1
    (pull|drag|swipe) [<the_page>|the list] down to refresh [it|the list] => do=swipe direction=down
    (glance at|take a look at|have a look at|check out|spot|notice|watch|inspect|review) <target:until> => do=scroll cost=2
    (say yes|agree|answer yes|go ahead) [to it] => do=answer accept=yes cost=1
    (say no|answer no|back out [of it]|think better of it|change your mind) => do=answer accept=no
    (get rid of|shut|exit|leave) [the|this|that] (<dialog>|<popup_word>) => do=answer accept=no
    (go|step|get|pop|navigate) back (one|a) (page|screen|level|step)|go back once|back out|leave the (page|screen) => do=back
    (give it|wait) a (second|sec|moment|few seconds|little)|let it (load|settle|finish)|wait it out|wait for (it|the spinner|loading|the loader) [to (go|end|stop|clear)] => do=pause cost=-1
    (hit|press) f5|(reload|refresh) the (browser|tab|app|site) => do=reload cost=-1
    (sign|log) [back] (in|on) (as|with) [the] [user|username|account] <as_user:before> [,] (with|and|using|/) [the] [password] <as_password:before> => do=operate verb=login cost=-6
    <tap> <described:=aside> [,|:|—] <named_inside:target> => do=tap cost=7
    (close|dismiss|remove|delete|get rid of|shut|open|expand|edit) <anchor_place:scope> (with|using|via|by (tapping|clicking)) (its|the) [<looks>] <noun:target> [(in|on|at) its (corner|right|left|side|right side)] => do=tap cost=1
    (go|jump|move|turn|skip|flip|<tap>) [to] <page_number:target> [of the (list|table|results)] => do=tap cost=-2
    (find|make) your way [back] to <chatter:aside> (like|as) in step <number:first> => do=repeat
    (continue|carry on|move on|go on|keep going) [down] to <target:until> => do=scroll cost=3
    <type> <values> (in turn|in order|one by one|one after another) => do=type in_turn=yes
    (say|answer|reply) [with] <named_inside:target> => do=tap cost=2
    (reopen|re-open) (it|[the|that] <opened_word>)|open (it|[the|that] <opened_word>) (again|back up) => do=repeat reopens=yes cost=-3
    (back out|bail out|get out) [of it] <by_means> <target:target> => do=tap
    (set|fill|fill in) <fields_and_values> => cost=1
    [call|run|调用|执行] <function_call> [[,] (as|into|存为|记为|得到) <new_names>] => cost=-20
    (read|get|take|load) <new_names> from <function_call> => cost=-20
    (从|通过|用) <function_call> [中|里] (读取|获取|得到|取得|取出|取) <new_names> [信息|的值|数据] => cost=-20
    <new_names> = <function_call> => cost=-20
    llm_assert \( <quoted:claim> \) => do=assert cost=-20
  tap: |
    (tap|click|press|hit|touch|push|taps|clicks) [on]
    (double tap|double-tap|double click|double-click) [on] => touch=double_tap
    (long press|long-press|long tap|long-tap|press and hold|tap and hold|touch and hold|hold) [on] => touch=long_press
    hover [over|on] => touch=hover
    (poke|activate|trigger|smash|tapping|clicking|presses|hits|single-click|left-click|tap once|click once) [on]
    (double taps|double-taps|double-clicks) [on] => touch=double_tap
    (hold down|long-presses|keep your finger) [on] => touch=long_press
    (mouse over|move the (mouse|pointer|cursor) (over|to|onto)|point at) => touch=hover
  go: |
    open [up]|expand|go to|go into|switch [over|back] to|navigate to|follow|head to|jump to|move to|flip to|bring up|pull up|drill into|filter by|sort by
    (head|go|hop|pop|move|jump|flip|swing|skip|come|change|cross) [over|across|back|on|straight] (to|into)|pop open|get (to|into)|access|proceed to|browse to|unfold|opens|goes to|navigates to|switches to|reopen|dive into|click into|tap into|tap through to|click through to|open out|drop down
  tick: |
    tick [off]|check [off]|turn on|switch on|toggle on|enable => on=yes
    untick|uncheck|turn off|switch off|toggle off|disable|deselect|unselect => on=no
    ticks|checks|re-tick|recheck|re-enable|flip on|turn back on|switch back on => on=yes
    unticks|unchecks|un-tick|un-check|flip off|deactivate|turn back off => on=no
  in_turn: |
    [both] <target:target> (and|, and|, then|and then|then) (<target:target>|<in_turn>) => cost=2
    <target:target> , (<named_inside:target>|<in_turn>) => cost=2
    <path>
  path: |
    (<target:target>|<crumb:target>) (>|→|›) (<target:target>|<crumb:target>|<path>)
    <target:target> (»|/|-|–|—) (<target:target>|<path>) => cost=4
  page_kind: <list_word:=text>
  list_word: list|home|homepage|results

  # Verbs that stand for a control, which is found by its label or its icon.
  verb: |
    delete|remove|edit|rename|close|dismiss|save|submit|send|cancel|confirm|apply|reset|collapse|share|copy|archive|undo|continue|skip
    log in|log out|sign in|sign out|login|logout|sign up|register|check out|checkout|pay|play|pause|download|approve|reject|like|star|favourite|favorite
    add|create|update|clear|search|next|finish|done|accept|decline|discard|restore|publish|post|upload|refresh|retry|follow|unfollow|pin|unpin|duplicate|export|expand|place the order|proceed|ok
  own_thing: "[the|your|my] (form|changes|change|edit|edits|dialog)"
  operation: <operation_words:=text> => do=remark remark=purpose
  operation_words: |
    (<verb>|open|expand|create|add) [<gloss:text>]
    (get rid of|shut|hide|show|reveal|leave|exit|go back|return|clear|finish|start|back out [of]|sort|filter|bring up|go to|get to|move on|proceed|acknowledge|discard|reopen) [<gloss:text>]
  control: <target>

  # ---- Typing
  type: |
    type [in]|enter|input|write|key in|append|put|types|enters
    retype|re-enter => replace=yes
    try (to type|typing|to enter|entering) => attempt=yes cost=-1
    paste|pop|stick|punch in|tap in|provide|supply|specify|inputs|fills in|start typing|add the text|jot down|put in|write in
    (overtype|correct it to) => replace=yes
  into: in|into|in to|to|for|as|on|under
  text: |
    [the text|the value] (<quoted:value>|<value:value>)
    the (password|username|name|email|number|code|keyword|word) <quoted:value> => cost=9
    <what_was_typed>
    (the|a|an) <stray:aside> <quoted:value> => cost=6
  what_was_typed: |
    (what|the (text|value|one) [that]) [was|you|i|we] [just] (typed|entered) [earlier|before|above] => typed=yes
    the <common_noun:typed_into> [that] [was|you|i|we] [just] (typed|entered) [earlier|before|above] => typed=yes
    the same (text|value|thing) => typed=yes
    (what|the (text|value|one) [that]) [was|you|i|we] [typed|entered|set|given] (in|at|from) step <number:typed_into> => typed=yes
    the (new|updated|edited) (value|text) => typed=yes
    the <common_noun:aside> [that] [was|you|i|we] (typed|entered|set|given) (in|at) step <number:typed_into> => typed=yes
    the same [new] <common_noun:typed_into> => typed=yes cost=1
  more_typing: <text> <into> <target:target> [(and|,|, and) <more_typing:after>] => do=type
  more_filling: <target:target> with <text> [(and|,|, and) <more_filling:after>] => do=type replace=yes
  field_and_value: |
    [the] <field_name:target> [:|=|as] <text> => do=type replace=yes cost=2
    [the] <field_name:target> (to|is|with|→) <text> => do=type replace=yes cost=3
    [the] <name_only:target> (:|=) <text> => do=type replace=yes cost=3
  field_name: <known:text>|<quoted:text>|<field_label:=text>
  field_label: username|user name|password|name|email|title|amount|phone|code
  fields_and_values: |
    <field_and_value> [(and|,|, and|;) <fields_and_values:after>] => cost=-4
    <field_name:target> = <text> [(and|,|, and|;) <fields_and_values:after>] => do=type replace=yes cost=-6
  change: |
    change|set|update|switch|rename|edit|adjust|bump|raise|lower|increase|decrease
    alter|modify|amend|correct|bring|reduce|drop|take|put|changes|sets
  setting: |
    [<contents_of>] <target:target> [back|up|down] to (<text>|<known:value>) => do=type replace=yes
    <target:from> [back] to <chosen:target> => do=choose cost=3
    <target:from> [back] to <target:target> => do=choose cost=14
    [the] <stray:aside> from <named_inside:from> to <chosen:target> => do=choose cost=2
    <target:target> to on => do=tick on=yes
    <target:target> to off => do=tick on=no
    <holds_now:before> to <chosen:target> <it:from> => do=choose cost=1
    <holds_now:before> to (<text>|<known:value>) => do=type replace=yes again=yes cost=-2
  holds_now: <target:target> from <expected> => do=expect claim=reads
  settings: <setting> [(and|,|, and) <settings:after>]
  values: <one_value> [(and|,|, and) <values>]
  one_value: <quoted:value>|<value:value>
  new_values: <quoted:value> [(and|,|, and) <new_values>]
  how_many_new: |
    <so_many_total> [more|new] [<kinds_of_row>]
    (a|an|another) [new] [<row_word>] [one]
  so_many_total: |
    <number:total>
    one => total=1
    two => total=2
    three => total=3
    four => total=4
    five => total=5
  same_way: "[in] the same way|likewise|similarly|like that|like before"
  enter_each: "[,] (pressing|hitting|with|and (press|hit)) enter after each [one]"

  # ---- Keys, scrolling, apps
  slider: |
    [the] [<name>] (slider|range|seek bar) ['s] [knob|handle|thumb] => kind=slider
    the (knob|handle|thumb) => kind=slider
  direction_aside: "[to the] (left|right)|up|down"
  wheel_word: wheel|picker|column
  in_the_middle: in the [highlighted] [middle|centre|center] (row|line)|in the (middle|centre|center)|selected|highlighted
  scroll: scroll|keep scrolling|continue scrolling
  until: |
    (to|to find|and find|until (you|i|we) (see|find|reach|can see|get to|hit)) <target:until>
    (until|till) <target:until> (<is> <visible>|<is> found|appears|shows|shows up|comes into view|<is> in view)
  contents_of: (the text|the value|the content|the contents|everything) (of|in)
  choose: |
    choose|select|pick
    selects|chooses|picks|reselect|re-select|also (select|pick|choose)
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
  scrolled: <the_page>|<target:within>|<scrolled_in>
  scrolled_in: (in|inside|within|through|on) (<the_page>|<target:within>)
  end: |
    [down] to [the] [very] (bottom|end) => direction=down
    [up] to [the] [very] (top|start|beginning) => direction=up
    to the (far right|right end) => direction=right
    to the (far left|left end) => direction=left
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
  bare_action: |
    <path> => do=tap
    <named_control:target> => do=tap
    <known_control:target> => do=tap cost=2
    <field_and_value> [(and|,|, and) <fields_and_values:after>] => cost=6
    <page_number:target> [next] => do=tap
    <thing_named:scope> (>|→|:) <known_action_target:target> => do=tap cost=-3
    <an_icon:target> (once|<times>) => do=tap
  named_control: |
    <name> <tappable> [<bracket>]
  known_control: |
    <known_action:text> [<bracket>]
  tappable: |
    button|btn|按钮 => kind=button
    tab|标签页|页签 => kind=tab
    link|链接 => kind=link
    icon|图标 => kind=icon
  box_to_tick: |
    [the] [<looks>] [<name>] (checkbox|check box|tick box|tick) [<place:place>] => kind=checkbox
  by_means: |
    with|via|using|through|by (tapping|clicking|pressing|hitting|choosing|selecting|using) [on]|by means of|by way of
    from => cost=12
  chosen: |
    <quoted:text>|<known:text>|<value:text>
  others: |
    (<quoted:other>|<label:other>) [(and|,|, and|、|和) <others>]
  as_user: |
    <one_value> <user_field:target> => do=type replace=yes
  as_password: |
    <one_value> <password_field:target> => do=type replace=yes
  user_field: |
    => means=username kind=field
  password_field: |
    => means=password kind=field
  page_number: |
    page [number] <number:text>
  crumb: |
    <kind:=text> => cost=-1
  opened_word: |
    <dialog>|<popup_word>|panel|form|editor|面板|表单
  thing_named: |
    <row_or_card:anchor>
  row_or_card: |
    <name> (card|卡片) => kind=card
    <name> (row|[那|这] [一] 行) => kind=row
    <bar>
  known_action_target: |
    <known_action:text>
  an_icon: |
    <icon_look:=text> => kind=icon
  function_call: |
    (minium_func_call|call) \( <quoted:function> [, <arguments>] [,] \) => do=call
  arguments: |
    (<quoted:argument>|<amount_written:argument>|<constant:=argument>) [, <arguments>]
  constant: |
    true|false|none|null
  new_names: |
    <quoted:name> [[and|,|, and|和|、|与|及] <new_names>]
