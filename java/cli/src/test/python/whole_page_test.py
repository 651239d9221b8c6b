"""What every panel does: keep its settings, suit a keyboard and a finger, and outlive the server."""

import signal
from urllib.parse import urlencode

from page import PageTest, Server
from selenium.webdriver import Keys

PANELS = ["noise", "pairs", "triples", "reseed"]
FIELDS = "return [...document.querySelectorAll('input, select, textarea')].map((field) => [field.value, field.checked])"
TOO_SMALL = """
return [...document.querySelectorAll("button, input, select, summary")]
  .map((control) => (control.type === "checkbox" ? control.labels[0] : control))
  .filter((control) => control.offsetParent && Math.min(control.offsetWidth, control.offsetHeight) < 44)
  .map((control) => control.outerHTML);
"""
# Sets the modulus to 1, 2 and so on, with a turn of the event loop after each, and returns the addresses written meanwhile.
DRAG = """
const [steps, done] = arguments;
const written = [];
history.replaceState = (...args) => written.push(args[2]) && History.prototype.replaceState.apply(history, args);
const field = document.querySelector("#modulus");
(async () => {
  for (let step = 1; step <= steps; step++) {
    field.value = step;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise((resolve) => setTimeout(resolve));
  }
  done(written);
})();
"""


class WholePageTest(PageTest):
    def everything(self) -> list:
        self.settle()
        panels = [(self.pixels(panel), self.text(f"#{panel} output"), self.text(f"#{panel} code")) for panel in PANELS]
        return [self.browser.execute_script(FIELDS), panels]

    def test_reload_link_and_back(self) -> None:
        usual = self.everything()
        self.choose("[aria-label=Fractal]", "ridged")
        self.type("[aria-label=Octaves]", "3")
        self.choose("#ramp", "fire")
        for switch in ["tile", "repeat", "lit"]:
            self.click(f"[name={switch}]")
        self.type("#modulus", "2^10")
        self.choose("#triples select", "the sliders’ LCG")
        self.click("#edge-on")
        self.choose("#scheme", "xxh32")
        self.type("#draw", "7")
        changed = self.everything()
        self.assertNotEqual(changed, usual)

        self.browser.refresh()
        self.assertEqual(self.everything(), changed)
        link = self.browser.current_url
        self.browser.get("about:blank")
        self.browser.back()
        self.assertEqual(self.everything(), changed)
        self.visit(self.address)
        self.assertEqual(self.everything(), usual)
        self.browser.get(link)  # Only the fragment changes, so the page stays.
        self.assertEqual(self.everything(), changed)
        self.browser.back()
        self.assertEqual(self.everything(), usual)

    def test_the_address_follows_at_once_but_not_every_step_of_a_drag(self) -> None:
        self.assertEqual(self.browser.execute_async_script(DRAG, 1), ["#pairs.modulus=1"])
        rewrites = self.browser.execute_async_script(DRAG, 300)
        self.assertLess(len(rewrites), 100)
        self.wait(lambda: self.browser.current_url.endswith("modulus=300"))

    def test_text_from_a_link_stays_text(self) -> None:
        markup = "<img id=planted src=x>'\"$(id)"
        graph = f"ransu-noise 1\n# {markup}\na = perlin(seed(1).child(\"<b id=planted>\"))\nreturn a"
        link = {"noise.graph": graph, "noise.node": markup, "triples.engine": markup, "pairs.modulus": markup}
        self.visit(f"{self.address}#{urlencode(link)}")
        self.assertIn(markup, self.text(".card"))
        self.assertNotIn("planted", self.text("#noise code"))
        self.assertEqual(self.value("#triples select"), "randu")
        self.choose("#ramp", "your own")
        self.type("#colours", f"000,{markup}")
        self.assertIn(f"{markup}' is not a colour", self.text("#noise output"))
        self.assertEqual(self.find_all("#planted"), [])
        loaded = self.browser.execute_script("return performance.getEntriesByType('resource').map(r => r.name)")
        self.assertEqual({name.startswith(self.address) for name in loaded}, {True})

    def test_keyboard_and_touch(self) -> None:
        self.find("#modulus").send_keys(Keys.TAB)
        self.assertEqual(self.browser.switch_to.active_element.text, "Copy command")
        self.browser.switch_to.active_element.send_keys(Keys.TAB)
        self.assertEqual(self.browser.switch_to.active_element.text, "Download picture")
        self.click(".presets > :nth-child(4)")
        for width in [1440, 1024, 360]:
            self.resize(width, 900)
            self.assertEqual(self.browser.execute_script(TOO_SMALL), [])
            self.assertLessEqual(self.find("html").get_property("scrollWidth"), width)

    def test_a_paused_or_restarted_server(self) -> None:
        server = Server("--port", "0")
        self.visit(server.address)
        server.process.send_signal(signal.SIGSTOP)
        self.find("#modulus").send_keys("0")
        self.wait(lambda: self.find_all("#pairs.slow"))
        self.assertEqual(self.find("#pairs canvas").value_of_css_property("opacity"), "0.3")
        server.process.send_signal(signal.SIGCONT)
        self.settle()
        self.assertIn("lcg:37,1,2560", self.text("#pairs code"))

        server.stop()
        self.find("[name=tile]").click()
        self.wait(lambda: "Trying again" in self.text("#noise output"))
        self.addCleanup(Server("--port", server.port).stop)
        self.settle()
        self.assertIn("--tile", self.text("#noise code"))
        self.assertEqual(self.find_all(".slow, .stale"), [])

    def test_the_usual_port_or_else_another(self) -> None:
        first, second = Server(), Server()
        for server in [first, second]:
            self.addCleanup(server.stop)
        self.assertNotEqual(second.port, first.port)
        if first.port != "7267":
            self.skipTest("another program has the usual port")
        first.stop()
        again = Server()
        self.addCleanup(again.stop)
        self.assertEqual(again.address, first.address)
