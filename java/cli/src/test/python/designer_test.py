"""The noise panel."""

import io
import os
import subprocess
from base64 import b64decode
from pathlib import Path

from page import ROOT, PageTest
from PIL import Image, ImageChops
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

SPECIMENS = sorted(ROOT.glob("frozen/saved/*/*.noise"))


class DesignerTest(PageTest):
    def preset(self, name: str) -> None:
        self.browser.find_element(By.XPATH, f"//button[text()='{name}']").click()
        self.settle()

    def open(self, text: str) -> None:
        file = self.folder / "opened.noise"
        file.write_bytes(text.encode())
        before = self.graph()
        self.find("[type=file]").send_keys(str(file))
        self.wait(lambda: self.graph() != before)
        self.settle()

    def graph(self) -> str:
        return self.value("[name=graph]")

    def shown(self) -> Image.Image:
        return Image.open(io.BytesIO(b64decode(self.pixels("noise").partition(",")[2]))).convert("RGB")

    def assert_shows_its_command(self) -> None:
        written = self.paste(self.copied("noise", "command"))
        self.assertEqual(self.downloaded("noise", "picture", "noise.png"), written)
        self.assertTrue(Image.open(io.BytesIO(written)).convert("RGB").tobytes() == self.shown().tobytes())

    def run_java(self, methods: list[str]) -> list[str]:
        """Runs each snippet that the page gave, with a last statement, and returns the lines printed."""
        imports = {line for method in methods for line in method.splitlines() if line.startswith("import ")}
        blocks = ["\n".join(line for line in method.splitlines() if line not in imports) for method in methods]
        source = self.folder / "Design.java"
        source.write_text("\n".join([*imports, "void main() throws Exception {", *[f"{{{block}}}" for block in blocks], "}"]))
        java = Path(os.environ["JAVA_HOME"], "bin", "java")
        classes = os.pathsep.join(str(ROOT / "java" / module / "target/classes") for module in ["core", "compat"])
        command = [java, "--enable-native-access=ALL-UNNAMED", "-cp", classes, source]
        return subprocess.run(command, cwd=self.folder, check=True, stdout=subprocess.PIPE, text=True).stdout.split()

    def test_one_fractal(self) -> None:
        self.choose("[aria-label=Source]", "cellular")
        self.type("[aria-label=Frequency]", "1/40")
        self.assertRegex(self.text("#noise code"), "/ransu noise --type cellular .*--frequency 0.025 ")
        self.assert_shows_its_command()

        self.click("[name=tile]")
        self.press("[aria-label='Frequency slider']", Keys.ARROW_RIGHT)
        self.assertIn("frequencies are rounded to 0.0253906", self.text("#noise output"))
        for typed in ["99999999999", ""]:
            self.type("[aria-label=Octaves]", typed)
            self.assertEqual(self.text("#noise output"), "Octaves must be a whole number from 1 to 32.")

    def test_building_a_graph_with_the_controls(self) -> None:
        noise = ".card[aria-label=noise]"
        for step in ["warp", "gain", "plus"]:
            self.choose(f"{noise} footer select", step)
            self.click(f"{noise} footer button")
        self.choose(f"{noise} [aria-label='Addend input']", "a new noise")
        self.type(f"{noise} [aria-label=Amplitude]", "0x10")
        self.click(f"{noise} [aria-label='Give frequency another axis']")
        self.click(f"{noise} [aria-label='Remove fbm']")
        self.choose(".card[aria-label=noise3] [aria-label=Source]", "cellular")
        self.choose(".card[aria-label=noise3] [aria-label=Feature]", "edge")
        self.type(".card[aria-label=noise2] [aria-label=Name]", "wind" + Keys.ENTER)
        self.assertEqual(
            self.graph().splitlines()[2:5],
            [
                "wind = perlin(2).frequency(0.02).fbm(3)",
                "noise3 = cellular(3, edge).frequency(0.02).fbm(3)",
                "noise = perlin(1).frequency(0.01, 0.01).gain(0.5).warp(wind, 16).plus(noise3)",
            ],
        )
        self.assertIn("| ", self.text("#noise code"))
        self.assert_shows_its_command()

        # The format has no unused definitions, so the file must not have this one.
        before = self.graph()
        self.click("#add-node")
        self.assertIn("This is noise4, and not the result.", self.text("#noise output"))
        (self.folder / "design.noise").write_bytes(self.downloaded("noise", "graph", "design.noise"))
        from_file = self.paste(f"{ROOT}/ransu noise --graph design.noise --ramp terrain -o file.png")
        self.browser.back()
        self.wait(lambda: self.graph() == before)
        self.settle()
        self.assertEqual(self.downloaded("noise", "picture", "noise.png"), from_file)

    def test_a_preset_and_its_nodes(self) -> None:
        self.preset("terrain")
        self.assertIn("--preset terrain", self.text("#noise code"))
        self.wait(lambda: len(self.find_all(".card img[src]")) == 6)
        result = self.pixels("noise")
        self.click("[aria-label='Preview ridges at ridged']")
        self.assertIn("This is ridges at ridged", self.text("#noise output"))
        self.assertEqual(self.shown().getextrema(), ((0, 255),) * 3)
        self.assert_shows_its_command()
        self.click("[aria-label='Preview terrain']")
        self.assertEqual(self.pixels("noise"), result)

        knot = self.find(".card[aria-label=lowlands] circle:last-child")
        self.browser.execute_script("arguments[0].scrollIntoView({ block: 'center' })", knot)
        ActionChains(self.browser).drag_and_drop_by_offset(knot, -20, 30).perform()
        self.settle()
        self.assertRegex(self.graph(), r"0\.15, 0\.4\d*\], \[.* 0\.12, -0\.1\d*\]")
        self.assertIn("# A deep sea", self.graph())
        self.assertNotEqual(self.pixels("noise"), result)

    def test_a_fault_in_the_text(self) -> None:
        self.open("\ufeffransu-noise 1\r\nspare = value(1)\r\na = white(1).fbm(2)\r\nreturn a\r\n")
        self.assertEqual(self.text("#noise output"), "line 3, column 14: white noise has no frequency and no octaves")
        self.assertEqual(self.find(".faulty").get_attribute("aria-label"), "a")
        self.click("[aria-label='Remove fbm']")
        self.assertEqual(self.find_all(".faulty, .stale"), [])
        self.open("ransu-noise 1\na = perlin(1).frequncy(2)\nreturn a")
        self.assertIn("did you mean 'frequency'?", self.text("#noise output"))
        self.assertTrue(self.find("[name=graph]").is_displayed())
        self.open("ransu-noise 1\n" + "# Long.\n" * 20_000)
        self.assertIn("up to 32000 characters", self.text("#noise output"))

    def test_pan_and_zoom(self) -> None:
        middle = self.shown().getpixel((256, 256))
        ActionChains(self.browser).drag_and_drop_by_offset(self.find("#noise canvas"), 100, 0).perform()
        self.settle()
        moved = -int(self.value("#x"))
        self.assertAlmostEqual(moved, 100, delta=8)
        self.assertEqual(self.shown().getpixel((256 + moved, 256)), middle)
        self.click("#reset-view")
        self.click("#zoom-in")
        self.assertIn("--origin 64,64 --zoom 1.25 ", self.text("#noise code"))
        self.assertEqual(self.shown().getpixel((256, 256)), middle)
        self.assert_shows_its_command()

    def test_repeated_lit_and_playing(self) -> None:
        self.open("ransu-noise 1 slope = coordinate(y).clamp(-1000, 1000) return slope")
        self.choose("#ramp", "gray")
        level = self.shown().getpixel((9, 9))[0]
        self.click("[name=lit]")
        # The ground rises down the picture, so it faces a light at the top.
        self.assertGreater(self.shown().getpixel((9, 9))[0], level)
        self.press("[name=light]", Keys.PAGE_UP * 4)
        self.assertLess(self.shown().getpixel((9, 9))[0], level)

        self.preset("caustics")
        for switch in ["tile", "repeat"]:
            self.click(f"[name={switch}]")
        shown = self.shown()
        difference = ImageChops.difference(shown.crop((1, 1, 171, 171)), shown.crop((171, 341, 341, 511)))
        self.assertLess(max(difference.tobytes()), 32)  # Shrinking rounds a little differently in each place.
        self.type("#frames", "12")
        self.assertIn("--frames 12 --atlas 4x3", self.text("#noise code"))
        first = self.pixels("noise")
        self.wait(lambda: self.pixels("noise") != first)

    def test_sizes_and_outputs(self) -> None:
        for side in ["width", "height"]:
            self.type(f"#{side}", "2^10+1")
        self.choose("#output", "Heights, .r16")
        self.assertIn("one pixel in 3", self.text("#noise output"))
        self.assertEqual(len(self.downloaded("noise", "picture", "noise.r16")), 2 * 1025 * 1025)
        self.choose("#output", "Normals, green down")
        self.choose("#projection", "Sphere, as a map")
        self.assertEqual(self.downloaded("noise", "picture", "normals.png"), self.paste(self.copied("noise", "command")))
        self.type("#width", "65536")
        self.find("#noise [data-take=picture]").click()
        self.wait(lambda: "copy the command" in self.text("#noise .take [role=status]"))

    def test_a_fast_noise_lite_source(self) -> None:
        self.open(
            "ransu-noise 1 rate = 0.020000000484287739 wind = fastNoiseLite(-2147483648).domainWarpAmp(3e1)\n"
            "base = fastNoiseLite(1e3).noiseType(open_simplex_2s).frequency(rate).offset(-0, 1e-50, -rate)\n"
            "land = base.fractalType(ping_pong).warpedBy(wind).warpedBy(fastNoiseLite(2).domainWarpType(basic_grid))"
            " * 2 + base.scale(3) + wind + perlin(1).frequency(0.1) return land"
        )
        base = ".card[aria-label=base]"
        self.choose(f"{base} [aria-label=Type]", "cellular")
        for step in ["cellularReturnType", "fractalOctaves", "warpedBy"]:
            self.choose(f"{base} footer select", step)
            self.click(f"{base} footer button")
        self.choose(f"{base} [aria-label=Feature]", "distance_2_sub")
        self.type(f"{base} [aria-label=Octaves]", "4")
        self.assertIn("noise3 = fastNoiseLite(3).frequency(0.02).domainWarpAmp(30)", self.graph())
        self.assertIn(".cellularReturnType(distance_2_sub).fractalOctaves(4).warpedBy(noise3)", self.graph())
        self.assertEqual(self.find_all(f"{base} [aria-label='Give frequency another axis']"), [])
        self.assert_shows_its_command()

        java = self.copied("noise", "java")
        self.assertIn("FastNoiseLite wind = FastNoiseLite.of(-2147483648).domainWarpAmp(30f);", java)
        (self.folder / "edited.noise").write_text(self.graph())
        same = 'IO.println(texture.equals(Noise.parse(Files.readString(Path.of("edited.noise")))));'
        self.assertEqual(self.run_java([java + same]), ["true"])

        # Each kind of source keeps only the settings that it has.
        self.open("ransu-noise 1 a = perlin(5).frequency(0.03).fbm(2).abs() return a")
        self.choose("[aria-label=Source]", "fastNoiseLite")
        self.choose("footer select", "fractalType")
        self.click(".card footer button")
        self.assertIn("a = fastNoiseLite(1337).frequency(0.03).fractalType(fbm).abs()", self.graph())
        self.choose("[aria-label=Source]", "value")
        self.assertIn("a = value(1).frequency(0.03).abs()", self.graph())

    def test_the_java_builds_the_same_noise(self) -> None:
        awkward = self.folder / "awkward.noise"
        awkward.write_text(
            "ransu-noise 1 int = 010 big = 9007199254740993 Noise = simplex(big).fbm(int)"
            " texture = (2 * Noise).translate(3000000000, -int).clamp(-1, Noise).blend(0.5, -Noise)"
            ".spline([-int, int], [-0, 1e21]) return texture"
        )
        methods = []
        for file in [*SPECIMENS, *sorted(ROOT.glob("presets/*")), awkward]:
            self.type("#z", "1")
            self.open(file.read_text())
            self.assertEqual(self.find_all(".stale"), [], self.text("#noise output"))
            same = f'texture.equals(Noise.parse(Files.readString(Path.of("{file}"))))'
            methods.append(self.text("#noise pre").partition("float[] values")[0] + f"IO.println({same});")

        self.preset("wood")
        self.click("[name=tile]")
        for field, value in {"width": "40", "height": "30", "x": "-7", "zoom": "0.3", "seed": "2^64-1", "frames": "3"}.items():
            self.type(f"#{field}", value)
        self.paste(self.copied("noise", "command").replace("3x1", "1x3").replace("--ramp wood -o noise.png", "-o noise.raw"))
        written = 'ByteBuffer.wrap(Files.readAllBytes(Path.of("noise.raw"))).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer()'
        methods.append(self.copied("noise", "java") + f"IO.println(FloatBuffer.wrap(values).equals({written}));")
        self.assertEqual(self.run_java(methods), ["true"] * len(methods))
