# Each kit's own markup. What a kit leaves out comes from `plain`.
# $a is a part's attributes and marks, and $on is empty or the kit's `active` word. --c is the page's theme colour.
plain:
  css: ""
  active: checked
  form: <form>$body</form>
  panel: <fieldset>$body</fieldset>
  above: <p $a><label $for>$label</label><br>$control$hint</p>
  left: <table $a><tr><td class="lw"><label $for>$label</label></td><td>$control$hint</td></tr></table>
  bare: <p $a>$control$hint</p>
  input: <input $a>
  textarea: <textarea $a>$body</textarea>
  select: <select $a>$body</select>
  checkbox: <label><input type="checkbox" $on $a> $body</label>
  radio: <label><input type="radio" $on $a> $body</label>
  switch: <span class="toggle $on" $a></span>
  primary: <button type="submit" $a>$body</button>
  secondary: <button type="button" $a>$body</button>
  stepper: <span class="spin"><button type="button" $less>−</button><input value="$body" $a><button type="button" $more>+</button></span>
native:
  css: >-
    form>*{margin:14px 0}.f{padding:8px 12px}.f input,.f select{padding:6px 0}
    .f input:not([type=radio],[type=checkbox]),.f textarea,.f select{width:100%;border:0;border-bottom:1px solid #888;
    background:none;font:inherit;font-size:1.1em}.f>label{color:var(--c);font-size:.85em}
    .o .f{position:relative;border:1px solid #888;border-radius:var(--r);margin:18px 0;padding:10px 14px}
    .o .f>label{position:absolute;top:-.8em;background:#fff;padding:0 4px}.o .f :is(input,textarea,select){border:0!important}
    .g .f{background:#eceaf0;border-radius:var(--r);margin:12px 0}.l{display:flex;align-items:center}
    .b{border:0;border-radius:var(--r);padding:11px 20px;font:inherit;color:var(--c);background:none}
    .b.p{background:var(--c);color:#fff}body{font-family:Roboto,sans-serif}
  panel: <div>$body</div>
  above: <div class="f" $a><label $for>$label</label>$control$hint</div>
  left: <div class="f l" $a><div class="lw">$label</div><div class="grow">$control$hint</div></div>
  bare: <div class="f" $a>$control$hint</div>
  primary: <button class="b p" $a>$body</button>
  secondary: <button class="b" $a>$body</button>
bootstrap:
  css: .btn-primary,.form-check-input:checked{background-color:var(--c);border-color:var(--c)}
  panel: <div class="card mb-3"><div class="card-body">$body</div></div>
  above: <div class="mb-3" $a><label class="form-label d-block" $for>$label</label>$control$hint</div>
  left: <div class="row g-2 mb-2" $a><label class="col-4 col-md-3 col-form-label" $for>$label</label><div class="col">$control$hint</div></div>
  bare: <div class="mb-3" $a>$control$hint</div>
  input: <input class="form-control" $a>
  textarea: <textarea class="form-control" $a>$body</textarea>
  select: <select class="form-select" $a>$body</select>
  checkbox: <div class="form-check"><input class="form-check-input" type="checkbox" $on $a><label class="form-check-label">$body</label></div>
  radio: <div class="form-check"><input class="form-check-input" type="radio" $on $a><label class="form-check-label">$body</label></div>
  switch: <div class="form-check form-switch"><input class="form-check-input" type="checkbox" role="switch" $on $a></div>
  primary: <button type="submit" class="btn btn-primary" $a>$body</button>
  secondary: <button type="button" class="btn btn-outline-secondary" $a>$body</button>
bulma:
  css: .button.is-link{background:var(--c)}
  panel: <div class="box">$body</div>
  above: <div class="field" $a><label class="label" $for>$label</label><div class="control">$control</div>$hint</div>
  left: <div class="field is-flex" $a><label class="label lw pt-2" $for>$label</label><div class="control grow">$control$hint</div></div>
  bare: <div class="field" $a><div class="control">$control</div>$hint</div>
  input: <input class="input" $a>
  textarea: <textarea class="textarea" $a>$body</textarea>
  select: <div class="select"><select $a>$body</select></div>
  checkbox: <label class="checkbox"><input type="checkbox" $on $a> $body</label>
  radio: <label class="radio"><input type="radio" $on $a> $body</label>
  primary: <button class="button is-link" $a>$body</button>
  secondary: <button class="button is-light" $a>$body</button>
weui:
  css: body{--weui-BRAND:var(--c)!important;background:#ededed}.weui-cell .weui-select{padding-left:0;height:28px;line-height:28px}.weui-btn{margin:0!important}
  panel: <div class="weui-cells">$body</div>
  above: <div class="weui-cell" $a><div class="weui-cell__bd"><label $for>$label</label><div>$control</div>$hint</div></div>
  left: <div class="weui-cell" $a><div class="weui-cell__hd"><label class="weui-label" $for>$label</label></div><div class="weui-cell__bd">$control$hint</div></div>
  bare: <div class="weui-cell" $a><div class="weui-cell__bd">$control$hint</div></div>
  input: <input class="weui-input" $a>
  textarea: <textarea class="weui-textarea" $a>$body</textarea>
  select: <select class="weui-select" $a>$body</select>
  checkbox: &weui_check <label class="weui-cells_checkbox"><input type="checkbox" class="weui-check" $on><i class="weui-icon-checked" $a></i> $body</label>
  radio: *weui_check
  switch: <input class="weui-switch" type="checkbox" $on $a>
  primary: <a role="button" class="weui-btn weui-btn_primary" href="#" $a>$body</a>
  secondary: <a role="button" class="weui-btn weui-btn_mini weui-btn_default" href="#" $a>$body</a>
vant:
  css: :root:root{--van-primary-color:var(--c)}body{background:#f7f8fa}
  active: --checked
  form: <form class="van-form">$body</form>
  panel: <div class="van-cell-group" style="margin:10px 0">$body</div>
  above: <div class="van-cell van-field van-field--label-top" $a><div class="van-cell__title van-field__label van-field__label--top"><label $for>$label</label></div><div class="van-cell__value van-field__value">$control$hint</div></div>
  left: <div class="van-cell van-field" $a><div class="van-cell__title van-field__label"><label $for>$label</label></div><div class="van-cell__value van-field__value">$control$hint</div></div>
  bare: <div class="van-cell van-field" $a><div class="van-cell__value van-field__value">$control$hint</div></div>
  input: <input class="van-field__control" $a>
  textarea: <textarea class="van-field__control" $a>$body</textarea>
  select: <select class="van-field__control" $a>$body</select>
  checkbox: <div role="checkbox" class="van-checkbox"><div class="van-checkbox__icon van-checkbox__icon--square van-checkbox__icon$on" $a><i class="van-icon van-icon-success"></i></div><span class="van-checkbox__label">$body</span></div>
  radio: <div role="radio" class="van-radio"><div class="van-radio__icon van-radio__icon--round van-radio__icon$on" $a><i class="van-icon van-icon-success"></i></div><span class="van-radio__label">$body</span></div>
  switch: <div role="switch" class="van-switch" $a><div class="van-switch__node"></div></div>
  primary: <button type="submit" class="van-button van-button--primary van-button--normal van-button--round" $a><span class="van-button__text">$body</span></button>
  secondary: <button type="button" class="van-button van-button--default van-button--small" $a><span class="van-button__text">$body</span></button>
  stepper: <div role="group" class="van-stepper"><button type="button" class="van-stepper__minus" $less></button><input class="van-stepper__input" role="spinbutton" value="$body" $a><button type="button" class="van-stepper__plus" $more></button></div>
fomantic:
  css: .ui.primary.button{background:var(--c)}.ui.form .inline.field{display:flex;align-items:baseline}.ui.form .inline.field .grow input:not([type=radio],[type=checkbox]){width:100%}.ui.form .spin input{width:52px!important}
  form: <form class="ui form">$body</form>
  panel: <div class="ui segment">$body</div>
  above: <div class="field" $a><label $for>$label</label>$control$hint</div>
  left: <div class="inline field" $a><label class="lw" $for>$label</label><div class="grow">$control$hint</div></div>
  bare: <div class="field" $a>$control$hint</div>
  checkbox: <div class="ui checkbox"><input type="checkbox" $on $a><label>$body</label></div>
  radio: <div class="ui radio checkbox"><input type="radio" $on $a><label>$body</label></div>
  primary: <button class="ui primary button" $a>$body</button>
  secondary: <div class="ui basic button" tabindex="0" $a>$body</div>
pure:
  css: .pure-button-primary{background:var(--c)}.pure-control-group{margin:10px 0}
  form: <form class="pure-form">$body</form>
  panel: <fieldset>$body</fieldset>
  above: <div class="pure-control-group pure-form-stacked" $a><label $for>$label</label>$control$hint</div>
  left: <div class="pure-control-group line" $a><label class="lw" $for>$label</label><div class="grow">$control$hint</div></div>
  bare: <div class="pure-control-group" $a>$control$hint</div>
  input: <input class="pure-input-1" $a>
  textarea: <textarea class="pure-input-1" $a>$body</textarea>
  primary: <button type="submit" class="pure-button pure-button-primary" $a>$body</button>
  secondary: <button type="button" class="pure-button" $a>$body</button>
pico:
  css: :root:root{--pico-primary-background:var(--c);--pico-primary-border:var(--c);font-size:15px}input,select,textarea,button{margin-bottom:0!important}button[type=submit]{width:auto}form [data-group]:has(>label){margin-bottom:12px}
  panel: <article>$body</article>
  above: <div $a><label $for>$label</label>$control$hint</div>
  left: <div class="line" $a><label class="lw" $for>$label</label><div class="grow">$control$hint</div></div>
  switch: <input type="checkbox" role="switch" $on $a>
  secondary: <button type="button" class="secondary outline" $a>$body</button>
mdui:
  css: .mdui-color-theme{background:var(--c)!important;color:#fff!important}.mdui-textfield{overflow:visible}.mdui-textfield-label{width:auto;transform:none;font-size:13px}
  panel: <div class="mdui-card mdui-p-a-2 mdui-m-y-2">$body</div>
  above: <div class="mdui-textfield" $a><label class="mdui-textfield-label" $for>$label</label>$control$hint</div>
  left: <div class="mdui-valign mdui-m-y-1" $a><label class="lw" $for>$label</label><div class="grow">$control$hint</div></div>
  bare: <div class="mdui-textfield" $a>$control$hint</div>
  input: <input class="mdui-textfield-input" $a>
  textarea: <textarea class="mdui-textfield-input" $a>$body</textarea>
  select: <select class="mdui-select" $a>$body</select>
  checkbox: <label class="mdui-checkbox"><input type="checkbox" $on><i class="mdui-checkbox-icon" $a></i>$body</label>
  radio: <label class="mdui-radio"><input type="radio" $on><i class="mdui-radio-icon" $a></i>$body</label>
  switch: <label class="mdui-switch" $a><input type="checkbox" $on><i class="mdui-switch-icon"></i></label>
  primary: <button class="mdui-btn mdui-btn-raised mdui-color-theme" $a>$body</button>
  secondary: <button class="mdui-btn" $a>$body</button>
element:
  css: :root:root{--el-color-primary:var(--c)}body{font-family:sans-serif}.el-form-item__content>*{width:100%}.el-form-item--label-top{display:block}
  active: is-checked
  form: <form class="el-form">$body</form>
  panel: <div class="el-card is-always-shadow" style="margin:12px 0"><div class="el-card__body">$body</div></div>
  above: <div class="el-form-item el-form-item--label-top" $a><label class="el-form-item__label" $for>$label</label><div class="el-form-item__content">$control$hint</div></div>
  left: <div class="el-form-item" $a><label class="el-form-item__label lw" style="height:auto;line-height:1.2;padding-top:8px" $for>$label</label><div class="el-form-item__content">$control$hint</div></div>
  bare: <div class="el-form-item" $a><div class="el-form-item__content">$control$hint</div></div>
  input: <div class="el-input"><div class="el-input__wrapper" $marks><input class="el-input__inner" $a></div></div>
  textarea: <div class="el-textarea"><textarea class="el-textarea__inner" $a>$body</textarea></div>
  select: <select class="el-select__wrapper" style="border:0;width:100%" $a>$body</select>
  checkbox: <label class="el-checkbox $on"><span class="el-checkbox__input $on"><input class="el-checkbox__original" type="checkbox"><span class="el-checkbox__inner" $a></span></span><span class="el-checkbox__label">$body</span></label>
  radio: <label class="el-radio $on"><span class="el-radio__input $on"><input class="el-radio__original" type="radio"><span class="el-radio__inner" $a></span></span><span class="el-radio__label">$body</span></label>
  switch: <div class="el-switch $on"><span class="el-switch__core" $a><div class="el-switch__action"></div></span></div>
  primary: <button type="button" class="el-button el-button--primary" $a><span>$body</span></button>
  secondary: <button type="button" class="el-button" $a><span>$body</span></button>
spectre:
  css: .btn.btn-primary{background:var(--c);border-color:var(--c)}
  panel: <div class="card my-2"><div class="card-body">$body</div></div>
  above: <div class="form-group" $a><label class="form-label" $for>$label</label>$control$hint</div>
  left: <div class="form-group d-flex" $a><div class="col-4"><label class="form-label" $for>$label</label></div><div class="col-8">$control$hint</div></div>
  bare: <div class="form-group" $a>$control$hint</div>
  input: <input class="form-input" $a>
  textarea: <textarea class="form-input" $a>$body</textarea>
  select: <select class="form-select" $a>$body</select>
  checkbox: <label class="form-checkbox"><input type="checkbox" $on><i class="form-icon" $a></i> $body</label>
  radio: <label class="form-radio"><input type="radio" $on><i class="form-icon" $a></i> $body</label>
  switch: <label class="form-switch"><input type="checkbox" $on><i class="form-icon" $a></i></label>
  primary: <button class="btn btn-primary" $a>$body</button>
  secondary: <button class="btn" $a>$body</button>
uikit:
  css: .uk-button-primary{background:var(--c)}.uk-button{padding:0 16px}
  panel: <div class="uk-card uk-card-default uk-padding-small uk-margin">$body</div>
  above: <div class="uk-margin-small" $a><label class="uk-form-label" $for>$label</label><div class="uk-form-controls">$control$hint</div></div>
  left: <div class="uk-margin-small uk-flex uk-flex-middle" $a><label class="uk-form-label lw" $for>$label</label><div class="uk-form-controls grow">$control$hint</div></div>
  bare: <div class="uk-margin" $a>$control$hint</div>
  input: <input class="uk-input" $a>
  textarea: <textarea class="uk-textarea" $a>$body</textarea>
  select: <select class="uk-select" $a>$body</select>
  checkbox: <label><input class="uk-checkbox" type="checkbox" $on $a> $body</label>
  radio: <label><input class="uk-radio" type="radio" $on $a> $body</label>
  primary: <button class="uk-button uk-button-primary" $a>$body</button>
  secondary: <button class="uk-button uk-button-default" $a>$body</button>
layui:
  css: .layui-btn:not(.layui-btn-primary){background:var(--c)}.layui-form select{display:block}
  active: layui-form-checked
  form: <form class="layui-form">$body</form>
  panel: <div class="layui-card"><div class="layui-card-body">$body</div></div>
  above: <div class="layui-form-item" $a><label $for>$label</label><div>$control$hint</div></div>
  left: <div class="layui-form-item" $a><label class="layui-form-label" style="box-sizing:content-box" $for>$label</label><div class="layui-input-block">$control$hint</div></div>
  bare: <div class="layui-form-item" $a>$control$hint</div>
  input: <input class="layui-input" $a>
  textarea: <textarea class="layui-textarea" $a>$body</textarea>
  select: <select class="layui-input" $a>$body</select>
  checkbox: <div class="layui-unselect layui-form-checkbox $on" lay-skin="primary"><div>$body</div><i class="layui-icon layui-icon-ok" $a></i></div>
  radio: <div class="layui-unselect layui-form-radio"><i class="layui-icon layui-icon-circle" $a></i><div>$body</div></div>
  switch: <div class="layui-unselect layui-form-switch" $a><i></i></div>
  primary: <button class="layui-btn" $a>$body</button>
  secondary: <button class="layui-btn layui-btn-primary" $a>$body</button>
