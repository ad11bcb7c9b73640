# mypy: disable-error-code="import-not-found, import-untyped"
"""django-allauth's account pages, in Chinese."""

from django.urls import include, path
from django.views.generic import RedirectView

from .django_hosting import BACKEND, configure, run

configure(
    ["allauth", "allauth.account"],
    ["allauth.account.middleware.AccountMiddleware"],
    LANGUAGE_CODE="zh-hans",
    AUTHENTICATION_BACKENDS=[BACKEND, "allauth.account.auth_backends.AuthenticationBackend"],
    ACCOUNT_SIGNUP_FIELDS=["username*", "email*", "email2*", "password1*", "password2*"],
)
run(
    [
        path("accounts/", include("allauth.urls")),
        path("accounts/profile/", RedirectView.as_view(url="/accounts/email/")),
    ]
)
