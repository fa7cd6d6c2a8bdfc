# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Runs oclconform over the mock driver and reads what it leaves."""

import json
import os
import pty
import re
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path
from xml.etree import ElementTree

THREE = ["--filter", "{abs,clz,popcount}(int)"]
ONE_BY_ONE = [*THREE, "--batch-size", "1", "-j1"]
MARKUP = "<b>&amp;\"']]></script>"


class RunTest(unittest.TestCase):
    def setUp(self):
        os.chdir(self.enterContext(tempfile.TemporaryDirectory()))

    def start(self, *arguments, stderr=subprocess.PIPE, **mock):
        return subprocess.Popen(["oclconform", "run", "--suite", os.environ["SUITE"], *arguments],
                                env={**os.environ, **mock},
                                stdout=subprocess.PIPE, stderr=stderr, text=True)

    def conform(self, *arguments, status=0, **mock):
        with self.start(*arguments, **mock) as process:
            output = "".join(process.communicate())
        self.assertEqual(process.returncode, status, output)
        return output

    def results(self):
        return json.loads(Path("out/results.json").read_text())["results"]

    def chosen(self, *arguments):
        self.conform(*arguments, "-o", "out")
        return [result["overload"] for result in self.results()]

    def builds(self):
        return len(Path("builds").read_text().splitlines())

    def stall(self):
        """A run that has finished abs and clz, and hangs in popcount."""
        process = self.start(*ONE_BY_ONE, "-o", "out", MOCK_AT_BUILD="hang:popcount")
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        journal = Path("out/journal.jsonl")
        while not journal.exists() or journal.read_text().count("\n") < 3:
            self.assertIsNone(process.poll())
            time.sleep(0.05)
        return process

    def break_clz(self):
        Path("wrong.h").write_text("#undef clz\n#define clz popcount\n")
        return ["--include", "wrong.h"]

    def test_filters_take_names_globs_extensions_and_signatures(self):
        self.assertEqual(len(self.chosen("--filter", "mul24")), 12)
        self.assertEqual(len(self.chosen("--filter", "*24,clz", "--filter", "m?l24")), 12 + 48)
        self.assertEqual(self.chosen("--filter", "hadd(int, int)"), ["hadd(int, int)"])
        self.chosen("--filter", "cl_khr_local_int32_base_atomics")
        self.assertEqual({result["name"] for result in self.results()},
                         {f"atom_{op}" for op in "add sub xchg inc dec cmpxchg".split()})

    def test_shards_part_the_overloads_evenly(self):
        shards = [self.chosen("--filter", "mul24", "--shard", f"{i}/3") for i in (1, 2, 3)]
        self.assertEqual([len(shard) for shard in shards], [4, 4, 4])
        self.assertEqual(len({overload for shard in shards for overload in shard}), 12)

    def test_the_seed_decides_the_sample(self):
        first, again, other = (self.chosen("--filter", "clz", "--sample", "4", "--seed", seed)
                               for seed in ("1", "1", "2"))
        self.assertEqual(len(first), 4)
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)

    def test_overloads_share_programs_and_jobs_share_them_out(self):
        self.conform("--filter", "mul24", "--batch-size", "6", "-j2", MOCK_BUILDS="builds")
        self.assertEqual(self.builds(), 3, "one for the macros and two batches")
        self.assertEqual(len(set(Path("builds").read_text().split())), 2)

    def test_a_builtin_that_the_log_names_is_set_apart_at_once(self):
        Path("gone.h").write_text("#undef clz\n#define clz no_clz\n")
        output = self.conform("--filter", "mul24,clz(int)", "--include", "gone.h", status=1,
                              MOCK_BUILDS="builds")
        self.assertIn("12 passed, 1 not built", output)
        self.assertEqual(self.builds(), 4, "the macros, the batch, clz and the others")

    def test_a_wrong_value_is_shown_with_its_inputs_and_a_reproducer(self):
        output = self.conform(*THREE, *self.break_clz(), "-o", "out", status=1)
        [wrong] = [result for result in self.results() if result["status"] != "passed"]
        self.assertEqual((wrong["overload"], wrong["status"]), ("clz(int)", "wrong"))
        x = int(re.search(r"x = (-?\d+)", wrong["inputs"])[1]) % 2**32
        self.assertEqual(int(wrong["expected"]), 32 - x.bit_length())
        self.assertEqual(int(wrong["actual"]), x.bit_count())
        self.assertRegex(output, rf"FAIL clz\(int\): wrong\n +inputs: +{wrong['inputs']}\n"
                                 rf" +expected: +{wrong['expected']}\n +actual: +{wrong['actual']}")
        self.assertIn("#define clz popcount", Path("out", wrong["reproducer"]).read_text())

    def test_a_new_run_drops_only_its_own_earlier_files(self):
        self.conform(*THREE, *self.break_clz(), "-o", "out", status=1)
        Path("out/reproducers/mine.cl").touch()
        self.conform(*THREE, "-o", "out")
        self.assertEqual(os.listdir("out/reproducers"), ["mine.cl"])

    def test_different_commands_get_different_default_folders(self):
        for arguments in (THREE, THREE, [*THREE, "--shard", "1/2"]):
            self.conform(*arguments)
        self.assertEqual(len(os.listdir("oclconform-results")), 2)

    def test_a_killed_run_resumes_where_it_stopped(self):
        process = self.stall()
        self.assertIn("another run is writing to 'out'",
                      self.conform(*THREE, "-o", "out", status=1))
        process.kill()
        process.wait()
        with open("out/journal.jsonl", "a") as journal:
            journal.write('{"overload": "half a li')
        output = self.conform(*ONE_BY_ONE, "-o", "out", "--resume", MOCK_BUILDS="builds")
        self.assertIn("Testing 1 overload (2 more have results already)", output)
        self.assertEqual(self.builds(), 2, "one for the macros and one for popcount")
        self.assertEqual([result["status"] for result in self.results()], ["passed"] * 3)
        self.assertIn("Testing 0 overloads", self.conform(*THREE, "-o", "out", "--resume"))

    def test_an_interrupted_run_writes_what_it_has(self):
        process = self.stall()
        process.terminate()
        self.assertEqual(process.wait(), -signal.SIGTERM)
        self.assertIn("--resume runs the other 1", process.stderr.read())
        self.assertEqual([result["name"] for result in self.results()], ["abs", "clz"])

    def test_a_resumed_failure_still_fails(self):
        arguments = [*THREE, *self.break_clz(), "--resume"]
        self.conform(*arguments, status=1)
        self.assertRegex(self.conform(*arguments, status=1), r"(?s)FAIL clz.*Testing 0 overloads")

    def test_results_of_other_settings_are_not_resumed_or_lost(self):
        self.conform(*THREE, "-o", "out")
        for arguments, mock in ((["--seed", "2"], {}), ([], {"MOCK_NAME": "another"})):
            self.assertIn("cannot resume 'out'",
                          self.conform(*THREE, "-o", "out", "--resume", *arguments,
                                       status=1, **mock))
        self.assertEqual(len(self.results()), 3)

    def test_strings_from_the_driver_stay_text_in_json_and_xml(self):
        self.conform(*THREE, "--json", "a b/r.json", "--junit", "a b/r.xml", status=1,
                     MOCK_NAME=MARKUP + "\x1b\udcff\ufffe", MOCK_AT_BUILD=f"crash{MARKUP}\x01:clz")
        name = MARKUP + "\ufffd" * 3
        run = json.loads(Path("a b/r.json").read_text())
        self.assertEqual((run["format"], run["target"]["device"]), (1, name))
        self.assertEqual((run["totals"]["passed"], run["totals"]["crashed"]), (2, 1))
        suites = ElementTree.parse("a b/r.xml").getroot()
        self.assertEqual(suites.attrib, {"name": f"Oclgrind: {name}", "tests": "3",
                                         "failures": "0", "errors": "1", "skipped": "0"})
        self.assertIn(MARKUP, suites.find(".//testcase[@name='clz(int)']/error").text)

    def test_a_log_gets_plain_lines(self):
        output = self.conform(*ONE_BY_ONE)
        self.assertRegex(output, r"\[ 33%\] 1/3, \d+ s left\n.*\n\[100%\] 3/3\n")
        self.assertNotRegex(output, "[\r\x1b]")

    def test_a_terminal_gets_a_bar_with_the_time_left(self):
        screen, terminal = pty.openpty()
        with self.start(*ONE_BY_ONE, stderr=terminal) as process:
            process.communicate()
        drawn = os.read(screen, 65536).decode()
        self.assertRegex(drawn, r"\r\[#{8}\.{16}\] 1/3, \d+ s left")
        self.assertNotIn("\n", drawn)


unittest.main()
