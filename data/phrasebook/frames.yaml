# What the tagger's frames mean, in either language. docs/phrasebook.md explains the notation, and
# training/steps/README.md the frames. A role's letter is followed by what each part in that role must be.
rules:
  act: <tagged:act>
  claim: <tagged:claim>
  clause: <tagged:aside>
  # Where the tagger starts a clause, and no separator does.
  tagged_clause: |
    <tagged:act>|<tagged:aside>
    <tagged:claim> => do=expect

  # ---- Parts
  place_part: |
    <place:scope>|<zh_scope:scope>
    <anchor_place:scope> => cost=2
    [on|in|at] (<the_page>|<zh_page> [中|上|里|内]|<named_page> [中|上|里|内]) => cost=-1
  thing_part: |
    <target:target>
    <targets> => cost=2
    <in_turn> => cost=2
  page_part: |
    [the] (<page_called>|<page_kind>|<zh_list_page>|<zh_some_list>|<name> (view|tab))
    [the] <name> => cost=3
  value_part: <text>|<zh_text>|<known:value>
  times_part: <number:times>|<times>|<times_in_words>|one
  counted_part: |
    [the] <plural> [<place:place>]
    <zh_things>
    [<zh_place:place> [的]] (<zh_no_rows>|<zh_typed_noun>)
    [the] <stray:aside> <kinds> => cost=2
    [<zh_measure>] <stray:aside> (<zh_record>|<zh_thing>) => kind=row cost=2
    [<zh_measure>] <common_noun:text> => kind=row cost=4
  shown_value: |
    <name_only:target>
    <targets> => cost=3
  page_or_list: <the_page>|<zh_page>|<target:within>
  some_dialog: |
    [the|this|that|a|这个|那个|该] (<dialog>|<popup_word>|框)|it|它

  # ---- Actions
  act_tap: t <thing_part> [n <times_part>] => do=tap
  act_double: t <target:target> => do=tap touch=double_tap
  act_hold: t <target:target> => do=tap touch=long_press
  act_open: |
    t <thing_part> => do=tap goal=yes
    t ([the] <zh_page_target:target>) => do=visit cost=-2
  act_back: => do=back
  act_return: t <page_part:target> => do=visit back=yes
  act_type: v <value_part> [t <target:target>] => do=type
  act_set: |
    v <value_part> t <target:target> => do=type replace=yes
    v <value_part> => do=type replace=yes again=yes
    v <chosen:target> t <target:from> => do=choose cost=3
  act_clear: |
    t ([<contents_of>] <target:target> [<zh_contents>]) => do=type replace=yes
    => do=type replace=yes
  act_choose: |
    v <thing_part> [t <target:from>] => do=choose
    v <thing_part> p ([in|from|under|for|on] <target:from> [<zh_in>]) => do=choose cost=-1
    t <thing_part> => do=choose cost=2
  act_on: (t <thing_part>|<it:target>) => do=tick on=yes
  act_off: (t <thing_part>|<it:target>) => do=tick on=no
  act_toggle: t <thing_part> => do=tick
  act_search: v <value_part> [t <target:target>] => do=type aim=search replace=yes
  act_add: v <value_part> => do=type aim=add
  act_again: "[v <value_part>] => do=repeat"
  act_do: |
    a (<verb:=verb>|<known_action:verb>) [掉] [t <thing_part>] => do=operate
    a (<verb:=verb>|<known_action:verb>) t (<own_thing>|it) => do=operate
  act_accept: "[t <some_dialog>] => do=answer accept=yes"
  act_dismiss: "[t <some_dialog>] => do=answer accept=no"
  act_enter: "[t <target:target>] => do=press key=Enter"
  act_reload: => do=reload
  act_wait: => do=pause
  act_down: "[t <page_or_list>] => do=scroll direction=down"
  act_up: "[t <page_or_list>] => do=scroll direction=up"
  act_bottom: "[t <page_or_list>] => do=scroll direction=down to_end=yes"
  act_top: "[t <page_or_list>] => do=scroll direction=up to_end=yes"
  act_find: t <target:until> => do=scroll
  act_left: "[t <target:target>] => do=swipe direction=left"
  act_right: "[t <target:target>] => do=swipe direction=right"
  aside_skip: => do=remark

  # ---- Expectations
  claim_shown: t (<targets>|<message:target>|<zh_toast:target>) => claim=shown
  claim_absent: (t <targets>|<it:target>) => claim=shown not=yes
  claim_gone: (t <targets>|<it:target>) => claim=gone
  claim_only: t <targets> => claim=shown only=yes
  claim_is: (t ([<contents_of>] <target:target> [<zh_contents>])|<it:target>) v <expected> => claim=reads
  claim_isnot: (t ([<contents_of>] <target:target> [<zh_contents>])|<it:target>) v <expected> => claim=reads not=yes
  claim_has: (t (<subject>|<the_page>|<zh_page>)|<topic:subject>) v <shown_value> => claim=shown
  claim_lacks: (t (<subject>|<the_page>|<zh_page>)|<topic:subject>) v <shown_value> => claim=shown not=yes among_others=yes
  claim_count: n <amount> (t <counted_part:target>|<any_row:target>) => claim=count
  claim_ticked: (t <targets>|<it:target>) => claim=checked
  claim_unticked: (t <targets>|<it:target>) => claim=checked not=yes
  claim_selected: (t <targets>|<it:target>) => claim=selected
  claim_unselected: (t <targets>|<it:target>) => claim=selected not=yes
  claim_enabled: (t <targets>|<it:target>) => claim=enabled
  claim_disabled: (t <targets>|<it:target>) => claim=enabled not=yes
  claim_empty: (t <targets>|<it:target>) => claim=empty
  claim_filled: (t <targets>|<it:target>) => claim=empty not=yes
  claim_first: (t <target:target>|<it:target>) <top_row:subject> => claim=shown
  claim_last: (t <target:target>|<it:target>) <bottom_row:subject> => claim=shown
  claim_order: t <targets> => claim=shown in_order=yes
  claim_page: t <page_part:target> => claim=page
  claim_stay: t <page_part:target> => claim=page stays=yes
  claim_same: t <target:target> => claim=changes trend=same
  bottom_row: => kind=row backwards=yes

  # ---- The words outside a clause's parts are passed over, so the tagger is not trusted with any that could change a
  # verdict: figures, quotations, names, and these.
  weighty: |
    <negation>|<vanishing>
    only|except|but for|or|either|every|each|all|both|if|unless|whether|otherwise|until|least|most|than|over|about|around|between|by
    first|second|third|last|top|bottom|left|right|above|below|before|after|twice|two|three|four|five|same|other|another
    red|green|blue|yellow|orange|grey|gray|bold|ticked|checked|unticked|unchecked|selected|highlighted|disabled|enabled|empty|blank
    只|仅|除|或|每|所有|全部|如果|若|要是|否则|直到|至少|至多|最多|最少|超过|多于|少于|大于|小于|以上|以下|以内|左右|约|比
    第|首位|最前|最后一|最上|最下|左|右|上方|下方|顶部|底部|两|二|三|四|五|相同|其他|其余|另一
    红|绿|蓝|黄|橙|灰|加粗|勾|选中|高亮|禁用|空
  negation: |
    not|no|never|none|nothing|nowhere|neither|nor|without|isn't|aren't|doesn't|don't|didn't|shouldn't|won't|wasn't|hasn't|haven't|mustn't|can't|cannot
    不|没|未|无|非|别|勿|莫|唔|冇
  vanishing: |
    gone|disappears|disappear|disappeared|vanishes|vanish|vanished|hidden|missing|absent|removed|deleted|closes|closed|dismissed|away|lacks
    消失|隐藏|移除|删除|删掉|关闭|关掉|收起|去掉|缺
  harmless: |
    i|right (away|now)|after (that|this|which|a (moment|second|bit|while))|all right|first of all|by (default|now|itself|then)|as before|nothing (special|fancy)
    不过|不出意外|没问题|没错|差不多|不妨|无误|分别|只要|只需|有空|二话不说|比如|第 <number:aside> 步 (:|，)|(步骤|step) <number:aside>
  some_action: first|last|before|after|over|about|around|by|all|both|each|最后|不管|别忘了|不要忘了|别忘记|全部|don't forget
  allowed_tap: <some_action>
  allowed_open: <some_action>
  allowed_back: <some_action>|before|left|same
  allowed_return: <some_action>
  allowed_type: <some_action>|空白处
  allowed_set: <some_action>
  allowed_clear: <some_action>|empty|blank|nothing|空|删除|删掉|去掉|所有|全部
  allowed_choose: <some_action>|selected|选中|勾
  allowed_on: <some_action>|ticked|checked|enabled|勾|选中
  allowed_off: <some_action>|unticked|unchecked|disabled|勾|选中|禁用|关闭|关掉|去掉|不要|不
  allowed_toggle: <some_action>
  allowed_search: <some_action>
  allowed_add: <some_action>|another|second
  allowed_again: <some_action>|same|another|second|相同
  allowed_do: <some_action>
  allowed_accept: <some_action>
  allowed_dismiss: <some_action>|no|away|关闭|关掉|收起
  allowed_enter: <some_action>|enter|return
  allowed_reload: <some_action>|f5
  allowed_wait: <some_action>|until|直到
  allowed_down: <some_action>|below|下方
  allowed_up: <some_action>|above|上方
  allowed_bottom: <some_action>|bottom|until|底部|最下|直到
  allowed_top: <some_action>|top|until|顶部|最上|最前|直到
  allowed_find: <some_action>|until|below|直到|下方
  allowed_left: <some_action>|left|right to left|左|从右
  allowed_right: <some_action>|right|left to right|右|从左
  allowed_skip: <some_action>|<negation>|other|same|其他|其余|空|empty|blank
  weighty_skip: should|must|shall|verify|expect|expected|ensure|assert|make sure|应|必须|预期|期望|校验|验证|断言|确保
  allowed_shown: both|all|until|left|直到|全部
  allowed_absent: both|all|either|at all|全部
  allowed_gone: both|all|until|left|直到|全部
  allowed_only: only|left|all|nothing (else|but|more)|no (other|others)|只|仅|除|没别的|没有别的|没有其他|无其他
  allowed_is: selected|by default|选中
  allowed_has: both|all|about
  allowed_count: only|left|all|no more|no (less|fewer)|只|仅|不多不少|全部
  allowed_ticked: both|all|ticked|checked|enabled|selected|勾|选中|全部
  allowed_unticked: both|all|ticked|checked|unticked|unchecked|selected|勾|选中|全部
  allowed_selected: selected|highlighted|选中|高亮
  allowed_unselected: selected|highlighted|选中|高亮
  allowed_enabled: both|all|enabled
  allowed_disabled: both|all|disabled|enabled|grey|gray|灰|禁用
  allowed_empty: both|all|empty|blank|left|空|全部
  allowed_filled: both|all|(not|isn't|no longer) [be] (empty|blank)|不 [为|是|再是|再为] 空|非空
  allowed_first: first|top|第一|首位|最前|最上|顶部
  allowed_last: last|bottom|最后一|最下|底部
  allowed_order: above|before|first|second|third|last|top|bottom|上方|最上|最下|第 <number:aside>|by
  allowed_page: over
  allowed_same: same|before|相同
  # One of these may stand in such a clause. A second would turn it round again.
  negating_absent: <negation>|<vanishing>
  negating_gone: <negation>|<vanishing>|消失不见|gone away
  negating_isnot: <negation>|other than
  negating_lacks: <negation>|<vanishing>
  negating_unticked: <negation>|关闭|关掉|去掉
  negating_unselected: <negation>
  negating_disabled: <negation>|灰 [色|掉] [了] [，] (不|无)
  negating_empty: <negation>
  negating_same: <negation>
  negating_stay: <negation>
