"""The functions of an x64 DLL that has no symbols, as objdump shows its code, exports and unwind data."""

import bisect
import re
import subprocess
from dataclasses import dataclass, field
from functools import cache

# How ___chkstk_ms touches each page of a new frame.
PROBE_STEP = "sub rcx,0x1000\ntest QWORD PTR [rcx],rcx\nsub rax,0x1000\n"

PADDING = re.compile(r"(data16 |cs )*(nop|int3|xchg ax,ax)")


@dataclass(eq=False)
class Function:
    """A function with no unwind data is a leaf: it may save nothing, and must leave rsp alone."""

    start: int
    end: int
    saved: list = field(default_factory=list)
    allocated: int = 0
    frame_offset: int | None = None  # rbp - rsp, if rbp is the frame pointer
    instructions: list = field(default_factory=list)

    @cache
    def text(self):
        return "\n".join(self.instructions) + "\n"

    def frame(self):
        """The bytes of the return address, the pushed registers and the rest of the frame."""
        return 8 + 8 * sum(not register.startswith("xmm") for register in self.saved) + self.allocated

    @cache
    def alignment(self):
        """The multiple of bytes that it rounds rsp down to."""
        mask = re.search(r"^and rsp,(0x\w+)", self.text(), re.M)
        return 2**64 - int(mask[1], 16) if mask else 16

    @cache
    def calls(self):
        """Pairs of an address, or None for a call through a pointer, and whether it is a tail call."""
        found = set()
        for prefix, kind, operand in re.findall(r"^(rex\.W\w* )?(call|j\w+) (.*)", self.text(), re.M):
            target = int(operand, 16) if operand.startswith("0x") else None
            # A jump through a pointer leaves the function only if it has a REX.W prefix. The others are switches.
            if kind == "call" or (not self.start <= target < self.end if target else prefix):
                found.add((target, kind != "call"))
        return found

    @cache
    def addresses_taken(self):
        return {int(address, 16) for address in re.findall(r"^lea .*# (0x\w+)", self.text(), re.M)}


class Dll:
    """`functions` and `exports` are keyed by address. `probe` is the address of the stack probe, if there is one."""

    def __init__(self, path):
        headers = _objdump("--private-headers", path)
        base = int(re.search(r"ImageBase\s+(\w+)", headers)[1], 16)
        self.imports = re.findall(r"DLL Name: (\S+)", headers)
        names = dict(re.findall(r"^\t\[ *(\d+)\] (\w+)$", headers, re.M))
        self.exports = {
            base + int(offset, 16): names[index]
            for index, offset in re.findall(r"\[ *(\d+)\] \+base\[ *\d+\] (\w+) Export RVA", headers)
        }
        self.functions = _unwind_data(headers)
        self._read_code(path)
        self.probe = next((start for start, each in self.functions.items() if PROBE_STEP in each.text()), None)
        self._tables = self._read_tables(path, [base + int(at, 16) for at in re.findall(r"\[(\w+)\] DIR64", headers)])

    def name(self, function):
        return self.exports.get(function.start, f"the function at {function.start:#x}")

    def pointers_of(self, function):
        """The functions whose addresses it takes, singly or in tables."""
        taken = function.addresses_taken()
        addresses = taken.union(*(self._tables.get(address, ()) for address in taken))
        return frozenset(self.functions[address] for address in addresses & self.functions.keys())

    def _read_tables(self, path, slots):
        """The pointers in the data, by the address of their table: the nearest one before them that some code takes."""
        starts = sorted(set().union(*(function.addresses_taken() for function in self.functions.values())))
        tables = {}
        for slot in slots:
            tables.setdefault(starts[bisect.bisect(starts, slot) - 1], set()).add(_pointer_at(path, slot))
        return tables

    def _read_code(self, path):
        """Gives each function its instructions. Code between those that have unwind data is split into leaves."""
        listing = _objdump("--disassemble", "--no-show-raw-insn", "-Mintel", path)
        entries = {int(address, 16) for address in re.findall(r"(?:call +|# )(0x\w+)$", listing, re.M)}
        entries |= self.exports.keys()
        starts = sorted(self.functions)
        leaf = None
        for digits, words in re.findall(r"^ +(\w+):\t(.*)", listing, re.M):
            address, instruction = int(digits, 16), " ".join(words.split())
            owner = self.functions[starts[max(0, bisect.bisect(starts, address) - 1)]]
            if owner.start <= address < owner.end:
                leaf = None
            elif PADDING.match(instruction):
                continue
            else:
                if leaf is None or address in entries:
                    leaf = self.functions[address] = Function(address, address)
                owner, leaf.end = leaf, address + 1
            owner.instructions.append(instruction)


def _unwind_data(headers):
    functions = {}
    for start, end, codes in re.findall(r"\(rva: \w+\): (\w+) - (\w+)\n((?:\t.*\n)*)", headers):
        frame_pointer = re.search(r"FPReg: rbp = rsp \+ (\w+)", codes)
        functions[int(start, 16)] = Function(
            int(start, 16),
            int(end, 16),
            saved=re.findall(r"(?:push|save) (\w+)", codes),
            allocated=sum(int(size, 16) for size in re.findall(r"rsp = rsp - (\w+)", codes)),
            frame_offset=int(frame_pointer[1], 16) if frame_pointer else None,
        )
    return functions


def _pointer_at(path, address):
    dump = _objdump("--full-contents", f"--start-address={address}", f"--stop-address={address + 8}", path)
    return int.from_bytes(bytes.fromhex("".join(dump.splitlines()[-1].split()[1:3])), "little")


def _objdump(*arguments):
    return subprocess.run(["objdump", *arguments], check=True, capture_output=True, text=True).stdout
