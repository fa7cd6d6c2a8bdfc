# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The ways in which another project gets oclgen. The lit tests beside Inputs choose one each."""

import os
import unittest
from pathlib import Path

from outside import Workspace, run
from toolchain import BUILD, DRIVERS, SOURCE

HERE = Path(__file__).parent


class Adoption(unittest.TestCase):
    def setUp(self):
        self.space = self.enterContext(Workspace())

    def instructions(self, config, kernel, *flags):
        return self.space.run("clang-22", "--config", config, *flags, "-S", kernel, "-o", "-")

    def check_consumer(self, generator, *options):
        space = self.space
        project = space.copy(HERE / "consumer")
        space.run("cmake", "-S", project, "-B", "out", "-G", generator, *options)
        build = ["cmake", "--build", "out", "--parallel", min(os.cpu_count(), 8)]
        space.run(*build)
        config = Path((space.root / "out/config-dir.txt").read_text()) / "spirv64.cfg"
        twist = [config, project / "twist.cl", "-Dcl_acme_twist"]
        self.assertIn("acme_twist(uint", space.run("out/print"))
        self.assertIn("OpBitwiseXor", self.instructions(*twist))
        small = (space.root / "out/small.h").read_text()
        self.assertIn("acme_twist(", small)
        self.assertNotIn("fmax(", small)
        self.assertNotIn("Generating", space.run(*build))

        # Only the depfiles know of this file.
        included = project / "parts/operation.td"
        included.write_text(included.read_text().replace("Xor", "And"))
        log = space.run(*build)
        for target in ("embedded", "small", "twist-tables"):
            self.assertIn(f"Generating {target} with oclgen", log)
        self.assertIn("OpBitwiseAnd", self.instructions(*twist))
        self.assertNotIn("Generating", space.run(*build))

    def check_headers_only(self, *options):
        space = self.space
        project = space.copy(SOURCE / "examples/headers-only")
        space.run("cmake", "-S", project, "-B", "out", "-G", "Ninja", *options)
        space.run("cmake", "--build", "out")
        self.assertNotRegex((space.root / "out/CMakeCache.txt").read_text(), "LLVM|_COMPILER:")
        words = run("env", f"OCL_ICD_VENDORS={DRIVERS['pocl3']}", "run-kernel", "reverse.cl",
                    "--kernel=reverse", "--words=4", "--options=-I.", cwd=space.root / "out")
        self.assertEqual(words.split(), ["0", "80000000", "40000000", "c0000000"])

    def test_the_debian_package_does_the_main_job_from_any_folder(self):
        space = self.space
        run("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", Path(space.name) / "deb")
        (package,) = Path(space.name).glob("deb/oclgen_*.deb")
        self.assertIn("libc6", run("dpkg-deb", "--field", package, "Depends"))
        run("dpkg-deb", "--extract", package, space.root / "unpacked")
        (space.root / "unpacked/usr").rename(space.prefix)
        self.assertEqual(sorted(os.listdir(space.prefix / "bin")),
                         ["cl_offline_compiler", "oclcc", "oclconform", "oclgen"])

        share = space.prefix / "share/oclgen"
        space.run("oclgen", "generate", "-o", "fresh")
        space.run("diff", "-r", "fresh", share / "generated")
        (space.root / "k.cl").write_text(
            "kernel void k(global long *p, int x) { *p = convert_long(x); }")
        self.assertIn("OpSConvert", self.instructions(share / "spirv64.cfg", "k.cl"))
        space.run("oclcc", "--profile", share / "profiles/full.json", "k.cl", "-o", "full.spv")
        self.assertEqual((space.root / "full.spv").read_bytes()[:4], b"\3\2\x23\7")
        self.assertIn("--cl-device-info", space.run("cl_offline_compiler", "--help"))
        space.run("clang-22", f"--config={share}/editor.cfg", "-fsyntax-only", "k.cl")
        for program in ("oclgen", "oclcc", "oclconform"):
            for file in (f"man/man1/{program}.1", f"bash-completion/completions/{program}",
                         f"zsh/site-functions/_{program}"):
                self.assertIn(program, (share.parent / file).read_text())
        self.check_consumer("Unix Makefiles", f"-DCMAKE_PREFIX_PATH={space.prefix}")

    def test_an_installation_builds_and_rebuilds_a_users_plugin(self):
        self.space.install()
        self.check_consumer("Ninja", f"-DCMAKE_PREFIX_PATH={self.space.prefix}")
        self.assertNotIn("LLVM_DIR", (self.space.root / "out/CMakeCache.txt").read_text())

    def test_a_fetched_copy_builds_only_the_tools_that_are_used(self):
        self.check_consumer("Ninja", f"-DOCLGEN_URL={self.space.repository()}",
                            "-DFETCHCONTENT_TRY_FIND_PACKAGE_MODE=NEVER")
        built = {path.name for path in self.space.root.glob("out/**/bin/*")}
        self.assertEqual(built, {"oclgen"})

    def test_fetching_the_headers_needs_no_llvm_and_no_compiler(self):
        self.check_headers_only(f"-DOCLGEN_URL={self.space.repository()}",
                                "-DFETCHCONTENT_TRY_FIND_PACKAGE_MODE=NEVER")

    def test_the_headers_install_without_llvm(self):
        space = self.space
        space.run("git", "clone", space.repository(), "source")
        space.run("cmake", "-S", "source", "-B", "build", "-DOCLGEN_BUILD_TOOLS=OFF")
        space.run("cmake", "--install", "build", "--prefix", space.prefix)
        self.check_headers_only(f"-DCMAKE_PREFIX_PATH={space.prefix}")
        self.assertIn("has the headers but not the generator",
                      self.refusal("oclgen_generate(x KIND header OUTPUT x.h)"))

    def refusal(self, call):
        (self.space.root / "CMakeLists.txt").write_text(
            "cmake_minimum_required(VERSION 3.25)\nproject(wrong NONE)\n"
            f"find_package(oclgen REQUIRED)\n{call}\n")
        log = self.space.run("cmake", "-B", "wrong", f"-DCMAKE_PREFIX_PATH={self.space.prefix}",
                             status=1)
        return " ".join(log.split())

    def test_a_wrong_call_says_what_is_wrong(self):
        self.space.install()
        for call, message in {
            "oclgen_generate(x OUTPUT x.h)": "give KIND and OUTPUT for a file, or DIRECTORY",
            "oclgen_generate(x DIRECTORY d SPEC a.td)": "unknown arguments: SPEC a.td",
            "oclgen_generate(x DIRECTORY d PROFILE)": "no value for PROFILE",
            "oclgen_add_plugin(x SPECS a.td)": "must enable the CXX language",
        }.items():
            self.assertIn(message, self.refusal(call))


unittest.main()
