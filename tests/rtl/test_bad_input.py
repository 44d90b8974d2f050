import os
import shutil

from design_test import DesignTest, command, finding_of


class Refusals(DesignTest):
    def test_what_is_not_supported_is_named_with_its_line(self):
        for top, message in {
            "two_clocks": ":3: 'held' is clocked by posedge first and other registers by posedge second",
            "two_edges": "several clocks are not supported",
            "gated_clock": ":15: 'seen' has a clock that is not an input",
            "latch": ":19: 'seen' is a latch",
            "black_box": ":26: 'part' (vendor) is a black box",
            "missing_module": ":30: 'part' (nowhere) is a black box",
            "loop": "combinational loop",
            "two_drivers": "'seen' has several drivers",
            "bidirectional": "'seen' is an inout port",
        }.items():
            with self.subTest(top):
                self.assert_refused(command("unsupported.v", top), message)

    def test_wrong_signals(self):
        for signals, message in [
            ({"secret": "secert"}, "no signal 'secert'; did you mean 'secret'?"),
            ({"observe": "seen[2]"}, "only the bits 0 to 1"),
            ({"secret": "seen"}, "not an input, a register or a memory"),
            ({"secret": "clk"}, "secret clock"),
        ]:
            self.assert_refused(command("selector.json", "top", **signals), message)
        self.assert_refused(command("properties.v", "table_lookup", secret="words[6:8]"), "all the words 6 to 8")

    def test_wrong_flags_and_files(self):
        self.write("broken.v", "module top(input a);\n  wire = ;\nendmodule\n")
        self.write("other.json", "{\n[")
        self.write("recursive.json", '{"modules": {"top": {"cells": {"again": {"type": "top"}}}}}')
        ports = "(input secret, output seen);"
        levels = [f"module m{n + 1}{ports} wire w; m{n} a(secret, w), b(w, seen); endmodule\n" for n in range(40)]
        self.write("doubling.v", f"module m0{ports} assign seen = !secret; endmodule\n" + "".join(levels))
        memory = "reg [31:0] words[0:(1 << 24) - 1]; assign seen = words[secret][0];"
        self.write("memory.v", f"module top{ports} {memory} endmodule\n")
        for arguments, message in [
            (["rtl", "cores.v"], "needs --top, --secret and --observe"),
            (command("broken.v", "top"), "broken.v:2"),
            (command("absent.v", "top"), "absent.v: No such file"),
            (command("cores.v", "absent"), "absent"),
            (command("other.json", "top"), "other.json:2: not a netlist"),
            (command("recursive.json", "top"), "nest deeper than the limit"),
            (command("doubling.v", "m40"), "past the limit of 16777216 bits"),
            (command("memory.v", "top"), "memories have 20,000,000 bits or more"),
            (command("selector.json", "top", "--scheme", "fine"), "unknown scheme 'fine'"),
            (command("selector.json", "top", "--load-scheme", "selector.json"), "must have `version` 1"),
            (command("selector.json", "top", "--timeout", "0"), "--timeout takes a number"),
        ]:
            self.assert_refused(arguments, message)

    def test_missing_tools(self):
        (self.folder / "bin").mkdir()
        environment = {**os.environ, "PATH": str(self.folder / "bin")}
        for file, message in [("cores.v", b"needs Yosys"), ("selector.json", b"needs ABC")]:
            self.assertIn(message, self.run_command(*command(file, "top"), status=2, env=environment).stderr)
        (self.folder / "bin/abc").symlink_to(shutil.which("true"))
        done = self.run_command(*command("selector.json", "top"), status=2, env=environment)
        self.assertIn(b"ABC gave no usable answer", done.stderr)


class OddText(DesignTest):
    def test_names_never_become_commands(self):
        extra = "; write_json written.json"
        self.assert_refused(command("cores.v", "mux_chain" + extra), "can't be given to Yosys")
        for flag in ("-D", "-I", "--parameter"):
            self.assert_refused(command("cores.v", "mux_chain", flag, "A=1" + extra), "can't be given to Yosys")
        self.assert_refused(command("cores.v", "mux_chain", secret="secret" + extra), "has no signal")
        self.assertFalse((self.folder / "written.json").exists())

    def test_odd_files_and_names(self):
        source = b"// caf\xe9\r\nmodule top(input \\a;b$end , output seen);\r\n"
        source += b"  assign seen = !\\a;b$end ;\r\nendmodule"
        self.write("c1.v", "module top(input a, output seen); endmodule")
        for name, mark in [("a b; é.v", b""), ("c[1].v", b""), ("marked é.v", b"\xef\xbb\xbf")]:
            self.write(name, mark + source)
            finding = finding_of(self.check("leak", name, "top", "--vcd", "runs.vcd", secret="a;b$end"))
            self.assertEqual((finding["file"], finding["trace"][-1]["line"]), (name, 3))
            self.assertIn("\\a%3Bb%24end ", (self.folder / "runs.vcd").read_text())
