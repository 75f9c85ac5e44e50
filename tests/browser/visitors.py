"""Separate browsers, each watched for errors."""

import re

from tests.chromium import LAPTOP, PHONE

# Chromium and htmx both log every refusal, and Chromium this header on any plain-HTTP page.
_HARMLESS = re.compile(r"(status of|Status Error Code) 4\d\d|Cross-Origin-Opener-Policy")
_NETWORK = re.compile(r"net::ERR_|^htmx:(afterRequest|sendError)")


class Visitors:
    def __init__(self, browser):
        self._browser = browser
        self._contexts = []
        self._errors = []
        self._network_may_fail = False

    def laptop(self, address, **options):
        return self._visit(address, LAPTOP | options)

    def phone(self, address, **options):
        return self._visit(address, PHONE | options)

    def expect_network_failures(self):
        self._network_may_fail = True

    def leave(self):
        """Closes every browser, and returns the errors that they met."""
        errors = [text for text in self._errors if not self._excused(text)]
        for context in self._contexts:
            context.close()
        return errors

    def _visit(self, address, options):
        context = self._browser.new_context(reduced_motion="reduce", **options)
        self._contexts.append(context)
        context.set_default_timeout(20_000)
        context.on("weberror", lambda failure: self._errors.append(str(failure.error)))
        context.on("console", self._hear)
        page = context.new_page()
        page.goto(address)
        return page

    def _hear(self, message):
        if message.type == "error":
            self._errors.append(message.text)

    def _excused(self, text):
        return _HARMLESS.search(text) or (self._network_may_fail and _NETWORK.search(text))
