// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Shows what the address says, and changes the address for the keyboard.
"use strict";

const [main, nav, home, input, picker] =
  ["main", "nav", "#home", "#search", "#view"].map(selector => document.querySelector(selector));
const results = () => [...main.querySelectorAll("#results a")];
let chosen = 0;
let latest = 0;

function choose(index) {
  const rows = results();
  chosen = Math.max(0, Math.min(index, rows.length - 1));
  rows.forEach((node, place) => node.setAttribute("aria-selected", place === chosen));
  input.setAttribute("aria-expanded", rows.length > 0);
  input.setAttribute("aria-activedescendant", rows[chosen]?.id ?? "");
  return rows[chosen];
}

function showControls(query) {
  if (input.value !== query) input.value = query;
  picker.value = here.view.id;
  home.href = here.link("");
  nav.replaceChildren(...[...LISTS].map(([path, {label}]) => {
    const node = link(here.link(path), label);
    if (path === here.path && !query) node.setAttribute("aria-current", "page");
    return node;
  }));
}

async function currentPage(query) {
  if (query.trim()) return resultsPage(query);
  try {
    return await pageAt(here.path) || {title: "Not found", nodes: [
      heading("Not found", "", [`Nothing is named “${here.path}”. `,
                                link(here.link("", {q: here.path}), "Search for it")])]};
  } catch (error) {
    return {title: "Error", nodes: [heading("This page cannot be shown", "", error.message)]};
  }
}

async function show() {
  const turn = ++latest;
  here.read();
  const query = here.options.get("q") ?? "";
  showControls(query);
  const {title, nodes} = await currentPage(query);
  // The reader has moved on while its data was loading.
  if (turn !== latest) return;
  document.title = [title, home.textContent].filter(Boolean).join(" · ");
  main.replaceChildren(element("div", nodes));
  choose(0);
  scrollTo(0, 0);
  main.querySelector(".chosen")?.scrollIntoView({block: "center"});
}

// Going back returns to the results, or to the page under them, and not to each keystroke.
function type(query) {
  const address = here.link(here.path, {q: query});
  history[here.options.has("q") ? "replaceState" : "pushState"](null, "", address);
  show();
}

async function arrive() {
  await show();
  (here.options.has("q") || !here.path ? input : main).focus({preventScroll: true});
}

input.addEventListener("input", () => type(input.value));
input.addEventListener("keydown", event => {
  const step = {ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10}[event.key];
  if (event.isComposing) return;
  if (step && results().length) choose(chosen + step).scrollIntoView({block: "nearest"});
  else if (event.key === "Enter") results()[chosen]?.click();
  else if (event.key === "Escape") input.value ? type("") : main.focus({preventScroll: true});
  else return;
  event.preventDefault();
});
document.addEventListener("keydown", event => {
  if (event.key !== "/" || event.target === input || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  input.focus();
  input.select();
});
picker.addEventListener("change", () => {
  history.pushState(null, "", here.changed({for: picker.value}));
  show();
});
addEventListener("hashchange", arrive);

picker.append(...INDEX.views.map(view => new Option(view.label, view.id)));
picker.disabled = INDEX.views.length === 1;
arrive();
