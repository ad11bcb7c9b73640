# mypy: disable-error-code="import-not-found, import-untyped"
"""Django's admin over Django's own models, in Chinese."""

from django.contrib import admin
from django.urls import path

from .django_hosting import configure, run

configure(["django.contrib.flatpages", "django.contrib.redirects"], LANGUAGE_CODE="zh-hans")
run([path("admin/", admin.site.urls)])
