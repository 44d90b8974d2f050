"""Holds the audit of generated functions against their runs in Unicorn.

Every function takes the same inputs: x0, x1 and x2 point at 256 bytes each, x3 is a count from 0 to 32, x4 to x6 are
any words, and `state` and `key` are globals of 256 bytes. Three things are checked:

- Where a change of input changes an address, a branch or a division's operand, there is a finding of that kind at that
  instruction: of level `secret` for a declared secret, and of any level for any input if nothing is declared.
- That input is in the function's contract.
- A value that a register held at a probe is one that the analysis thinks possible there. To ask it, each probe gets a
  side exit that leaks only if the register has that value.
"""

import json
import re
import subprocess
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

HERE = Path(__file__).resolve().parent
TOOLS = "aarch64-linux-gnu-"
CODE_ADDRESS = 0x101000
SECRETS = {"x4": "x4", "[x1]": "[x1]:256", "[@key]": "[@key]:256"}
PROBED_VALUES = 4
TIME_LIMIT = 600
GLOBALS = """\
    .globl state, key, canary
    .section .bss.neighbour, "aw", %nobits
    .zero 1 << 20
    .data
    .balign 16
state: .zero 256
    .size state, 256
key: .zero 256
    .size key, 256
canary: .zero 8
"""
PROBE = re.compile(r"mov xzr, (x\d+)")
LISTED_INSTRUCTION = re.compile(r"^ *(\d+) ([0-9a-f]{4,}) [0-9A-F]{8} \s*(?:\w+:\s*)?[a-z]", re.MULTILINE)
LOCATION = re.compile(r"\[(x\d|@\w+)([+-]\d+)?\](?::(\d+))?")


@dataclass
class Runs:
    returned: int = 0
    differences: set = field(default_factory=set)  # of (line, kind, space, offset, size)
    values: dict = field(default_factory=lambda: defaultdict(list))  # by the line of a probe


@dataclass
class Outcome:
    misses: list = field(default_factory=list)  # of (function, description)
    given_up: list = field(default_factory=list)  # likewise
    flagged: set = field(default_factory=set)
    leaking: set = field(default_factory=set)
    checks: int = 0


def run(*command, folder, statuses=(0,)):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=TIME_LIMIT)
    if done.returncode not in statuses:
        raise RuntimeError(f"{command[0]} ended with {done.returncode} in {folder}:\n{done.stderr[:4000]}")
    return done.stdout


def trace(build, folder, functions, seed):
    """Runs the functions of code.s."""
    listing = run(TOOLS + "as", "-aln", "code.s", "-o", "code.o", folder=folder)
    run(TOOLS + "as", HERE / "runtime.s", "-o", "runtime.o", folder=folder)
    run(TOOLS + "ld", "-T", HERE / "image.ld", "code.o", "runtime.o", "-o", "image", folder=folder)
    run(TOOLS + "objcopy", "-O", "binary", "image", "image.bin", folder=folder)
    lines = {CODE_ADDRESS + int(offset, 16): int(line) for line, offset in LISTED_INSTRUCTION.findall(listing)}
    symbols = (line.split() for line in run(TOOLS + "nm", "image", folder=folder).splitlines())
    names = {address.lstrip("0"): name for address, _, name in symbols if name in functions}
    runs = {name: Runs() for name in functions}
    for line in run(build / "tests/soundness_tracer", "image.bin", str(seed), *names, folder=folder).splitlines():
        entry, what, *rest = line.split()
        seen = runs[names[entry]]
        if what == "differs":
            seen.differences.add((lines[int(rest[0], 16)], rest[1], rest[2], int(rest[3]), int(rest[4])))
        elif what == "holds":
            seen.values[lines[int(rest[0], 16)]].append(int(rest[1], 16))
        else:
            seen.returned = int(rest[0])
    return runs


def audit(build, folder, file, secrets, functions):
    config = "".join(f"[functions.{name}]\nsecret = {json.dumps(secrets)}\n" for name in functions)
    (folder / "cfg.toml").write_text(config)
    command = [build / "arch-audit", "--no-daemon", "--all", "--format", "json", "--config", "cfg.toml"]
    report = json.loads(run(*command, file, "globals.s", folder=folder, statuses=(0, 1, 3)))
    return {function["symbol"]: function for function in report["functions"]}


def is_in_contract(contract, space, offset, size):
    for location in contract:
        if memory := LOCATION.fullmatch(location):
            start = int(memory[2] or 0)
            ends_before = memory[3] and start + int(memory[3]) <= offset
            if f"[{memory[1]}]" == space and start < offset + size and not ends_before:
                return True
    return space in contract


def check_differences(function, seen, is_declared):
    found = {
        (each["line"], each["kind"]) for each in function["findings"] if each["level"] == "secret" or not is_declared
    }
    found |= {(line, "call") for line, _ in found}
    for line, kind, space, offset, size in sorted(seen.differences):
        what = f"code.s:{line}: the {kind} depends on {size} bytes at {offset} of {space}"
        if (space in SECRETS or not is_declared) and (line, kind) not in found:
            yield f"{what}, but has no finding when {'secrets are' if is_declared else 'nothing is'} declared"
        elif not is_in_contract(function["needs_public"], space, offset, size):
            yield f"{what}, which the contract lacks"


def write_probed(folder, runs):
    """Writes probed.s. Gives for each function the lines that must have a finding, and what it would mean."""
    lines = (folder / "code.s").read_text().splitlines() + [".text"]
    wanted = {name: {} for name in runs}
    for name, seen in runs.items():
        for line, values in seen.values.items():
            register = PROBE.search(lines[line - 1])[1]
            lines[line - 1 : line + 1] = ["mrs x16, cntvct_el0", f"cbz x16, .Lprobe{line}"]
            lines.append(f".Lprobe{line}:")
            for value in list(dict.fromkeys(reversed(values)))[:PROBED_VALUES]:
                lines.append(f"mrs x16, cntvct_el0; cbz x16, 8f; ldr x16, ={value:#x}; cmp {register}, x16; b.ne 9f")
                lines.append("adrp x16, canary; ldr x16, [x16, :lo12:canary]; cbz x16, 9f")
                wanted[name][len(lines)] = f"code.s:{line}: {register} was {value:#x}, which the analysis rules out"
                lines.append("9: brk #0; .ltorg; 8:")
            lines.append("brk #0")
    (folder / "probed.s").write_text("\n".join(lines) + "\n")
    return wanted


def reason_to_give_up(function):
    return next((f"line {f['line']}: {f['reason']}" for f in function["findings"] if f["kind"] == "incomplete"), None)


def judge(build, folder, functions, seed):
    """Checks the named functions of code.s in `folder`."""
    (folder / "globals.s").write_text(GLOBALS)
    runs = trace(build, folder, functions, seed)
    wanted = write_probed(folder, runs)
    outcome = Outcome()
    for name, seen in runs.items():
        if not seen.returned:
            outcome.given_up.append((name, "no run returned"))
        if any(space in SECRETS for _, _, space, _, _ in seen.differences):
            outcome.leaking.add(name)
    for is_declared in (True, False):
        for name, function in audit(build, folder, "code.s", list(SECRETS.values()) * is_declared, functions).items():
            if reason := reason_to_give_up(function):
                outcome.given_up.append((name, reason))
                continue
            if is_declared and function["findings"]:
                outcome.flagged.add(name)
            outcome.misses += [(name, miss) for miss in check_differences(function, runs[name], is_declared)]
            outcome.checks += len(runs[name].differences)
        for name, function in audit(build, folder, "probed.s", ["[@canary]:8"] * is_declared, functions).items():
            if not reason_to_give_up(function):
                found = {finding["line"] for finding in function["findings"]}
                outcome.misses += [(name, miss) for line, miss in wanted[name].items() if line not in found]
                outcome.checks += len(wanted[name])
    return outcome
