# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""An editor's side of the language server protocol, for a real clangd."""

import json
import subprocess
from pathlib import Path

from toolchain import CLANGD


class Editor:
    """Edits files in a folder, with these lines in its compile_flags.txt."""

    def __init__(self, folder, flags, launcher=()):
        self.folder = Path(folder).resolve()
        self.folder.mkdir(parents=True, exist_ok=True)
        if flags is not None:
            (self.folder / "compile_flags.txt").write_text("".join(f"{f}\n" for f in flags))
        self.server = subprocess.Popen(
            [*launcher, CLANGD, "--log=error", "--background-index=false", "--limit-results=0",
             "--completion-style=detailed", "--pch-storage=memory", "--clang-tidy=false",
             # Otherwise the first answers come before the index, which has the text.
             "--sync"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.requests = 0
        self.ask("initialize", rootUri=self.folder.as_uri(), capabilities={})
        self.tell("initialized")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.ask("shutdown")
        self.tell("exit")
        self.server.communicate()

    def send(self, **message):
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.server.stdin.flush()

    def receive(self, is_wanted):
        while True:
            length = int(self.server.stdout.readline().split(b":")[1])
            self.server.stdout.readline()
            message = json.loads(self.server.stdout.read(length))
            if is_wanted(message):
                return message

    def tell(self, method, **params):
        self.send(method=method, params=params)

    def ask(self, method, **params):
        self.requests += 1
        self.send(id=self.requests, method=method, params=params)
        return self.receive(lambda m: m.get("id") == self.requests and "method" not in m)["result"]

    def open(self, name, text):
        """Makes it the file that is asked about, and gives its errors and warnings."""
        path = self.folder / name
        path.write_text(text)
        self.uri, self.text = path.as_uri(), text
        self.tell("textDocument/didOpen", textDocument={
            "uri": self.uri, "languageId": "opencl", "version": 1, "text": text})
        found = self.receive(lambda m: m.get("method") == "textDocument/publishDiagnostics"
                             and m["params"]["uri"] == self.uri)["params"]["diagnostics"]
        return [each["message"] for each in found if each["severity"] <= 2]

    def at(self, method, before):
        """Asks with the cursor just after the first `before`."""
        lines = self.text[:self.text.index(before) + len(before)].split("\n")
        return self.ask(f"textDocument/{method}", textDocument={"uri": self.uri},
                        position={"line": len(lines) - 1, "character": len(lines[-1])})

    def hover(self, before):
        return " ".join(self.at("hover", before)["contents"]["value"].split())

    def completions(self, before):
        return self.at("completion", before)["items"]
