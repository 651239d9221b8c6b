"""The three panels about generators."""

from page import PageTest
from selenium.webdriver import ActionChains, Keys

# The share of a canvas that the dark blue points cover.
INKED_SHARE = """
const canvas = arguments[0];
const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
let inked = 0;
for (let i = 0; i < data.length; i += 4) inked += data[i + 3] > 128 && data[i] < 64;
return inked / (data.length / 4);
"""


class LabPanelsTest(PageTest):
    def inked(self, panel: str) -> float:
        return self.browser.execute_script(INKED_SHARE, self.find(f"#{panel} canvas"))

    def test_lattice_and_period(self) -> None:
        self.assertIn("9 lines, 0.131 apart: a fair lattice", self.text("#pairs output"))
        self.assertIn("Full period", self.text("#pairs output"))
        self.assertGreater(self.inked("pairs"), 0.01)
        self.press("[aria-label='Multiplier slider']", Keys.ARROW_LEFT * 32)
        self.assertIn("5 lines, 0.196 apart", self.text("#pairs output"))
        self.type("#multiplier", "4")
        self.assertRegex(self.text("#pairs output"), "not full.*visits 1 of the 256 states.*a - 1 = 3 is no multiple of 2")

    def test_the_modulus_leaves_the_other_fields_alone(self) -> None:
        self.press("[aria-label='Modulus slider']", Keys.HOME)
        self.assertIn("lcg:1,1,2", self.text("#pairs code"))
        self.assertIn("a = 37 acts as 1", self.text("#pairs output"))
        self.press("[aria-label='Modulus slider']", Keys.END)
        self.assertEqual([self.value("#multiplier"), self.value("[aria-label='Multiplier slider']")], ["37", "37"])
        self.choose("#triples select", "the sliders’ LCG")
        self.assertIn("lcg:37,1,4096 --dim 3", self.text("#triples code"))
        for typed, modulus in [("2^10", 1024), ("0x100", 256), ("1e3", 1000), ("2pow13-1", 8191)]:
            self.type("#modulus", typed)
            self.assertIn(f"lcg:37,1,{modulus} ", self.text("#pairs code"))
            self.assertIn(f"lcg:37,1,{modulus} ", self.text("#triples code"))

    def test_a_wrong_field_is_named_with_its_range(self) -> None:
        self.choose("#triples select", "the sliders’ LCG")
        self.type("#modulus", "")
        for panel in ["pairs", "triples"]:
            self.assertEqual(self.text(f"#{panel} output"), "Modulus m must be a whole number from 2 to 16384.")
            self.assertFalse(self.find(f"#{panel} [data-take=command]").is_enabled())
        for typed in ["", "99999999999", "1.5", "two"]:
            self.type("#draw", typed)
            self.assertEqual(self.text("#reseed output"), "Output must be a whole number from 1 to 100.")

    def test_cube(self) -> None:
        self.assertIn("15 planes", self.text("#triples output"))
        cloud = self.inked("triples")
        self.click("#edge-on")
        edge_on = self.inked("triples")
        self.assertLess(edge_on, cloud / 2)
        ActionChains(self.browser).drag_and_drop_by_offset(self.find("#triples canvas"), 60, 20).perform()
        self.assertGreater(self.inked("triples"), 2 * edge_on)

        self.choose("#triples select", "xoshiro256++")
        self.assertIn("Not an LCG", self.text("#triples output"))
        self.assertFalse(self.find("#edge-on").is_enabled())

    def test_seeds(self) -> None:
        self.assertRegex(self.text("#reseed output"), "^A pattern.*less than once in a million")
        self.assertEqual(self.find("#reseed img").get_property("naturalWidth"), 128)
        self.choose("#scheme", "seed-tree")
        self.assertRegex(self.text("#reseed output"), r"^No pattern.*as random ones would be.* \d+ in 100 runs")

    def test_each_command_writes_a_picture(self) -> None:
        self.choose("#triples select", "xoshiro256**")
        for panel in ["pairs", "triples", "reseed"]:
            self.assertIn(b"PNG", self.paste(self.copied(panel, "command"))[:4])
            self.assertIn(b"PNG", self.downloaded(panel, "picture", f"{panel}.png")[:4])
