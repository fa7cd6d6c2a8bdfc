# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Hover, signature help, completion and errors in clangd."""

import unittest
from pathlib import Path

import hashcat
from clangd import Editor
from headers import CLANG, run
from toolchain import EXHAUSTIVE, OCLGEN, SHARE, SOURCE

CONFIG = f"--config={SHARE}/editor.cfg"
HERE = Path(__file__).parent

KERNEL = """\
kernel void k(global uint *out, global float *sum) {
  out[0] = mad_sat(out[1], out[2], out[3]);
  out[1] = clamp(out[1], out[2], out[3]);
  sum[0] = sqrt(sum[1]);
  ocl_atomic_add(sum, 1.0f);
  ocl_assume(out[0] < 4);
  printf("%u", work_group_reduce_add(out[0]));
}
"""


def names(items):
    return {item["filterText"] for item in items}


class FullDeviceTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        # These macros have the names of parameters.
        cls.editor = cls.enterClassContext(
            Editor("full", [CONFIG, "-cl-std=CL3.0", "-Dx=1", "-Da=2"]))
        cls.problems = cls.editor.open("k.cl", KERNEL + "constant int kept = x + a;\n")

    def test_a_right_kernel_has_no_problem(self):
        self.assertEqual(self.problems, [])

    def test_hover_has_names_and_text(self):
        hover = self.editor.hover("mad_s")
        self.assertRegex(hover, r"uint mad_sat\(.*uint a, .*uint b, .*uint c\)")
        self.assertIn("what is added to their product", hover)
        self.assertIn("Undefined:", self.editor.hover("clam"))
        self.assertIn("Formatted output", self.editor.hover("print"))

    def test_hover_has_the_accuracy_of_the_type(self):
        hover = self.editor.hover("sqr")
        self.assertIn("(float, full profile): 3 ulp", hover)
        self.assertIn("(float, embedded profile): 4 ulp", hover)
        self.assertNotIn("double", hover)

    def test_hover_says_what_is_needed(self):
        self.assertIn("__opencl_c_work_group_collective_functions", self.editor.hover("_reduce_"))
        self.assertIn('#include "opencl_ext.h"', self.editor.hover("ocl_atomic_"))
        self.assertIn("Lets the optimizer rely on condition", self.editor.hover("ocl_ass"))

    def test_signature_help_follows_the_cursor(self):
        answer = self.editor.at("signatureHelp", "mad_sat(out[1], ")
        self.assertEqual(answer["activeParameter"], 1)
        own, = [each for each in answer["signatures"] if each["label"].endswith("-> uint")]
        self.assertRegex(own["label"], r"mad_sat\(.*uint a, .*uint b, .*uint c\)")
        self.assertIn("the factors", str(own["documentation"]))

    def test_completion_has_names_and_text(self):
        items = [item for item in self.editor.completions("mad_s")
                 if item["filterText"] == "mad_sat"]
        # Eight integer types, as scalars and in five widths.
        self.assertEqual(len(items), 48)
        for item in items:
            self.assertRegex(item["label"], r" a, .* b, .* c\)")
            self.assertIn("the factors", str(item["documentation"]))
            self.assertNotIn("additionalTextEdits", item)
        self.assertIn("ocl_atomic_max", names(self.editor.completions("ocl_atomic_")))

    def test_completion_has_nothing_of_the_hosts_library(self):
        offered = names(self.editor.completions("print"))
        self.assertEqual(offered & {"printf", "fprintf"}, {"printf"})


class OtherSetupsTest(unittest.TestCase):
    def test_a_profile_leaves_what_the_device_has(self):
        run(OCLGEN, "emit", "config", "--profile", SOURCE / "profiles/embedded.json",
            "-o", "device.cfg")
        with Editor("device", [CONFIG, f"--config={Path('device.cfg').resolve()}"]) as editor:
            problems = editor.open("k.cl", KERNEL)
            self.assertIn("undeclared identifier 'work_group_reduce_add'", problems[0])
            self.assertNotIn("work_group_reduce_add", names(editor.completions("work_group_")))
            labels = " ".join(item["label"] for item in editor.completions("sqr"))
            self.assertIn("float4", labels)
            self.assertNotRegex(labels, "double|half4")

    def test_the_manuals_clangd_file(self):
        manual = (SOURCE / "docs/editor.md").read_text()
        Path("manual").mkdir()
        Path("manual/.clangd").write_text(manual.split("```yaml\n")[1].split("```")[0]
                                          .replace("/usr/share/oclgen", str(SHARE)))
        with Editor("manual", None) as editor:
            self.assertEqual(editor.open("k.cl", KERNEL), [])
            items = editor.completions("sqr")
            self.assertIn("sqrt", names(items))
            self.assertEqual([item for item in items if "additionalTextEdits" in item], [])

    def test_a_users_spec_and_a_copy_of_the_header(self):
        run(OCLGEN, "emit", "editor-header", HERE / "markup.td", "-o", "own/editor/opencl-c.h")
        run(OCLGEN, "emit", "ext-header", "-o", "own/opencl_ext.h")
        with Editor("own", [CONFIG, "-cl-std=CL3.0", "-Ieditor", "-Dcl_markup"]) as editor:
            problems = editor.open("k.cl", '#define OPENCL_EXT_WANT_ALL\n#include "opencl_ext.h"\n'
                                   + KERNEL + "int f(void) { return markup(1, __proto__); }\n")
            self.assertEqual(problems, [])
            self.assertIn("Returns the old value", editor.hover("ocl_atomic_"))
            self.assertIn("ünïcode", editor.hover("marku"))

    def test_hashcat_gets_no_false_error(self):
        for kernel in hashcat.kernels(6 if EXHAUSTIVE else 1):
            flags = [CONFIG, *hashcat.flags(kernel)]
            with self.subTest(kernel.name), Editor(kernel.stem, flags) as editor:
                problem, = editor.open(kernel.name, kernel.read_text()
                                       + "\nvoid planted(void) { mad_sat(1); }\n")
                self.assertIn("mad_sat", problem)

    def test_the_header_is_right_in_each_language(self):
        Path("all.cl").write_text('#define OPENCL_EXT_WANT_ALL\n#include "opencl_ext.h"\n')
        more = ["CL1.1", "CL2.0", "CLC++1.0"] if EXHAUSTIVE else []
        for standard in ["CLC++2021", *more]:
            source = "/dev/null" if standard == "CL1.1" else "all.cl"
            run(CLANG, CONFIG, f"-cl-std={standard}", "-Werror", "-fsyntax-only", "-xcl", source)


unittest.main()
