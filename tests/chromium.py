"""The Chromium that is already on this machine, kept to loopback."""

import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.server import HOST_NAME

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
MISSING = "No Chromium on PATH. Install it, or set WOUNDTRACK_CHROMIUM to a Chrome or Chromium."

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")


def find():
    return os.environ.get("WOUNDTRACK_CHROMIUM") or next(
        filter(None, map(shutil.which, _NAMES)), None
    )


@contextmanager
def launched():
    only_ours = f"MAP {HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=find(), args=[f"--host-resolver-rules={only_ours}", "--no-proxy-server"]
        )
        try:
            yield browser
        finally:
            browser.close()
