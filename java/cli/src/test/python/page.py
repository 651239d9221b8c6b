"""Drives `./ransu explore` in headless Chromium, and leaves screenshots in java/cli/target/explore."""

import atexit
import functools
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver import Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select, WebDriverWait

ROOT = Path(__file__).resolve().parents[5]
SCREENSHOTS = ROOT / "java/cli/target/explore"
FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def program(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise SystemExit(f"{name} not found: install the packages in .ci/packages/explore.txt")
    return path


class Server:
    def __init__(self, *options: str) -> None:
        command = ["./ransu", "explore", *options]
        self.process = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        atexit.register(self.stop)
        self.address = self.process.stdout.readline().strip()
        self.port = self.address.rstrip("/").rpartition(":")[2]

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


@functools.cache
def shared_server() -> Server:
    return Server("--port", "0")


@functools.cache
def shared_browser() -> webdriver.Chrome:
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium")
    for flag in FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else []):
        options.add_argument(flag)
    browser = webdriver.Chrome(service=Service(program("chromedriver")), options=options)
    atexit.register(browser.quit)
    browser.execute_cdp_cmd("Browser.grantPermissions", {"permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"]})
    SCREENSHOTS.mkdir(exist_ok=True)
    return browser


class PageTest(unittest.TestCase):
    def setUp(self) -> None:
        self.browser = shared_browser()
        self.address = shared_server().address
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.downloads = self.folder / "downloads"
        self.browser.execute_cdp_cmd("Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(self.downloads)})
        self.resize(1440, 1060)
        self.visit(self.address)

    def tearDown(self) -> None:
        self.browser.save_screenshot(str(SCREENSHOTS / f"{self._testMethodName.removeprefix('test_')}.png"))
        # A refused request is logged too, as a failure of the network. Any other error is a fault of the page.
        errors = [entry for entry in self.browser.get_log("browser") if entry["level"] == "SEVERE"]
        self.assertEqual([error for error in errors if error["source"] != "network"], [])

    def resize(self, width: int, height: int) -> None:
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)

    def visit(self, address: str) -> None:
        """Loads the page afresh, even if only the fragment differs."""
        self.browser.get("about:blank")
        self.browser.get(address)
        self.settle()

    def wait(self, condition):
        return WebDriverWait(self.browser, 60, poll_frequency=0.02).until(lambda _: condition())

    def settle(self) -> None:
        self.wait(lambda: not self.find_all("[aria-busy=true], .draft"))

    def find(self, selector: str):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def find_all(self, selector: str):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def text(self, selector: str) -> str:
        return self.find(selector).get_property("textContent")

    def value(self, selector: str) -> str:
        return self.find(selector).get_property("value")

    def click(self, selector: str) -> None:
        self.find(selector).click()
        self.settle()

    def choose(self, selector: str, text: str) -> None:
        Select(self.find(selector)).select_by_visible_text(text)
        self.settle()

    def press(self, selector: str, *keys: str) -> None:
        self.find(selector).send_keys(*keys)
        self.settle()

    def type(self, selector: str, text: str) -> None:
        self.press(selector, Keys.CONTROL, "a", Keys.NULL, text or Keys.BACK_SPACE)

    def pixels(self, panel: str) -> str:
        """A panel's picture, as something to compare."""
        return self.browser.execute_script("return arguments[0].src ?? arguments[0].toDataURL()", self.find(f"#{panel} .picture"))

    def copied(self, panel: str, what: str) -> str:
        self.find(f"#{panel} [data-take={what}]").click()
        self.wait(lambda: self.text(f"#{panel} .take [role=status]") == "Copied.")
        return self.browser.execute_async_script("navigator.clipboard.readText().then(arguments[0])")

    def downloaded(self, panel: str, what: str, name: str) -> bytes:
        self.find(f"#{panel} [data-take={what}]").click()
        file = self.downloads / name
        self.wait(lambda: file.exists() and file.stat().st_size > 0)
        content = file.read_bytes()
        file.unlink()
        return content

    def paste(self, command: str) -> bytes:
        """Runs a command in another folder than the server's, and returns the file that it writes."""
        subprocess.run(["sh", "-c", command], cwd=self.folder, check=True, capture_output=True)
        return (self.folder / command.split()[-1]).read_bytes()
