# mypy: disable-error-code="import-not-found, import-untyped, misc, name-defined"
"""Flask-Security's registration page."""

from flask import Flask
from flask_security import Security, SQLAlchemyUserDatastore
from flask_security.models import fsqla_v3
from flask_sqlalchemy import SQLAlchemy

from .hosting import DATABASE, host

app = Flask(__name__)
app.config.update(
    SECRET_KEY="throwaway",
    SQLALCHEMY_DATABASE_URI=f"sqlite:///{DATABASE}",
    SECURITY_PASSWORD_SALT="throwaway",
    SECURITY_REGISTERABLE=True,
    SECURITY_USERNAME_ENABLE=True,
    SECURITY_USERNAME_REQUIRED=True,
    SECURITY_SEND_REGISTER_EMAIL=False,
    SECURITY_EMAIL_VALIDATOR_ARGS={"check_deliverability": False},  # it would ask a name server
)
database = SQLAlchemy(app)
fsqla_v3.FsModels.set_db_info(database)


class Role(database.Model, fsqla_v3.FsRoleMixin):
    pass


class User(database.Model, fsqla_v3.FsUserMixin):
    pass


def seed() -> None:
    with app.app_context():
        database.create_all()


Security(app, SQLAlchemyUserDatastore(database, User, Role))
app.add_url_rule("/", "home", lambda: "Signed in.")
host(app, seed)
