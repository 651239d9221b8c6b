"""Holds a DLL's machine code to the Windows x64 calling convention, and to the stack that HotSpot leaves it.

Tests cannot do this: Wine forgives a missing stack probe, and a register that is not saved harms only some callers.
Usage: convention.py DLL
"""

import re
import sys
from functools import cache

from dll import Dll

PAGE = 4096

# HotSpot keeps a shadow zone of 8 pages on Windows, against 20 on Linux. The calling Java frame may take one of them.
STACK_LIMIT = 7 * PAGE

# The registers that a function must preserve, each with the names of its parts.
NONVOLATILE = {
    **{f"r{name}": rf"[re]?{name}l?" for name in ("bp", "si", "di")},
    "rbx": r"[re]?bx|b[lh]",
    **{f"r{number}": rf"r{number}[dwb]?" for number in range(12, 16)},
    **{f"xmm{number}": rf"[xyz]mm{number}" for number in range(6, 16)},
}


def written_registers(code):
    """The operands that instructions write, as one text."""
    code = re.sub(r"xchg rbx,(\w+)\ncpuid\nxchg rbx,\1\n", r"mov \1,ebx\n", code)  # how cpuid.h keeps rbx
    first_operands = re.findall(r"^\w+ (\w+)(?:[,{]|$)", code, re.M)
    all_operands = re.findall(r"^(?:xchg|xadd|mulx|rep|movs|stos|lods) .*", code, re.M)
    gather_masks = re.findall(r"^vp?gather.*,(\w+)$", code, re.M)
    return " ".join(first_operands + all_operands + gather_masks + ["rbx"] * ("cpuid" in code))


def register_faults(function):
    """A nonvolatile register that is written must be saved, with unwind data that says where, and loaded again."""
    code = function.text()
    written = written_registers(code)
    for register, names in NONVOLATILE.items():
        if not re.search(rf"\b({names})\b", written):
            continue
        if register not in function.saved:
            yield f"writes {register}, which its unwind data does not list as saved"
        elif register.startswith("xmm"):
            slot = re.search(rf"XMMWORD PTR (\S+),{register}$", code, re.M)
            if not slot or f" {register},XMMWORD PTR {slot[1]}" not in code:
                yield f"does not restore {register}"
        elif f"pop {register}" not in code:
            yield f"does not restore {register}"
    for instruction in re.findall(r"^(vzeroall|v?ldmxcsr|fldcw|std)\b", code, re.M):
        yield f"changes its caller's state with {instruction}"


def stack_faults(function, probe):
    """Windows commits a stack one page at a time, and may overwrite whatever lies below rsp."""
    code = function.text()
    probed = f"mov eax,{function.allocated:#x}\ncall {probe or 0:#x}\nsub rsp,rax\n"
    if function.allocated >= PAGE and probed not in code:
        yield f"takes {function.allocated} bytes of stack without a probe"
    allocations = re.findall(r"^(?:sub rsp,|add rsp,0xf{8}|mov rsp,(?!rbp))", code, re.M)
    if len(allocations) > (function.allocated > 0):
        yield "takes stack that its unwind data does not list"
    below_frame_pointer = [int(offset, 16) for offset in re.findall(r"\[rbp-(0x\w+)\]", code)]
    if re.search(r"\[rsp-", code) or (
        function.frame_offset is not None and max(below_frame_pointer, default=0) > function.frame_offset
    ):
        yield "uses a red zone, which Windows does not have"


def alignment_faults(function):
    """A caller aligns the stack to 16 bytes and no more."""
    code = function.text()
    if re.search(r"^call ", code, re.M) and function.frame() % 16 != 0:
        yield "calls with a stack that is not aligned to 16 bytes"
    for width, base in set(re.findall(r"^vmov(?:ap[sd]|dqa\d*|nt\w+) .*([YZ])MMWORD PTR \[(r[sb]p)", code, re.M)):
        needed = 32 if width == "Y" else 64
        if function.alignment() < needed if base == "rsp" else function.frame_offset is not None:
            yield f"takes [{base}] to be aligned to {needed} bytes"


@cache
def deepest_chain(dll, function, given=frozenset()):
    """The most stack that a call of `function` takes, and the chain of functions that takes it.

    A call through a pointer is taken to reach any function whose address the caller takes, or else any that it is
    `given` by its own callers. Java gives the engines' fills.
    """
    pointers = dll.pointers_of(function) or given
    own = function.frame() + function.alignment() - 16
    depths = [(own, (function,))]
    for target, is_tail_call in function.calls():
        if not target and not pointers:
            sys.exit(f"cannot tell what {dll.name(function)} calls through a pointer")
        for callee in [dll.functions[target]] if target else pointers:
            depth, below = deepest_chain(dll, callee, pointers if target else frozenset())
            depths.append((depth if is_tail_call else own + depth, (function, *below)))
    return max(depths, key=lambda found: found[0])


def main(path):
    dll = Dll(path)
    faults = [f"it imports {library}" for library in dll.imports]
    for function in dll.functions.values():
        if function.start != dll.probe:
            found = [*register_faults(function), *stack_faults(function, dll.probe), *alignment_faults(function)]
            faults += [f"{dll.name(function)} {fault}" for fault in found]
    fills = frozenset(dll.functions[address] for address, name in dll.exports.items() if name.endswith("_fill"))
    chains = [deepest_chain(dll, dll.functions[address], fills) for address in dll.exports]
    for depth, chain in chains:
        if depth > STACK_LIMIT:
            names = " > ".join(f"{dll.name(function)} ({function.frame()})" for function in chain)
            faults.append(f"{names} may take {depth} bytes of stack, and the limit is {STACK_LIMIT}")
    if faults:
        sys.exit("\n".join(f"{path}: {fault}" for fault in faults))
    probed = sum(function.allocated >= PAGE for function in dll.functions.values())
    print(
        f"{len(dll.functions)} functions keep the convention, {probed} of them with a stack probe;",
        f"a call takes at most {max(depth for depth, _ in chains)} of {STACK_LIMIT} bytes of stack",
    )


if __name__ == "__main__":
    main(sys.argv[1])
