# mypy: disable-error-code="import-not-found, import-untyped"
"""Wagtail's admin, in Chinese."""

from django.urls import include, path

from .django_hosting import configure, run

PARTS = ["contrib.redirects", "contrib.search_promotions", "sites", "users", "documents", "images", "search", "admin"]

configure(
    [*(f"wagtail.{part}" for part in PARTS), "wagtail", "modelcluster", "taggit", "django_filters"],
    LANGUAGE_CODE="zh-hans",
    WAGTAIL_SITE_NAME="Example",
    WAGTAILADMIN_BASE_URL="http://127.0.0.1",
    WAGTAIL_ENABLE_UPDATE_CHECK=False,
    WAGTAIL_GRAVATAR_PROVIDER_URL=None,
)
run([path("admin/", include("wagtail.admin.urls")), path("", include("wagtail.urls"))])
