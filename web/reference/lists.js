// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The pages that are about more than one name.
"use strict";

const ofKind = (...kinds) => entries.filter(entry => kinds.includes(entry.kind) && exists(entry));

function homePage() {
  const functions = ofKind("function");
  const tiles = isExtension => {
    const all = INDEX.units.filter(unit => unit.extension === isExtension).flatMap(unit => {
      const own = functions.filter(entry => entry.units[0] === unit);
      const names = own.slice(0, 12).map(entry => entry.name).join(", ");
      const tile = unitLink(unit);
      tile.className = "card tile";
      tile.replaceChildren(element("b", unit.name), element("small", counted(own.length, "function")),
                           element("span", isExtension && unit.summary || names));
      return own.length ? [tile] : [];
    });
    return all.length && element("div.tiles", all);
  };
  return {nodes: [
    element("p.faint", `${counted(functions.length, "function")}. `,
      element("span.keys", element("kbd", "/"), " searches, ", element("kbd", "↑"), " ",
              element("kbd", "↓"), " choose, ", element("kbd", "Enter"), " opens and ",
              element("kbd", "Esc"), " goes back.")),
    section("The language", tiles(false)), section("Extensions", tiles(true))]};
}

function byUnitPage(title, members) {
  return {title, nodes: [heading(title), groupBy(members, entry => entry.units[0]).map(
    ([unit, alike]) => section(unitLink(unit), entryList(alike)))]};
}

function extensionsPage() {
  const byName = (a, b) => a.name.localeCompare(b.name, "en");
  return {title: "Extensions", nodes: [heading("Extensions and features"),
    memberSections([...ofKind("extension").sort(byName), ...ofKind("feature").sort(byName)])]};
}

function headerPage() {
  const members = entries.filter(entry => entry.inHeader && exists(entry));
  return byUnitPage("Added by opencl_ext.h", members);
}

function scopesPage() {
  const isShown = name => !entryNamed.has(name) || exists(entryNamed.get(name));
  const cell = text => element("td", joined(text.split(" ").filter(isShown).map(code), "\n"));
  const inView = ([names]) => names.split(" ").some(
    name => !name || entryNamed.has(name) && isShown(name));
  return {title: "Scopes", nodes: [
    heading("Scopes, orders and fences", "", "What each one is in SPIR-V, and in other frontends."),
    INDEX.tables.map(({title, head, rows}) => section(title, rows.some(inView) &&
      element("div.card.wide", element("table",
        element("thead", element("tr", head.map(text => element("th", text)))),
        element("tbody", rows.filter(inView).map(cells => element("tr", cells.map(cell))))))))]};
}

function sectionPage(name) {
  const units = INDEX.units.filter(unit => unit.name === name);
  return units.length && {title: name, nodes: [
    heading(name, "", [prose(units[0].summary), " ", documentLink(units[0])]),
    memberSections(distinct(units.flatMap(membersOf)))]};
}

async function sourcePage(file) {
  if (!sourcePlaces.has(file)) return null;
  const text = await load(sourcePlaces.get(file));
  const lines = text.replace(/\r?\n$/, "").split(/\r?\n/).map(line => element("li", line));
  lines[Number(here.options.get("line")) - 1]?.classList.add("chosen");
  return {title: file, nodes: [heading(element("code", file)), element("ol.card.wide.source", lines)]};
}

const LISTS = new Map([
  ["", {label: "Functions", page: homePage}],
  ["/extensions", {label: "Extensions", page: extensionsPage}],
  ["/types", {label: "Types", page: () => byUnitPage("Types", ofKind("type"))}],
  ["/constants", {label: "Constants",
                  page: () => byUnitPage("Constants and macros", ofKind("constant", "macro"))}],
  ["/scopes", {label: "Scopes", page: scopesPage}],
  ["/opencl_ext.h", {label: "opencl_ext.h", page: headerPage}],
]);

// Null if there is none.
function pageAt(path) {
  if (LISTS.has(path)) return LISTS.get(path).page();
  if (entryNamed.has(path)) return entryPage(entryNamed.get(path));
  const [, list, name] = path.match(/^\/(section|source)\/(.*)$/s) ?? [];
  return list && (list === "section" ? sectionPage(name) : sourcePage(name));
}
