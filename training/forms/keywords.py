"""The baseline: a table of keywords, and rows as groups."""

import re

from forms.labels import AXES, Row
from forms.samples import Sample

# The first that matches counts.
VALUES = {
    "password": "pass(word|phrase)|pwd|密码",
    "coupon": "coupon|promo|voucher|invit|referr|优惠|邀请|兑换",
    "postcode": "zip|post(al| ?code)|邮编|邮政",
    "card_code": "cv[vc]|security code|安全码",
    "code": "captcha|verif|otp|验证码|校验码",
    "email": "e-?mail|邮箱|邮件",
    "phone": r"phone|mobile|\btel\b|手机|电话",
    "card_expiry": "expir|有效期",
    "id_number": r"passport|\bid\b|身份证|证件|护照",
    "card": "card n|credit card|卡号",
    "tax_id": r"tax|\bvat\b|税号|识别号",
    "company": "company|organi[sz]ation|公司|单位|抬头",
    "username": "user ?name|login|用户名|账号",
    "given_name": "first ?name|given",
    "family_name": "last ?name|surname|family",
    "name": "name|recipient|姓名|收货人|联系人",
    "url": "url|website|网址|网站",
    "country": "country|国家",
    "city": "city|town|城市",
    "region": "state|province|region|省|地区",
    "address": "address|street|地址",
    "birthday": "birth|生日|出生",
    "date": "date|check-?(in|out)|日期",
    "time": "time|时间",
    "age": r"\bage\b|年龄",
    "quantity": "quantity|qty|数量|人数",
    "amount": "amount|price|金额|价格",
    "search": "search|搜索",
    "number": "number|编号",
    "text": "comment|message|note|descri|备注|留言|描述|评价",
}
BUSINESSES = {
    "discount": "coupon|promo|voucher|discount|points|优惠|折扣|积分|红包",
    "invoice": r"invoice|tax id|\bvat\b|发票|税号|抬头",
    "review": "review|rating|rate|评价|评分|评论",
    "remark": "remark|note|message|备注|留言",
    "product": "product|item|quantity|qty|price|room|check-?(in|out)|[$¥€£]|商品|数量|单价|入住|规格",
    "customer": "name|phone|mobile|mail|address|city|zip|country|password|card|birth"
    "|姓名|手机|电话|邮|地址|密码|证件|收货",
}
SUBMIT = "submit|sign ?(up|in)|log ?in|register|pay|order|book|save|send|next|continue|confirm"
SUBMIT += "|提交|注册|登录|支付|保存|下一步|确[认定]"
INPUTS = ("field", "select", "checkbox", "radio", "switch", "slider")


def first_match(table: dict[str, str], words: str, otherwise: str) -> str:
    return next((name for name, pattern in table.items() if re.search(pattern, words, re.IGNORECASE)), otherwise)


def labels_of(element: Row, labels: set[str]) -> list[str]:
    role, words = element["role"], f"{element.get('label', '')} {element['text']}".strip()
    is_title = role == "heading" or words in labels or len(words) < 16
    is_button = role in ("button", "link", "tab", "icon", "group")
    form = "input" if role in INPUTS else "button" if is_button else "title" if is_title else "hint"
    submits = is_button and re.search(SUBMIT, words, re.IGNORECASE)
    value = first_match(VALUES, f"{words} {element['keywords']}", "title" if role == "field" else "none")
    value = value if role in ("field", "select") else "none"
    calculation = first_match({"amount": r"[$¥€£] ?\d|\d ?元", "quantity": r"^(\d\d?|[-+−])$"}, words, "none")
    operation = "type" if role == "field" else "tap" if form in ("input", "button") else "none"
    return [
        "submit" if submits else first_match(BUSINESSES, words, "none"),
        "none" if role == "image" else form,
        "quantity" if value == "quantity" else calculation,
        first_match({"long_press": "hold|long.press|长按|按住"}, words, operation),
        value,
    ]


def by_keywords(sample: Sample) -> list[list[int]]:
    labels = {element["label"] for element in sample.elements if "label" in element}
    rows: list[list[int]] = []
    for index, element in enumerate(sample.elements):
        last = sample.elements[index - 1]
        middle = (element["box"][1] + element["box"][3]) / 2
        goes_on = index > 0 and (last["box"][1] < middle < last["box"][3] or element.get("label") == last["text"])
        numbers = [names.index(name) for names, name in zip(AXES.values(), labels_of(element, labels), strict=True)]
        rows.append([*numbers, rows[-1][-1] if goes_on else index])
    return rows
