// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Uses the page as a reader would, and leaves what it saw in place of the page.
{
  const texts = selector => [...document.querySelectorAll(selector)].map(node => node.innerText.trim());
  const table = () => [...document.querySelectorAll("tbody tr")].map(row =>
    [...row.cells].map(cell => cell.innerText.trim().replace(/\s+/g, " ")));
  const open = label => [...document.querySelectorAll("tbody button")]
      .find(button => button.textContent.startsWith(label)).click();
  const search = text => {
    const box = document.getElementById("search");
    box.value = text;
    box.dispatchEvent(new Event("input", {bubbles: true}));
  };

  const seen = {cards: texts(".target"), fromAddress: table()};
  search("");
  seen.closed = table();
  ["Integer", "abs", "abs(int)"].forEach(open);
  seen.opened = table();
  open("Integer");
  seen.closedAgain = table();
  document.getElementById("unsupported").click();
  seen.unsupported = table();
  document.getElementById("changed").click();
  seen.changed = table();
  document.getElementById("changed").click();
  document.getElementById("failures").click();
  seen.failures = table();
  seen.address = location.hash;
  seen.injected = document.querySelectorAll("img").length + Boolean(window.injected);
  search("nothing like it");
  seen.nothing = [table(), document.getElementById("empty").checkVisibility()];
  seen.fetched = performance.getEntriesByType("resource").length;
  document.documentElement.replaceChildren(encodeURIComponent(JSON.stringify(seen)));
}
