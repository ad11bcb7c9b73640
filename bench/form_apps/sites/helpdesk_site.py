# mypy: disable-error-code="import-not-found, import-untyped"
"""django-helpdesk with two queues."""

from django.apps import apps
from django.contrib import admin
from django.urls import include, path

from .django_hosting import configure, run


def stock() -> None:
    for title in ("Billing", "Technical support"):
        queues = apps.get_model("helpdesk", "Queue").objects
        queues.create(title=title, slug=title.split()[0].lower(), allow_public_submission=True)


configure(["django.contrib.humanize", "rest_framework", "helpdesk"], HELPDESK_TEAMS_MODE_ENABLED=False)
run([path("admin/", admin.site.urls), path("", include("helpdesk.urls"))], stock)
