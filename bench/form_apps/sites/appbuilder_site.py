# mypy: disable-error-code="import-not-found, import-untyped"
"""Flask-AppBuilder's security pages, in Chinese."""

from flask import Flask, g
from flask_appbuilder import AppBuilder
from flask_appbuilder.models.sqla.base import SQLA
from flask_login import current_user, login_user

from .hosting import DATABASE, SEEDING, SIGNED_IN, host

app = Flask(__name__)
app.config.update(
    SECRET_KEY="throwaway",
    SQLALCHEMY_DATABASE_URI=f"sqlite:///{DATABASE}",
    BABEL_DEFAULT_LOCALE="zh",
    LANGUAGES={"zh": {"flag": "cn", "name": "Chinese"}},
    FAB_PASSWORD_COMPLEXITY_ENABLED=True,
)
with app.app_context():
    security = AppBuilder(app, SQLA(app).session, update_perms=SEEDING).sm


def sign_in() -> None:
    if SIGNED_IN and not current_user.is_authenticated:
        g.user = security.find_user("keeper")
        login_user(g.user)


def seed() -> None:
    with app.app_context():
        security.add_user("keeper", "Site", "Keeper", "keeper@example.com", security.find_role("Admin"), "throwaway")


app.before_request(sign_in)
host(app, seed)
