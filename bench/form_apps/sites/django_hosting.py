# mypy: disable-error-code="import-not-found, import-untyped"
"""The settings and start-up that the Django apps share."""

from collections.abc import Callable, Sequence
from typing import Any

import django
from django.conf import settings
from django.contrib import auth
from django.contrib.staticfiles.handlers import StaticFilesHandler
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application

from .hosting import DATABASE, SIGNED_IN, host

CONTRIB = ["admin", "auth", "contenttypes", "sessions", "messages", "staticfiles", "sites"]
PASSWORD_RULES = ["UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword"]  # a new project's
BACKEND = "django.contrib.auth.backends.ModelBackend"
urlpatterns: list[Any] = []


def sign_in(respond: Callable[[Any], Any]) -> Callable[[Any], Any]:
    def middleware(request: Any) -> Any:
        if SIGNED_IN and not request.user.is_authenticated:
            auth.login(request, auth.get_user_model().objects.get(username="keeper"), BACKEND)
        return respond(request)

    return middleware


def configure(apps: Sequence[str], middleware: Sequence[str] = (), context: Sequence[str] = (), **more: Any) -> None:
    processors = [
        "django.template.context_processors.request",
        "django.template.context_processors.i18n",
        "django.contrib.auth.context_processors.auth",
        "django.contrib.messages.context_processors.messages",
        *context,
    ]
    engine = "django.template.backends.django.DjangoTemplates"
    settings.configure(
        DEBUG=True,
        SECRET_KEY="throwaway",
        SITE_ID=1,
        ROOT_URLCONF=__name__,
        STATIC_URL="/static/",
        MEDIA_URL="/media/",
        DEFAULT_AUTO_FIELD="django.db.models.AutoField",
        EMAIL_BACKEND="django.core.mail.backends.dummy.EmailBackend",
        PASSWORD_HASHERS=["django.contrib.auth.hashers.MD5PasswordHasher"],  # quick; the data is throwaway
        AUTH_PASSWORD_VALIDATORS=[
            {"NAME": f"django.contrib.auth.password_validation.{rule}Validator"} for rule in PASSWORD_RULES
        ],
        DATABASES={
            "default": {
                "ENGINE": "django.db.backends.sqlite3",
                "NAME": DATABASE,
                "OPTIONS": {"init_command": "PRAGMA synchronous=OFF"},
            }
        },
        INSTALLED_APPS=[*(f"django.contrib.{name}" for name in CONTRIB), *apps],
        MIDDLEWARE=[
            "django.contrib.sessions.middleware.SessionMiddleware",
            "django.middleware.common.CommonMiddleware",
            "django.middleware.csrf.CsrfViewMiddleware",
            "django.contrib.auth.middleware.AuthenticationMiddleware",
            "django.contrib.messages.middleware.MessageMiddleware",
            f"{__name__}.sign_in",
            *middleware,
        ],
        TEMPLATES=[{"BACKEND": engine, "APP_DIRS": True, "OPTIONS": {"context_processors": processors}}],
        **more,
    )
    django.setup()


def run(routes: Sequence[Any], stock: Callable[[], None] = lambda: None) -> None:
    def seed() -> None:
        call_command("migrate", run_syncdb=True, verbosity=0)
        auth.get_user_model().objects.create_superuser("keeper", "keeper@example.com", "throwaway")
        stock()

    urlpatterns.extend(routes)
    host(StaticFilesHandler(get_wsgi_application()), seed)
