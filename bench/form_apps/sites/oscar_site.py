# mypy: disable-error-code="import-not-found, import-untyped"
"""An Oscar shop with one product. /start/PATH puts it in the basket and goes on to /PATH."""

from decimal import Decimal
from typing import Any

import oscar
from django.apps import apps
from django.shortcuts import redirect
from django.urls import include, path
from oscar import defaults

from .django_hosting import BACKEND, configure, run

COUNTRIES = {"CA": "Canada", "CN": "China", "DE": "Germany", "GB": "United Kingdom", "US": "United States"}


def rows(model: str) -> Any:
    return apps.get_model(model).objects


def stock() -> None:
    for code, name in COUNTRIES.items():
        rows("address.Country").create(iso_3166_1_a2=code, name=name, printable_name=name, is_shipping_country=True)
    kind = rows("catalogue.ProductClass").create(name="Kitchen")
    about = "Holds one litre. Safe in a dishwasher."
    product = rows("catalogue.Product").create(title="Glass teapot", description=about, product_class=kind, upc="4711")
    partner = rows("partner.Partner").create(name="Warehouse")
    product.stockrecords.create(partner=partner, partner_sku="4711", price=Decimal("24.50"), num_in_stock=40)


def start(request: Any, then: str) -> Any:
    if request.basket.is_empty:
        request.basket.add_product(rows("catalogue.Product").get())
    return redirect(f"/{then}")


configure(
    [
        "django.contrib.flatpages",
        *(app for app in oscar.INSTALLED_APPS if not app.startswith("django.")),
        "sorl.thumbnail",
    ],
    ["oscar.apps.basket.middleware.BasketMiddleware"],
    [
        "oscar.apps.search.context_processors.search_form",
        "oscar.apps.checkout.context_processors.checkout",
        "oscar.apps.communication.notifications.context_processors.notifications",
        "oscar.core.context_processors.metadata",
    ],
    AUTHENTICATION_BACKENDS=["oscar.apps.customer.auth_backends.EmailBackend", BACKEND],
    HAYSTACK_CONNECTIONS={"default": {"ENGINE": "haystack.backends.simple_backend.SimpleEngine"}},
    **{name: value for name, value in vars(defaults).items() if name.isupper()},
)
run(
    [
        path("start/<path:then>", start),
        path("i18n/", include("django.conf.urls.i18n")),
        path("", include(apps.get_app_config("oscar").urls[0])),
    ],
    stock,
)
