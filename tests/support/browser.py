"""`redline demo` as a real process, played in real Chromium."""

import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
REDLINE = Path(sys.executable).with_name("redline")

expect.set_options(timeout=20_000)


class DemoPage:
    def __init__(self, page):
        self.page = page

    @property
    def last(self):
        return self.page.get_by_role("log").get_by_role("article").last

    def view_as(self, name):
        (viewer,) = self.page.locator("#viewer-picker").select_option(label=name)
        # The page marks each message with the viewer that it was drawn for.
        expect(self.page.locator(f'article[data-media-reuse-scope*="{viewer}"]').last).to_be_attached()

    def command(self, name, required=(), **optional):
        """Type a command as a person does, picking each value from the list that opens."""
        page = self.page
        page.locator("#channel-composer-input").fill(name)
        page.get_by_role("main").get_by_role("option").filter(has_text=name).first.click()
        for option, value in [*dict(required).items(), *optional.items()]:
            if option in optional:
                page.get_by_role("button", name=re.compile(r"\+\d+ (more|option)")).click()
                page.get_by_role("main").get_by_role("option", name=re.compile(rf"^{option}\b")).click()
            field = page.get_by_label(re.compile(rf"^{option}(,|$)")).last
            field.click()
            field.press_sequentially(value)
            if field.get_attribute("role") == "combobox":
                page.get_by_role("main").get_by_role(
                    "option", name=re.compile(rf"\b{re.escape(value)}\b", re.IGNORECASE)
                ).first.click()
        page.get_by_role("button", name="Send", exact=True).click()

    def press(self, label):
        self.page.get_by_role("log").get_by_role("button", name=re.compile(f"^{label}")).last.click()

    def shows(self, text):
        expect(self.last).to_contain_text(text)


@contextmanager
def demo_page(folder, width=1100, height=900, command=REDLINE):
    with subprocess.Popen([command, "demo"], stdout=subprocess.PIPE, text=True, cwd=folder) as demo:
        try:
            url = re.search(r"http\S+", demo.stdout.readline())[0]
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=CHROMIUM)
                page = browser.new_page(viewport={"width": width, "height": height})
                page.goto(url)
                yield DemoPage(page)
        finally:
            demo.send_signal(signal.SIGINT)
            try:
                demo.wait(20)
            finally:
                demo.kill()
