"""Other programs' decoders read the files of `ransu noise`: Pillow for PNG, and for EXR, tinyexr, which Godot uses."""

import ctypes
import ctypes.util
import struct
import subprocess
import tempfile
import unittest
from array import array
from pathlib import Path

from PIL import Image

RANSU = Path(__file__).resolve().parents[5] / "ransu"

# More than one band, with sides that are no powers of two.
WIDTH, HEIGHT = 701, 403


def read_exr(file: Path) -> array:
    """Red, green, blue and alpha for each pixel. A single channel serves as all four."""
    tinyexr = ctypes.CDLL(ctypes.util.find_library("tinyexr"))
    pixels, width, height, error = ctypes.c_void_p(), ctypes.c_int(), ctypes.c_int(), ctypes.c_char_p()
    if tinyexr.LoadEXR(*map(ctypes.byref, [pixels, width, height]), bytes(file), ctypes.byref(error)) != 0:
        raise ValueError(error.value)
    assert (width.value, height.value) == (WIDTH, HEIGHT)
    return array("f", ctypes.string_at(pixels, 16 * WIDTH * HEIGHT))


class DecodersTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, name: str, options: str = "") -> Path:
        command = [RANSU, "noise", "--seed", "5", "--size", f"{WIDTH}x{HEIGHT}", "-o", name, *options.split()]
        subprocess.run(command, cwd=self.folder, check=True)
        return self.folder / name

    def test_one_channel(self) -> None:
        values = array("f", self.write("a.raw").read_bytes())
        self.assertTrue(read_exr(self.write("a.exr"))[::4] == values)
        shares = array("f", [min(max(value + 0.25, 0), 1) for value in values])
        self.assertTrue(read_exr(self.write("b.exr", "--range -0.25,0.75"))[::4] == shares)

        samples = [int((value + 1) * 65535 / 2 + 0.5) for value in values]
        with Image.open(self.write("a.png", "--format png16")) as picture:
            self.assertTrue(list(picture.getdata()) == samples)
        self.assertTrue(self.write("a.r16").read_bytes() == struct.pack(f"<{len(samples)}H", *samples))

    def test_several_channels(self) -> None:
        values = array("f", self.write("a.raw", "--channels rgba").read_bytes())
        self.assertTrue(read_exr(self.write("a.exr", "--channels rgba")) == values)
        opaque = array("f", [1 if i % 4 == 3 else value for i, value in enumerate(values)])
        self.assertTrue(read_exr(self.write("b.exr", "--channels rgb")) == opaque)
        with Image.open(self.write("a.png", "--channels rgba")) as picture:
            self.assertEqual(picture.mode, "RGBA")
            self.assertTrue(picture.tobytes() == bytes(int((value + 1) * 255 / 2 + 0.5) for value in values))
