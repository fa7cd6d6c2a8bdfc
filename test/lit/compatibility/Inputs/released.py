# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""released.py COMMIT [unittest's options]: what a release has or wrote works with this build."""

import json
import os
import re
import shutil
import sys
import unittest
from pathlib import Path

from outside import Workspace, run
from toolchain import EXHAUSTIVE, GENERATED, SOURCE, driver_variables

COMMIT = sys.argv.pop(1)
RECORDED = Path(__file__).with_name(COMMIT)
OLD = Path("old").resolve()
ACME = OLD / "examples/acme/cl_acme_blend.td"


def setUpModule():
    run("git", "-C", SOURCE, "archive", "--prefix=old/", "-o", OLD.with_suffix(".tar"), COMMIT)
    run("tar", "-xf", "old.tar")


def schema(defs):
    """Each class's arguments and fields, and the names of the records and variables."""
    text = run("llvm-tblgen", "-I", defs, defs / "schema/schema.td")
    classes = {name: (re.findall(rf"(\S+) {name}:(\w+) = (\??)", arguments),
                      set(re.findall(r"^  \S+ (\w+) =", body, re.M)))
               for name, arguments, body in re.findall(r"(?ms)^class (\w+)([^\n]*)\n(.*?)^}", text)}
    names = set(re.findall(r"(?m)^def (?!anonymous)(\w+)", text))
    for path in defs.glob("schema/*.td"):
        names.update(re.findall(r"(?m)^(?:defvar|multiclass) (\w+)", path.read_text()))
    return classes, names


def public_names(header):
    text = header.read_text()
    return {*re.findall(r"(?m)^#\s*define ([A-Za-z]\w*)", text),
            *re.findall(r"\b((?:ocl|__spirv)_\w+)\(", text)}


def statuses(folder):
    results = json.loads((folder / "results.json").read_text())["results"]
    return {result["overload"]: result["status"] for result in results}


class Generator(unittest.TestCase):
    def assertKept(self, old, new):
        self.assertTrue(old)
        self.assertEqual(set(old) - set(new), set())

    def test_commands_options_and_kinds_remain(self):
        helps = {}
        for line in (RECORDED / "options.txt").read_text().splitlines():
            program, command, option = line.split()
            if (program, command) not in helps:
                helps[program, command] = run(program, command, "--help")
            self.assertRegex(helps[program, command], rf"\n  {option}[ =<]", line)
        self.assertKept((RECORDED / "kinds.txt").read_text().split(),
                        re.findall(r"(?m)^  (\S+)", run("oclgen", "--help")))

    def test_the_schema_only_grows(self):
        (old_classes, old_names), (classes, names) = schema(OLD / "defs"), schema(SOURCE / "defs")
        # A user's spec is read last, so a record may move to any bundled spec.
        for path in SOURCE.glob("defs/**/*.td"):
            names.update(re.findall(r"(?m)^def (\w+)", path.read_text()))
        self.assertKept(old_names, names)
        self.assertKept(old_classes, classes)
        for name, (old_arguments, old_fields) in old_classes.items():
            arguments, fields = classes[name]
            with self.subTest(name):
                self.assertLessEqual(old_fields, fields)
                self.assertEqual([one[:2] for one in old_arguments],
                                 [one[:2] for one in arguments[:len(old_arguments)]])
                self.assertLessEqual({one for one in arguments if one[2]}, set(old_arguments),
                                     "an argument has no default")

    def test_users_specs_load(self):
        specs = [ACME, *OLD.glob("test/lit/*/Inputs/*.td"), *OLD.glob("test/lit/*/Inputs/*/*.td")]
        self.assertGreater(len(specs), 5)
        for spec in specs:
            run("oclgen", "check", spec)

    def test_a_copy_of_the_specs_gives_the_headers_that_it_gave(self):
        run("oclgen", "generate", "--defs", OLD / "defs", "-o", "again")
        for path in (OLD / "generated").rglob("*.*"):
            again = Path("again") / path.relative_to(OLD / "generated")
            self.assertTrue(again.exists(), again)
            if path.suffix == ".h" and path.name != "opencl-c.h":
                self.assertKept(public_names(path), public_names(again))
        clang = "clang-22 --target=spir64 -cl-std=CL3.0 -cl-no-stdinc -include"
        for folder in ["old/generated", "again"]:
            run("oclgen", "audit", "--defs", OLD / "defs", "--compiler",
                f"{clang} {folder}/compiler/opencl-c.h")
        run("clang-22", "--target=spir64", "-fsyntax-only", "-Iagain/include",
            OLD / "examples/headers-only/reverse.cl")

    def test_the_headers_keep_their_names(self):
        for path in ["include/opencl_ext.h", "include/spirv_builtins.h",
                     "compiler/opencl-c-base.h"]:
            self.assertKept(public_names(OLD / "generated" / path), public_names(GENERATED / path))

    def test_profiles_give_their_macros(self):
        for path in [*OLD.glob("profiles/*.json"), ACME.with_name("acme-gpu.json")]:
            profile = json.loads(path.read_text())
            config = run("oclgen", "emit", "config", ACME, "--profile", path)
            self.assertKept(profile["extensions"] + profile.get("features", []),
                            re.findall(r"-D(\w+)=1", config))

    def test_a_dump_compares(self):
        run("oclgen", "emit", "json", "--defs", OLD / "defs", ACME, "--only", "cl_acme_blend",
            "-o", "same.json")
        self.assertIn("0 added, 0 removed, 0 changed",
                      run("oclgen", "diff", RECORDED / "dump.json", "same.json"))
        Path("less.td").write_text(ACME.read_text().replace("[2, 4]", "[2]"))
        run("oclgen", "emit", "json", "less.td", "--only", "cl_acme_blend", "-o", "less.json")
        self.assertIn("removed acme_distance(int4, int4)",
                      run("oclgen", "diff", RECORDED / "dump.json", "less.json", status=1))

    def test_a_program_reads_the_tables(self):
        run("clang++-22", "-std=c++17", "-Wall", "-Werror", "-I", GENERATED,
            OLD / "examples/read-lowering/main.cpp", "-o", "read")
        self.assertIn("%0 = fmax (27) arg0 arg1", run("./read", "fmax"))


class Tester(unittest.TestCase):
    def setUp(self):
        self.work = Path(shutil.copytree(RECORDED, self.id()))

    def run_suite(self, *options):
        log = run("oclconform", "run", "--suite", "suite", "--assume", "cl_acme_blend", "--include",
                  "acme_ext.h", "-o", "results", *options, cwd=self.work,
                  env=os.environ | driver_variables("oclgrind"))
        self.assertEqual(statuses(self.work / "results"), statuses(RECORDED / "results"))
        return log

    def test_a_suite_gives_the_same_results(self):
        shutil.rmtree(self.work / "results")
        self.run_suite()

    def test_an_interrupted_run_resumes(self):
        journal = self.work / "results/journal.jsonl"
        journal.write_text("".join(journal.read_text().splitlines(keepends=True)[:-2]))
        (self.work / "results/results.json").unlink()
        self.assertIn("Testing 2 overloads", self.run_suite("--resume"))

    def test_results_and_journals_make_a_report(self):
        for name in ["results.json", "journal.jsonl"]:
            run("oclconform", "report", RECORDED / "results" / name, "-o", "report.html")
            page = Path("report.html").read_text()
            for overload in statuses(RECORDED / "results"):
                self.assertIn(overload, page)


class Projects(unittest.TestCase):
    def test_the_examples_build_against_an_installation(self):
        space = self.enterContext(Workspace())
        space.install()
        for name in ["headers-only", *["acme"] * EXHAUSTIVE]:
            project = space.copy(OLD / "examples" / name)
            space.run("cmake", "-S", project, "-B", project / "out", "-G", "Ninja",
                      f"-DCMAKE_PREFIX_PATH={space.prefix}")
            space.run("cmake", "--build", project / "out")
        space.run("clang-22", "--target=spir64", "-fsyntax-only", "-I.", "reverse.cl",
                  cwd="headers-only/out")
        if EXHAUSTIVE:
            self.assertIn("s_abs_diff", space.run(
                "clang-22", "--config", "out/acme-plugin/share/oclgen/spirv64.cfg",
                "-Dcl_acme_blend", "-S", "blend.cl", "-o", "-", cwd="acme"))


unittest.main()
