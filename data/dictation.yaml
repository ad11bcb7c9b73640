# How recorded steps are worded. {0} is the target, and {1} a text.
en:
  tap: Tap {0}
  tick: Tick {0}
  untick: Untick {0}
  type: Fill in {0} with {1}
  clear: Clear {0}
  choose: Choose {1} from {0}
  enter: Press Enter
  back: Go back
  scroll_down: Scroll down
  scroll_up: Scroll up
  shows: The page shows {1}
  holds: Check that {0} is {1}
  checked: Check that {0} is checked
  unchecked: Check that {0} is not checked
  empty: Check that {0} is empty
  filled: Check that {0} is not empty
zh:
  tap: 点击{0}
  tick: 勾选{0}
  untick: 取消勾选{0}
  type: 把{0}改为{1}
  clear: 清空{0}
  choose: 在{0}中选择{1}
  enter: 按回车键
  back: 返回上一页
  scroll_down: 向下滑动
  scroll_up: 向上滑动
  shows: 页面显示{1}
  holds: "{0}的值为{1}"
  checked: "{0}已勾选"
  unchecked: "{0}未勾选"
  empty: "{0}为空"
  filled: "{0}不为空"
  # The parts of a target. A language without them words it as a reading does.
  ordinal: 第{1}个{0}
  place.row_of: "{1}所在行的{0}"
  place.left_of: "{1}左边的{0}"
  place.right_of: "{1}右边的{0}"
  place.above: "{1}上面的{0}"
  place.below: "{1}下面的{0}"
  kind.button: 按钮
  kind.link: 链接
  kind.tab: 标签页
  kind.option: 选项
  kind.icon: 图标
  kind.image: 图片
  kind.field: 输入框
  kind.checkbox: 复选框
  kind.radio: 单选框
  kind.switch: 开关
  kind.select: 下拉框
  kind.slider: 滑块
  kind.text: 文字
  kind.card: 卡片
