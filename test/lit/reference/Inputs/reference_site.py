# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Searches and reads the site in Chromium."""

import functools
import http.server
import threading
import unittest
from pathlib import Path

from browser import Browser
from headers import run
from toolchain import EXHAUSTIVE, OCLGEN, SOURCE

SITE = Path("site/index.html").resolve().as_uri()


def setUpModule():
    global browser
    run(OCLGEN, "emit", "reference", Path(__file__).with_name("markup.td"), "-o", "site")
    browser = Browser("profile")
    unittest.addModuleCleanup(browser.close)
    browser.visit(SITE)


def go(address, title):
    browser.evaluate(f"location.hash = {address!r}")
    arrived(title)


def arrived(title):
    browser.wait_for(f"document.title.startsWith({title!r})")


def visit(address):
    browser.visit(f"{SITE}#{address}")


def text():
    return browser.texts("main")[0]


def part(title):
    return next(each for each in browser.texts("section") if each.startswith(title))


def found(query):
    go(f"?q={query}", f"Search: {query}")
    return browser.texts("#results b")


class SiteTest(unittest.TestCase):
    def tearDown(self):
        self.assertEqual(browser.errors, [])
        browser.errors.clear()
        for address in browser.requested:
            self.assertRegex(address, r"^(file:|data:|http://127\.0\.0\.1:)")

    def test_each_kind_of_search(self):
        self.assertEqual(found("abs")[:2], ["abs", "abs_diff"])
        self.assertIn("mad_sat", found("d_sa"))
        self.assertEqual(found("_Z4fmaxDv4_ff"), ["fmax"])
        self.assertEqual(found("_Z6vload4jPU3AS1Kf"), ["vload4"])
        self.assertIn("atomic_fetch_add", found("OpAtomicIAdd"))
        self.assertEqual(found("s_mad_sat"), ["mad_sat"])
        self.assertEqual(found("GlobalInvocationId")[0], "get_global_id")
        self.assertEqual(found("Cube root"), ["cbrt"])
        self.assertEqual(found("qqq"), [])
        self.assertIn("Nothing matches", text())

    def test_the_keyboard_does_it_all(self):
        visit("")
        browser.press(*"abs", "ArrowDown", "ArrowDown", "ArrowUp")
        self.assertEqual(browser.texts("[aria-selected=true] b"), ["abs_diff"])
        browser.press("Enter")
        arrived("abs_diff")
        for _ in range(5):
            if browser.evaluate("document.activeElement.tagName") != "SUMMARY":
                browser.press("Tab")
        browser.press("Enter")
        browser.wait_for("document.querySelector('.overload')")
        self.assertIn("uint abs_diff(int x, int y) %0 = OpExtInst s_abs_diff", text())

        browser.visit(browser.evaluate("location.href"))
        self.assertIn("uint abs_diff(int x, int y)", text())
        browser.press("/", *"clz")
        self.assertEqual(browser.texts("#results b")[0], "clz")
        browser.press("Escape")
        arrived("abs_diff")

    def test_going_back_returns_to_the_results(self):
        visit("")
        browser.press(*"hypot", "Enter")
        arrived("hypot")
        browser.evaluate("history.back()")
        arrived("Search: hypot")
        self.assertEqual(browser.evaluate("document.activeElement.value"), "hypot")

    def test_a_symbol_leads_to_its_overload(self):
        found("_Z4fmaxDv4_ff")
        browser.press("Enter")
        arrived("fmax")
        self.assertIn("float4 fmax(float4 x, float y)", browser.texts(".chosen")[0])

    def test_a_builtins_page(self):
        go("sqrt", "sqrt")
        self.assertEqual(browser.texts(".form > .prototype"), ["gentype sqrt(gentype x)"])
        self.assertIn("6 overloads cl_khr_fp16 half, half2, half3, half4, half8, half16",
                      browser.texts("summary"))
        self.assertIn("float, full profile 3 ulp float, embedded profile 4 ulp "
                      "double correctly rounded half 1.5 ulp", part("Accuracy"))
        self.assertIn("CL.sqrt", part("SPIR-V"))
        self.assertRegex(part("Example"), r"sqrt\(.*\) // is")
        self.assertIn("no fallback", part("opencl_ext.h"))
        links = browser.evaluate("[...document.links].map(a => a.href)")
        self.assertTrue(any(each.endswith("/OpenCL_C.html#math-functions") for each in links))
        go(next(each for each in links if "/source/" in each).split("#")[1], "defs/core/math.td")
        self.assertIn('"gentype sqrt(gentype x)"', browser.texts(".chosen")[0])

    def test_the_header_is_explained(self):
        go("sub_group_rotate", "sub_group_rotate")
        self.assertIn("#define OPENCL_EXT_WANT_cl_khr_subgroup_rotate", part("opencl_ext.h"))
        self.assertIn("SPV_KHR_subgroup_rotate", part("SPIR-V"))
        go("ocl_atomic_add", "ocl_atomic_add")
        self.assertIn('#include "opencl_ext.h"', part("opencl_ext.h"))

    def test_the_other_pages(self):
        for address, title, wanted in [
                ("cl_khr_subgroup_shuffle", "cl_khr", "sub_group_shuffle_xor"),
                ("__opencl_c_pipes", "__opencl", "reserve_read_pipe"),
                ("memory_order", "memory_order", "memory_order_acquire = 2"),
                ("CHAR_BIT", "CHAR_BIT", "#define CHAR_BIT 8"),
                ("/types", "Types", "uchar16"), ("/constants", "Constants", "M_PI_F"),
                ("/extensions", "Extensions", "cl_khr_fp16"),
                ("/section/Integer Functions", "Integer", "popcount"),
                ("/scopes", "Scopes", 'memory_scope_work_group Workgroup "workgroup"'),
                ("nothing%E0", "Not found", "Search for it")]:
            go(address, title)
            self.assertIn(wanted, text())

    def test_a_version_or_a_profile_hides_the_rest(self):
        visit("?q=work_group_reduce_add&for=1.2")
        self.assertNotIn("work_group_reduce_add", browser.texts("#results b"))
        browser.press("Tab", "ArrowDown")
        browser.wait_for("location.hash.includes('for=2.0')")
        self.assertEqual(browser.texts("#results b")[0], "work_group_reduce_add")
        go("sqrt?for=embedded", "sqrt")
        self.assertEqual(browser.texts("summary"), ["6 overloads every device"])
        self.assertNotRegex(text(), "double|half|full profile")
        self.assertIn("for=embedded", browser.evaluate("document.querySelector('main a').href"))
        go("ctz?for=minimal-1.2", "ctz")
        self.assertIn("Not in this view", text())

    def test_a_users_text_stays_text(self):
        go("cl_markup", "cl_markup")
        self.assertIn("</script><img src=x onerror='injected=1'>", text())
        self.assertIn("<b>bold</b> & *stars*", text())
        self.assertEqual(browser.texts("a[href^=javascript], main img"), [])
        go("markup", "markup")
        self.assertIn("+++<i>raw</i>+++", text())
        self.assertIn("ünïcode", text())
        go("__proto__", "__proto__")
        go("/source/markup.td", "markup.td")
        self.assertIn("<img src=x", text())
        self.assertIsNone(browser.evaluate("window.injected"))

    def test_a_phone_and_the_dark(self):
        self.addCleanup(browser.resize, 1280, 800)
        self.addCleanup(browser.prefer, "light")
        browser.resize(340, 700)
        browser.prefer("dark")
        longest = "intel_sub_group_avc_mce_get_default_inter_base_multi_reference_penalty"
        for address, title in [("/scopes", "Scopes"), ("", "OpenCL"), (longest, longest),
                               ("?q=avc", "Search"), ("fmax?symbol=_Z4fmaxff", "fmax")]:
            go(address, title)
            self.assertLessEqual(browser.evaluate("document.documentElement.scrollWidth"), 340)
        self.assertRegex(browser.evaluate("getComputedStyle(document.body).backgroundColor"),
                         r"rgb\(\d\d?, \d\d?, \d\d?\)")

    def test_every_page_can_be_shown(self):
        self.assertEqual(browser.evaluate(f"""(async () => {{
          const faulty = [];
          for (const entry of entries.filter((_, index) => index % {1 if EXHAUSTIVE else 20} == 0))
            if (/undefined|null(?!ptr)|\\[object/.test(
                [...element("div", (await entryPage(entry)).nodes).querySelectorAll(
                   "summary, dt, h1, .prototype, .values")].map(node => node.textContent)))
              faulty.push(entry.name);
          return faulty;
        }})()"""), [])

    def test_each_builtin_has_a_summary(self):
        self.assertEqual(browser.evaluate("entries.filter(entry => entry.kind === 'function' && "
                                          "!entry.summary).map(entry => entry.name)"), [])

    def test_one_devices_site_on_a_web_host(self):
        run(OCLGEN, "emit", "reference", "--profile", SOURCE / "profiles/embedded.json",
            "-o", "host/a folder")
        handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory="host")
        server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        self.addCleanup(browser.visit, SITE)
        browser.visit(f"http://127.0.0.1:{server.server_port}/a%20folder/#sqrt")
        self.assertEqual(browser.texts("summary"), ["6 overloads every device"])
        self.assertEqual(found("sub_group_rotate"), [])


unittest.main()
