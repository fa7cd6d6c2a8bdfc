# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""A place outside the checkout in which to use oclgen as another project does."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from toolchain import BUILD, SOURCE

# In a mount namespace of its own, a command sees the checkout as an empty folder.
HIDE = ["unshare", "--map-root-user", "--mount", "sh", "-c",
        'mount -t tmpfs none "$0" && mount -t tmpfs none "$1" && shift && exec "$@"',
        str(BUILD), str(SOURCE)]


def run(*command, status=0, **options):
    """What a command prints. It must end with `status`."""
    result = subprocess.run([*map(str, command)], text=True, stdout=subprocess.PIPE,
                            stderr=subprocess.STDOUT, **options)
    assert result.returncode == status, f"{command}: status {result.returncode}\n{result.stdout}"
    return result.stdout


class Workspace(tempfile.TemporaryDirectory):
    """A temporary folder whose commands cannot reach the checkout. Where the system allows no
    namespaces, what is left is that no file in it may name the checkout."""

    def __enter__(self):
        self.root = Path(self.name) / "a folder"
        self.root.mkdir()
        self.prefix = self.root / "prefix"
        system = [folder for folder in os.environ["PATH"].split(os.pathsep)
                  if not Path(folder).is_relative_to(BUILD)]
        self.environment = {"PATH": os.pathsep.join([str(self.prefix / "bin"), *system]),
                            "HOME": self.name, "LC_ALL": "C.UTF-8", "CXX": "clang++-22",
                            "CC": "clang-22"}
        can_hide = subprocess.run([*HIDE, "true"], capture_output=True).returncode == 0
        self.wrapper = HIDE if can_hide else []
        return self

    def __exit__(self, failure, *details):
        try:
            if not failure:
                run("grep", "-rlF", "-e", f"{SOURCE}/", "-e", f"{BUILD}/", self.root, status=1)
        finally:
            super().__exit__(failure, *details)

    def run(self, *command, cwd=".", status=0):
        return run(*self.wrapper, *command, status=status, cwd=self.root / cwd,
                   env=self.environment)

    def install(self):
        """Installs elsewhere and then moves, so that a recorded prefix would show."""
        run("cmake", "--install", BUILD, "--prefix", self.root / "first")
        (self.root / "first").rename(self.prefix)

    def copy(self, folder):
        return shutil.copytree(folder, self.root / folder.name)

    def repository(self):
        """The URL of a git repository that holds the working tree."""
        clone = Path(self.name) / "oclgen.git"
        run("git", "init", "--bare", "--initial-branch=main", clone)
        git = ["git", f"--git-dir={clone}", f"--work-tree={SOURCE}",
               "-c", "user.name=test", "-c", "user.email=test@example.com"]
        run(*git, "add", "--all")
        run(*git, "commit", "--message=Snapshot")
        return clone.as_uri()
