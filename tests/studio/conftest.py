"""A studio served on 127.0.0.1, and a real browser to drive it."""

import shutil
from contextlib import ExitStack

import pytest

from tests.studio.serving import served

_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture
def serve():
    """`serve(folder)` gives a running Studio, which is stopped after the test."""
    with ExitStack() as stack:
        yield lambda folder: stack.enter_context(served(folder))


@pytest.fixture(scope="package")
def browser():
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if chromium is None:
        pytest.skip("the studio's browser tests need chromium on PATH (on Debian: apt-get install chromium)")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=_QUIET)


@pytest.fixture
def open_studio(browser, serve):
    """`open_studio(folder, tab)` gives the page and its Studio. An error in the page's scripts fails the test."""
    context = browser.new_context(viewport={"width": 1280, "height": 720})
    faults = []
    context.on("weberror", lambda fault: faults.append(fault.error.stack))

    def open_page(folder, tab="board"):
        studio, page = serve(folder), context.new_page()
        page.goto(f"{studio.address}#{tab}")
        return page, studio

    yield open_page
    context.close()
    assert faults == []
