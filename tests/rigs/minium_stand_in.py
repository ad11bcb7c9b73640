"""Runs an exported test on a made-up page. Each object is held to the real minium class's members and signatures."""

import runpy
import sys
from types import SimpleNamespace
from unittest import mock

import minium
from minium.miniprogram.base_driver.element import FormElement
from minium.miniprogram.base_driver.page.page import Page
from minium.native.wx_native.basenative import BaseNative

done = []


def like(real):
    return mock.create_autospec(real, instance=True, spec_set=True)


def element(tag, line, left, text=""):
    one = like(FormElement)
    one.inner_text, one.value, one.rect = text, "", {"left": left, "top": line * 50, "width": 90, "height": 30}
    one.attribute.return_value = [None]
    one.input.side_effect = lambda typed: done.append(f"input {typed}")
    one.tap.side_effect = lambda: done.append(f"tap {tag}")
    return tag, one


elements = [
    *(
        element("text", line, 0, text)
        for line, text in enumerate(["Name", "Note", "Terms", "Total", "13 items", "Hello Bob"])
    ),
    element("input", 0, 100),
    element("input", 1, 100),
    element("checkbox", 2, 100),
    element("text", 3, 100, "¥5"),
    element("button", 7, 0, "Save"),
]
page, app, native = like(Page), like(minium.App), like(BaseNative)
page.get_elements.side_effect = lambda selector, text_contains="": [
    one for tag, one in elements if tag in selector.split(", ") and text_contains in one.inner_text
]
page.scroll_y, page.scroll_height = 0, 900
app.get_modals.return_value = app.get_unhandle_modal.return_value = []

exported = runpy.run_path(sys.argv[1])
assert issubclass(exported["TestCase"], minium.MiniTest)


def assert_true(holds, message=None):
    assert holds, message


test = like(minium.MiniTest)
test.page, test.app, test.native = page, app, native
test.assertTrue.side_effect = assert_true
test.fail.side_effect = AssertionError
# Only WeChat's cloud service has this one.
members = {name: getattr(test, name) for name in dir(minium.MiniTest) if not name.startswith("_")}
in_cloud = SimpleNamespace(**members, op_llm_assert=lambda claim: done.append(f"judge {claim}"))
exported["TestCase"].test_greet(in_cloud)
print("; ".join(done))

# The helper's other ways into Minium.
helper = exported["App"](test)
helper.touch({"text": "Save"}, "long_press")
helper.replace({"text": "Name"}, "x")
helper.search()
helper.blur()
helper.scroll(None, "down", True)
helper.reveal({"text": "Save"}, "down")
helper.back()
helper.open("/pages/home")
elements.append(element("switch", 7, 100))
helper.tick({"text": "Save", "kind": "switch"}, True)
app.get_unhandle_modal.return_value = [{"title": "Sure?"}]
helper.answer(True, None)
native.handle_modal.assert_called_once_with("确定")
