"""No configuration is needed. docs/hosting.md lists the environment variables."""

import re
from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

import environ
from csp.constants import NONCE, NONE, SELF
from django.core.exceptions import ImproperlyConfigured

from tracker import assets, network, storage

env = environ.Env()

DATA_FOLDER = storage.data_folder()
SECRET_KEY = env.str("WOUNDTRACK_SECRET_KEY", "") or storage.secret_key(DATA_FOLDER)
SECRET_KEY_FALLBACKS = storage.FormerKeys(DATA_FOLDER)
DEBUG = False

# The address that people use, where a proxy or a container stands between them and this server.
PUBLIC_URL = env.str("WOUNDTRACK_URL", "").lower().rstrip("/")
if PUBLIC_URL and not re.fullmatch(r"https?://([\w.-]+|\[[\da-f:]+\])(:\d+)?", PUBLIC_URL):
    raise ImproperlyConfigured("WOUNDTRACK_URL is like https://games.example.org, with no path.")
_public = urlsplit(PUBLIC_URL)
# Only these are believed when they name the visitor's address, which sign-in throttling counts by.
TRUSTED_PROXIES = env.str("WOUNDTRACK_PROXIES", "") or "127.0.0.1,::1"
_extra_hosts = [host.strip().lower() for host in env.list("WOUNDTRACK_HOSTS", default=[])]
ALLOWED_HOSTS = network.OwnHosts([*_extra_hosts, *filter(None, [_public.hostname])])
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
# Phones reach a laptop over plain HTTP, where a browser would drop Secure cookies.
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _public.scheme == "https"
if _public.scheme == "https":
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_SSL_REDIRECT, SECURE_SSL_HOST = True, _public.netloc
    # Health checks and bots on the server's own machine go round the proxy.
    SECURE_REDIRECT_EXEMPT = ["^healthz$", "^api/"]
    # Believed from any address, or an unlisted proxy would redirect for ever. A visitor who
    # sends it falsely only misses their own redirect.
    SECURE_PROXY_SSL_HEADER = "HTTP_X_FORWARDED_PROTO", "https"
    # These two ask for HTTPS on every subdomain, which is for the domain's owner to promise.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

# How long a request waits for a database that something else has locked.
LOCK_SECONDS = 10
DATABASES: dict[str, dict[str, Any]]
if _database_url := env.str("DATABASE_URL", ""):
    if not _database_url.startswith(("postgres://", "postgresql://")):
        raise ImproperlyConfigured("DATABASE_URL is like postgres://user:password@host/name.")
    DATABASES = {"default": env.db_url("DATABASE_URL") | {"CONN_HEALTH_CHECKS": True}}
    _options = DATABASES["default"].setdefault("OPTIONS", {})
    _options["options"] = f"-c lock_timeout={LOCK_SECONDS}s {_options.get('options', '')}"
    _options.setdefault("connect_timeout", 5)
    # Left to itself, the pool would wait ever longer between tries, and outlast the outage.
    _options["pool"] = {"min_size": 2, "max_size": 12, "timeout": 5, "reconnect_timeout": 3}
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": DATA_FOLDER / "woundtrack.sqlite3",
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                "transaction_mode": "IMMEDIATE",
                "timeout": LOCK_SECONDS,
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            },
        }
    }
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "rules",
    "tracker",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_htmx",
    "axes",
]
MIDDLEWARE = [
    "django.middleware.gzip.GZipMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "tracker.errors.RefusalMiddleware",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "tracker.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [assets.ROOT / "templates"],
        "OPTIONS": {"environment": "tracker.templating.environment"},
    },
    {
        # For the admin.
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [assets.ROOT / "templates" / "django"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    },
]

_assets_version = assets.fingerprint()
STATIC_URL = f"/static/{_assets_version}/"
STATIC_ROOT = DATA_FOLDER / "static" / _assets_version
STATICFILES_DIRS = [assets.ROOT / "static"]
# Its JavaScript minifier cannot read a template literal inside another.
SERVESTATIC_MINIFY = True

AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "sign_in"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=10)
AXES_LOCKOUT_PARAMETERS = ["ip_address"]
AXES_LOCKOUT_CALLABLE = "tracker.errors.locked_out"
AXES_DISABLE_ACCESS_LOG = True
# For the counts of tracker.throttle.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 20_000},
    }
}

# Cookies are shared by every port of a host, so the usual names would collide on a laptop.
SESSION_COOKIE_NAME = "woundtrack_session"
CSRF_COOKIE_NAME = "woundtrack_csrf"
SESSION_COOKIE_AGE = 180 * 24 * 60 * 60
SESSION_ENGINE = "tracker.sessions"
CSRF_FAILURE_VIEW = "tracker.errors.csrf_failure"
# Links carry tokens in their paths. "no-referrer" would blank the Origin that CSRF checks.
SECURE_REFERRER_POLICY = "strict-origin"
# Browsers ignore this header over plain HTTP, and complain of it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if SESSION_COOKIE_SECURE else None
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "style-src": [SELF, NONCE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}
DATA_UPLOAD_MAX_MEMORY_SIZE = 1024 * 1024
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000

USE_I18N = False
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"no_tokens": {"()": "tracker.logs.HideTokens"}},
    "handlers": {"terminal": {"class": "logging.StreamHandler", "formatter": "no_tokens"}},
    "root": {"handlers": ["terminal"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "axes": {"level": "ERROR"},
    },
}
