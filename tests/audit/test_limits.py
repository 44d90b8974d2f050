"""Code that is built to exhaust the analysis gets `unknown` with the cause."""

import json
import subprocess

from fixture import PROGRAM, FixtureTest

OUT_OF_STEPS = "the budget of steps ran out"


def calls(depth, body):
    frame = "g{0}:\nstp x29, x30, [sp, #-16]!\n{1}\nldp x29, x30, [sp], #16\nret\n"
    return "".join(frame.format(i, body(i)) for i in range(depth)) + f"g{depth}: ret\n"


def loops(name, depth, body):
    heads = "".join(f".L{name}_{i}: nop\n" for i in range(depth))
    return heads + body + "".join(f"\nldr x9, [x0]\ncbz x9, .L{name}_{i}" for i in reversed(range(depth)))


CASES = {
    "deep calls": (calls(1000, lambda i: f"bl g{i + 1}"), "calls are nested too deeply"),
    "deep loops": (loops("f", 30000, "nop") + "\nret\n", "loops are nested too deeply"),
    "the deepest of both": (calls(199, lambda i: loops(i, 63, f"bl g{i + 1}")), "loops are nested too deeply"),
    "calls that double": (calls(60, lambda i: f"bl g{i + 1}\nbl g{i + 1}"), OUT_OF_STEPS),
    "computed jumps": ("adr x9, 1f\nbr x9\n1:\n" * 3000 + "ret\n", OUT_OF_STEPS),
    "many objects": ("ldr x9, [x0], #8\nldr x9, [x9]\neor x10, x10, x9\n" * 10000 + "ret\n", OUT_OF_STEPS),
    "stores downwards": ("str x4, [x0, #-8]!\n" * 30000 + "ret\n", OUT_OF_STEPS),
}


class LimitsTest(FixtureTest):
    def test_an_undeclared_function_that_can_have_no_contract_is_left_early(self):
        doubling = calls(15, lambda i: f"bl g{i + 1}\nbl g{i + 1}")
        for start, reasons in [("nop", 0), ("cbz x0, 1f\nsvc #0\n1:", 1)]:
            (self.folder / "f.s").write_text(f".globl f\nf:\n{start}\n{doubling}")
            command = [PROGRAM, "--no-daemon", "--format=json", "f.s"]
            done = subprocess.run(command, cwd=self.folder, capture_output=True)
            (function,) = json.loads(done.stdout)["functions"]
            self.assertEqual(sum("incomplete already" in found["reason"] for found in function["findings"]), reasons)
            self.assertEqual(function["needs_public"] is None, bool(reasons))

    def test_gives_up_with_the_cause(self):
        (self.folder / "arch-audit.toml").write_text("max_steps = 200000\n")
        for name, (code, cause) in CASES.items():
            with self.subTest(name):
                (self.folder / "f.s").write_text(f".globl f\nf:\n{code}")
                command = [PROGRAM, "--no-daemon", "--format", "json", "f.s", "--function", "f", "--secret", "x4"]
                done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, timeout=120)
                self.assertEqual(done.returncode, 3, done.stderr)
                (function,) = json.loads(done.stdout)["functions"]
                self.assertIn(cause, " ".join(finding["reason"] for finding in function["findings"]))

    def test_each_target_of_a_computed_jump_counts_against_the_budget(self):
        wide_jump = "ldr x9, [x0], #8\ntbz x9, #20, 1f\nand x9, x9, #2047\nbr x9\n1:\n"
        (self.folder / "f.s").write_text(f".globl f\nf:\n{wide_jump * 20}ret\n")
        for max_steps, reaches_all in [(200000, True), (20000, False)]:
            (self.folder / "arch-audit.toml").write_text(f"max_steps = {max_steps}\n")
            command = [PROGRAM, "--no-daemon", "--format", "json", "f.s", "--function", "f", "--secret", "x4"]
            done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
            self.assertEqual(done.returncode, 3, done.stderr)
            (function,) = json.loads(done.stdout)["functions"]
            self.assertEqual(len(function["findings"]) == 20, reaches_all)
