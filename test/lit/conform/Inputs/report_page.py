# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Makes a page from three results files and has reader.js use it in Chromium."""

import json
import re
import subprocess
import unittest
from pathlib import Path
from urllib.parse import unquote

MARKUP = "</script><img src=x onerror='injected=1'><!--&amp;"


def result(overload, status, extension="core", **more):
    section = {"section": "Integer"} if extension == "core" else {}
    return {"overload": overload, "name": overload.split("(")[0], "extension": extension,
            "status": status, **section, **more}


def run(platform, results, planned=0, label="", **more):
    return json.dumps({"format": 1, "target": {"platform": platform, "device": MARKUP, **more},
                       "planned": planned, "label": label, "results": results})


def write_results():
    for folder in ("a/1", "a/2"):
        Path(folder).mkdir(parents=True)
    Path("a/1/results.json").write_text(run("Alpha", [
        result("abs(int)", "wrong", inputs="x = -1", expected="1", actual="-1", reproducer="r.cl"),
        result("odd(int)", "not built", MARKUP, detail=MARKUP)]))
    # The other shard was killed, and has only its journal.
    Path("a/2/journal.jsonl").write_text("\n".join([
        run("Alpha", [], planned=3), json.dumps(result("abs(char)", "passed")),
        json.dumps(result("rare(int)", "skipped", "cl_rare", detail="needs cl_rare")), "{"]))
    Path("b.json").write_text(run("Beta", [
        result("abs(int)", "passed"), result("abs(char)", "passed"),
        result("odd(int)", "built only", MARKUP)], spirv_compiler="cc", label="nightly"))


def browse():
    subprocess.run(["oclconform", "report", "a", "b.json"], check=True)
    reader = Path(__file__).with_name("reader.js").read_text()
    Path("used.html").write_text(f"{Path('report.html').read_text()}<script>{reader}</script>")
    page = subprocess.run(
        ["chromium", "--headless", "--no-sandbox", "--disable-gpu", "--user-data-dir=profile",
         "--disable-background-networking", "--dump-dom",
         Path("used.html").resolve().as_uri() + "#search=abs+char"],
        capture_output=True, text=True, check=True, timeout=300).stdout
    return json.loads(unquote(re.search(r">(%7B[^<]*)<", page)[1]))


class PageTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        write_results()
        cls.seen = browse()

    def test_shards_share_a_column(self):
        alpha, beta = self.seen["cards"]
        self.assertIn("1 passed · 1 skipped · 1 wrong · 1 not built", alpha)
        self.assertIn("cut short", alpha)
        self.assertIn("through SPIR-V", beta)
        self.assertNotIn("cut short", beta)

    def test_the_matrix_has_a_row_for_each_extension(self):
        self.assertEqual(self.seen["closed"], [["Integer core", "1 failed of 2", "2 passed"],
                                               [MARKUP, "1 failed", "1 built only"]])

    def test_rows_open_down_to_values_and_close_again(self):
        opened = self.seen["opened"]
        self.assertIn(["abs(char)", "passed", "passed"], opened)
        notes = opened[opened.index(["abs(int)", "wrong", "passed"]) + 1]
        self.assertEqual(notes, ["wrong on Alpha, from source "
                                 "inputs x = -1 expected 1 actual -1 reproducer r.cl"])
        self.assertEqual(self.seen["closedAgain"], self.seen["closed"])

    def test_what_no_device_has_is_shown_on_request(self):
        self.assertIn(["cl_rare", "not claimed", "not tested"], self.seen["unsupported"])

    def test_failures_can_be_shown_alone(self):
        labels = [row[0] for row in self.seen["failures"]]
        self.assertIn("abs(int)", labels)
        self.assertNotIn("abs(char)", labels)

    def test_a_search_narrows_the_rows_and_lives_in_the_address(self):
        self.assertEqual([row[0] for row in self.seen["fromAddress"]],
                         ["Integer core", "abs", "abs(char)"])
        self.assertIn("failures", self.seen["address"])
        self.assertEqual(self.seen["nothing"], [[], True])

    def test_what_changed_can_be_shown_alone(self):
        labels = [row[0] for row in self.seen["changed"]]
        self.assertIn("abs(int)", labels)
        self.assertNotIn("abs(char)", labels)
        self.assertIn("nightly: Beta", self.seen["cards"][1])

    def test_strings_stay_text(self):
        self.assertIn(MARKUP, self.seen["cards"][0])
        self.assertIn([f"not built on Alpha, from source {MARKUP}"], self.seen["failures"])
        self.assertEqual(self.seen["injected"], 0)

    def test_the_page_needs_no_other_file(self):
        self.assertEqual(self.seen["fetched"], 0)


unittest.main()
