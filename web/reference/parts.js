// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Pieces of pages. Strings from the specs reach a page only as text nodes.
"use strict";

// element("p.faint", …): children may be nested lists, and falsy ones are left out.
function element(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  for (const child of children.flat(Infinity)) if (child) node.append(child);
  return node;
}

const link = (href, ...children) => Object.assign(element("a", children), {href});
const distinct = values => [...new Set(values)];
const joined = (nodes, gap = ", ") => nodes.map((node, index) => [index && gap, node]);
const counted = (count, noun) => `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return [...groups];
}

// Each word that has a page links to it.
function linked(text, isWanted = () => true) {
  return text.split(/(\w+)/).map(word => {
    const entry = entryNamed.get(word);
    return entry && word !== here.path && exists(entry) && isWanted(entry)
      ? link(here.link(word), word) : word;
  });
}

// In a sentence, "any" and "half" are words. A name has an underscore, or is in backticks.
function prose(text) {
  return text.split(/`([^`]*)`/).map((piece, index) =>
    index % 2 ? element("code", linked(piece)) : linked(piece, entry => entry.name.includes("_")));
}

// A parameter may have a function's name, as "step" and "shuffle" do.
const code = text => linked(text, entry => entry.kind !== "function");

function section(title, ...children) {
  return children.flat(Infinity).some(Boolean) && element("section", element("h2", title), children);
}

function facts(rows) {
  const kept = rows.filter(row => row && [row[1]].flat(Infinity).some(Boolean));
  return kept.length && element("dl", kept.map(([label, value]) =>
    [element("dt", label), element("dd", value)]));
}

function heading(title, kind, summary) {
  return element("div.heading", element("h1", title), kind && element("small", kind),
                 summary && element("p", summary));
}

const unitLink = unit => link(here.link(unit.extension ? unit.name : `/section/${unit.name}`), unit.name);

function documentLink(unit) {
  return unit.link && Object.assign(link(unit.link, `${unit.name} at ${unit.link.split("/")[2]}`),
                                    {rel: "noreferrer"});
}

function row(href, name, note, kind) {
  const node = link(href, element("b", name), element("span", note), kind && element("small", kind));
  node.className = "row";
  return node;
}

function entryList(members) {
  return members.length && element("div.card.rows", members.map(entry =>
    row(here.link(entry.name), entry.name, entry.summary.replaceAll("`", ""))));
}

// A section for each kind of name.
function memberSections(members) {
  const title = entry =>
    entry.inHeader ? "Added by opencl_ext.h" : `${entry.kind[0].toUpperCase()}${entry.kind.slice(1)}s`;
  return groupBy(members, title).map(([name, alike]) => section(name, entryList(alike)));
}

const membersOf = unit => entries.filter(
  entry => entry.kind !== "extension" && entry.units.includes(unit) && exists(entry));
