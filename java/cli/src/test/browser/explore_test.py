"""Drives `ransu explore` in headless Chromium, and leaves screenshots in java/cli/target/explore."""

import os
import shutil
import subprocess
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select, WebDriverWait

TARGET = Path(__file__).resolve().parents[3] / "target"
SCREENSHOTS = TARGET / "explore"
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

# The share of a canvas that the dark blue points cover.
INKED_SHARE = """
const canvas = arguments[0];
const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
let inked = 0;
for (let i = 0; i < data.length; i += 4) inked += data[i + 3] > 128 && data[i] < 64;
return inked / (data.length / 4);
"""


def program(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise SystemExit(f"{name} not found: install the packages in .ci/packages/explore.txt")
    return path


class ExploreTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        java = Path(os.environ["JAVA_HOME"], "bin", "java")
        command = [java, "-jar", TARGET / "ransu-cli.jar", "explore"]
        server = cls.enterClassContext(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        cls.addClassCleanup(server.terminate)

        options = webdriver.ChromeOptions()
        options.binary_location = program("chromium")
        for flag in FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else []):
            options.add_argument(flag)
        cls.browser = cls.enterClassContext(webdriver.Chrome(service=Service(program("chromedriver")), options=options))
        cls.address = server.stdout.readline().strip()
        SCREENSHOTS.mkdir(exist_ok=True)

    def setUp(self) -> None:
        self.resize(1440, 1190)
        self.browser.get(self.address)
        self.settle()

    def tearDown(self) -> None:
        self.browser.save_screenshot(str(SCREENSHOTS / f"{self._testMethodName.removeprefix('test_')}.png"))
        # A refused request is logged too, as a failure of the network. Any other error is a fault of the page.
        errors = [entry for entry in self.browser.get_log("browser") if entry["level"] == "SEVERE"]
        self.assertEqual([error for error in errors if error["source"] != "network"], [])

    def resize(self, width: int, height: int) -> None:
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)

    def settle(self) -> None:
        busy = (By.CSS_SELECTOR, "[aria-busy=true]")
        WebDriverWait(self.browser, 60, poll_frequency=0.05).until_not(lambda browser: browser.find_elements(*busy))

    def find(self, selector: str):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def choose(self, selector: str, text: str) -> None:
        Select(self.find(selector)).select_by_visible_text(text)
        self.settle()

    def type(self, selector: str, text: str) -> None:
        self.find(selector).send_keys(Keys.CONTROL, "a", Keys.NULL, text)
        self.settle()

    def inked(self, panel: str) -> float:
        return self.browser.execute_script(INKED_SHARE, self.find(f"#{panel} canvas"))

    def test_first_view(self) -> None:
        self.assertIn("9 lines, 0.131 apart", self.find("#pairs output").text)
        self.assertGreater(self.inked("pairs"), 0.01)
        self.assertIn("15 planes", self.find("#triples output").text)
        self.assertEqual(self.find("#reseed img").get_property("naturalWidth"), 128)
        self.assertEqual(self.find("#noise img").get_property("naturalWidth"), 384)
        loaded = self.browser.execute_script("return performance.getEntriesByType('resource').map(r => r.name)")
        self.assertEqual({name.startswith(self.address) for name in loaded}, {True})

    def test_sliders(self) -> None:
        self.find("[aria-label='Multiplier slider']").send_keys(Keys.ARROW_LEFT * 32)
        self.settle()
        self.assertIn("5 lines, 0.196 apart", self.find("#pairs output").text)

        self.find("[aria-label='Modulus slider']").send_keys(Keys.HOME)
        self.settle()
        self.assertIn("lcg:1,1,2", self.find("#pairs code").text)

        self.find("[aria-label='Modulus slider']").send_keys(Keys.END)
        self.type("#multiplier", "37")
        self.assertIn("37 lines, 0.027 apart", self.find("#pairs output").text)
        self.choose("#triples select", "the sliders’ LCG")
        self.assertIn("lcg:37,1,4096 --dim 3", self.find("#triples code").text)

    def test_cube(self) -> None:
        cloud = self.inked("triples")
        self.find("#triples button").click()
        edge_on = self.inked("triples")
        self.assertLess(edge_on, cloud / 2)
        self.find("#triples").screenshot(str(SCREENSHOTS / "edge_on.png"))

        ActionChains(self.browser).drag_and_drop_by_offset(self.find("#triples canvas"), 60, 20).perform()
        self.assertGreater(self.inked("triples"), 2 * edge_on)

        self.choose("#triples select", "xoshiro256++")
        self.assertIn("Not an LCG", self.find("#triples output").text)
        self.assertFalse(self.find("#triples button").is_enabled())

    def test_seeds_and_noise(self) -> None:
        self.assertIn("A pattern", self.find("#reseed output").text)
        self.choose("#reseed [name=scheme]", "seed-tree")
        self.assertIn("No pattern", self.find("#reseed output").text)

        before = self.find("#noise img").get_property("src")
        self.choose("#noise [name=type]", "cellular")
        self.type("#frequency", "0.03")
        self.assertRegex(self.find("#noise code").text, "^ransu noise --type cellular .*--frequency 0.03 ")
        self.assertNotEqual(self.find("#noise img").get_property("src"), before)

    def test_refusal_on_a_narrow_screen(self) -> None:
        self.resize(400, 900)
        self.type("#multiplier", "999")
        self.assertEqual(self.find("#pairs output").text, "multiplier must be from 1 to 255, not 999")
        self.assertLessEqual(self.find("html").get_property("scrollWidth"), 400)


if __name__ == "__main__":
    unittest.main()
