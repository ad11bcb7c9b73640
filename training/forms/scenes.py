"""Which components each kind of form has."""

from collections.abc import Callable

from forms.components import amount, choice, heading, products, rating, slider, tick
from forms.draft import Draft
from forms.fields import fields

Sections = list[list[str]]
_NAME = "name|name|given_name+family_name"
_CARD = "cardholder? card card_expiry+card_code"


def _maybe(d: Draft, probability: float, *rows: str) -> list[str]:
    return list(rows) if d.chance(probability) else []


def _section(d: Draft, business: str, rows: list[str]) -> list[str]:
    return _maybe(d, 0.35 if rows else 0, heading(d, f"section_{business}", business)) + rows


def _place(d: Draft) -> str:
    return (
        "country? region city? address postcode?"
        if d.chinese
        else "address city+postcode region+country|region|country"
    )


def _savings(d: Draft) -> list[str]:
    return (
        _maybe(d, 0.6, *fields(d, "coupon", "discount"))
        + _maybe(d, 0.3, choice(d, "discount", "discount"))
        + _maybe(d, 0.2, tick(d, "discount", "discount"))
    )


def checkout(d: Draft) -> Sections:
    who = d.random.choice(["", f"{_NAME} phone address", "name phone|email", f"{_NAME} {_place(d)}", _CARD])
    goods = _section(d, "product", products(d, "product", d.random.randint(1, 2 if who else 3)))
    sections = [_section(d, "customer", fields(d, who, "customer")), goods]
    d.random.shuffle(sections)
    extras = _maybe(d, 0.35, choice(d, "order")) + _savings(d) + fields(d, "remark?", "remark")
    extras += _maybe(d, 0.25, choice(d, "invoice", "invoice") if d.chance(0.5) else tick(d, "invoice", "invoice"))
    sums = [amount(d, "price_label", "product") for _ in range(d.random.randint(0, 2))]
    return [*sections, extras, sums + _maybe(d, 0.45, amount(d, "saving", "discount"))]


def booking(d: Draft) -> Sections:
    trip = d.random.choice(
        [
            "trip_date+trip_date quantity",
            "trip_city+trip_city trip_date quantity?",
            "trip_date+trip_time quantity",
            "trip_date trip_time",
        ]
    )
    what = (
        _maybe(d, 0.45, *products(d, "booked", 1))
        + fields(d, trip, "product")
        + _maybe(d, 0.5, choice(d, "product", "product"))
    )
    who = fields(d, f"{_NAME} phone|phone+email id_number? age|age|birthday?", "customer")
    rest = fields(d, "remark?", "remark") + _maybe(d, 0.3, *_savings(d))
    return [_section(d, "product", what), _section(d, "customer", who), rest]


def signup(d: Draft) -> Sections:
    kinds = "username|username|given_name+family_name email|phone+email|phone code? password password_again?"
    kinds += " birthday|age|company+tax_id|country+region"
    return [fields(d, kinds, "customer") + fields(d, "coupon?", "discount") + _maybe(d, 0.7, tick(d, "agree"))]


def login(d: Draft) -> Sections:
    kinds = d.random.choice(["username password code?", "username|email|phone password", "phone|phone|email code"])
    return [fields(d, kinds, "customer") + _maybe(d, 0.7, tick(d, d.random.choice(["login", "login", "agree"])))]


def password(d: Draft) -> Sections:
    proof = d.random.choice(["username old_password code?", "phone|email code"])
    return [fields(d, f"{proof} new_password password_again", "customer")]


def address(d: Draft) -> Sections:
    rows = fields(d, f"{_NAME} company? phone {_place(d)}", "customer")
    return [rows + _maybe(d, 0.3, choice(d, "customer", "customer")) + _maybe(d, 0.6, tick(d, "address", "customer"))]


def invoice(d: Draft) -> Sections:
    rows = [choice(d, "invoice", "invoice") for _ in range(d.random.randint(1, 2))]
    rows += fields(
        d, "invoice_heading|invoice_heading|company tax_id address? phone? email? amount|postcode?", "invoice"
    )
    return [
        _section(d, "invoice", rows + _maybe(d, 0.25, tick(d, "invoice", "invoice"))),
        fields(d, "remark?", "remark"),
    ]


def review(d: Draft) -> Sections:
    rows = [rating(d) for _ in range(d.random.randint(1, 3))] + _maybe(d, 0.6, choice(d, "review", "review"))
    rows += fields(d, "comment", "review") + _maybe(d, 0.5, tick(d, "review", "review"))
    return [_maybe(d, 0.5, *products(d, "product", 1)), rows, _maybe(d, 0.3, *fields(d, "name email?", "customer"))]


def contact(d: Draft) -> Sections:
    rows = fields(d, f"{_NAME} email|email+phone|phone company|url?", "customer") + _maybe(d, 0.35, choice(d, "any"))
    return [
        rows + fields(d, "title?") + fields(d, "remark", "remark") + _maybe(d, 0.25, *fields(d, "code", "customer"))
    ]


def profile(d: Draft) -> Sections:
    more = d.random.sample(["username", "email", "phone", "city+country", "region+postcode", "company+tax_id"], 2)
    rows = fields(d, "name|given_name+family_name birthday|age|birthday+age id_number?", "customer")
    rows += _maybe(d, 0.5, choice(d, "customer", "customer")) + fields(d, " ".join(more), "customer")
    return [_section(d, "customer", rows), fields(d, "url? title|text|number?")]


def application(d: Draft) -> Sections:
    """A long sign-up for a job, a course or an event. It has the values that other scenes seldom ask for."""
    who = fields(d, "name|given_name+family_name birthday|age|birthday+age id_number? region+city country?", "customer")
    who += fields(d, "address+postcode?", "customer")
    account = fields(d, "username+password|username+password|phone+code|company+tax_id code?", "customer")
    return [_section(d, "customer", who), account, fields(d, "date+time|time|number|quantity url|amount|url+number")]


def payment(d: Draft) -> Sections:
    more = "id_number phone code|postcode?" if d.chinese else "country+postcode|country+region? email|tax_id|id_number?"
    rows = fields(d, f"{_CARD} {more}", "customer") + _maybe(d, 0.3, tick(d, "address", "customer"))
    return [
        _maybe(d, 0.3, *fields(d, "amount")) + _maybe(d, 0.3, choice(d, "order")),
        rows,
        fields(d, "coupon?", "discount"),
    ]


def edit(d: Draft) -> Sections:
    kinds = [
        "title",
        "title",
        "number",
        "number",
        "number+number",
        "amount",
        "amount",
        "url",
        "url",
        "date",
        "date+time",
        "time",
        "time+time",
        "quantity",
        "text",
    ]
    rows = fields(d, " ".join(d.random.sample(kinds, d.random.randint(2, 5))))
    rows += [choice(d, "any") for _ in range(d.random.randint(0, 2))] + _maybe(d, 0.08, slider(d))
    d.random.shuffle(rows)
    ending = fields(d, "text?") + _maybe(d, 0.2, *fields(d, "remark", "remark")) + _maybe(d, 0.45, tick(d, "any"))
    return [fields(d, "title") + rows + ending]


def search(d: Draft) -> Sections:
    rows = fields(d, "search date+date|amount+amount|title|number?") + _maybe(d, 0.6, choice(d, "any"))
    return [rows + _maybe(d, 0.3, tick(d, "any")), _maybe(d, 0.4, *products(d, "product", 2))]


# By scene: its components, its weight, and the wordings of its submit button.
SCENES: dict[str, tuple[Callable[[Draft], Sections], int, str]] = {
    "checkout": (checkout, 12, "checkout"),
    "booking": (booking, 10, "booking"),
    "signup": (signup, 9, "signup"),
    "login": (login, 7, "login"),
    "password": (password, 3, "password"),
    "address": (address, 6, "any"),
    "invoice": (invoice, 11, "any"),
    "review": (review, 5, "message"),
    "contact": (contact, 5, "message"),
    "profile": (profile, 11, "any"),
    "application": (application, 17, "any"),
    "payment": (payment, 23, "checkout"),
    "edit": (edit, 20, "edit"),
    "search": (search, 5, "search"),
}
