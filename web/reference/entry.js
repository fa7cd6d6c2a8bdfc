// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The page of one name.
"use strict";

const wordsFor = need => need === "always" ? "every device" : need;

// Variables are in italics, as in the specification.
function pattern(prototype) {
  return prototype.split(/\{(\w+)\}/).map((piece, index, pieces) => {
    if (index % 2) return element("var", piece);
    // What touches a variable is only part of a name.
    const [, before, whole, after] = piece.match(
      new RegExp(`^(${index ? "\\w*" : ""})(.*?)(${index + 1 < pieces.length ? "\\w*" : ""})$`));
    return [before, code(whole), after];
  });
}

function overloadRow(overload) {
  const [wide, narrow] = overload.symbols;
  const node = element("div.overload", element("code.prototype", overload.prototype),
    overload.steps && element("pre", overload.steps),
    wide && element("small",
      link(here.link(here.path, {symbol: wide}), wide),
      narrow && ` · with 32-bit addresses ${narrow}`,
      [...overload.capabilities, ...overload.extensions].map(name => ` · ${name}`),
      overload.fallbackNeeds && " · has a fallback",
      overload.refusal && element("span.refused", " · oclcc refuses it")));
  node.classList.toggle("chosen", overload.symbols.includes(here.options.get("symbol")));
  return node;
}

// The overloads with one need. They are made when it first unfolds, since there can be hundreds.
function fold(id, need, overloads, which) {
  const opened = () => (here.options.get("open") ?? "").split("-").filter(Boolean);
  const node = element("details", element("summary",
    element("b", counted(overloads.length, "overload")),
    element("span", prose(wordsFor(need)), which && element("small.values", which))));
  const fill = () => node.children.length > 1 || node.append(...overloads.map(overloadRow));
  node.open = opened().includes(id) ||
              overloads.some(overload => overload.symbols.includes(here.options.get("symbol")));
  let wasOpen = node.open;
  if (node.open) fill();
  node.addEventListener("toggle", () => {
    if (node.open === wasOpen || !node.isConnected) return;
    wasOpen = node.open;
    fill();
    here.amend({symbol: "", open: [...opened().filter(other => other !== id),
                                   ...node.open ? [id] : []].join("-")});
  });
  return node;
}

function formCard(entry, form) {
  const values = (index, overloads = form.overloads) =>
    distinct(overloads.map(overload => overload.values[index]));
  // What sets some overloads apart, where that is short.
  const which = overloads => form.variables.map((_, index) => values(index, overloads))
    .filter((own, index) => own.length < values(index).length && own.length <= 6)
    .map(own => own.join(", ")).join(" · ");
  const byNeed = groupBy(form.overloads, overload => needs(overload.guard))
    .sort(([a], [b]) => a.length - b.length);
  return element("div.card.form",
    element("code.prototype", pattern(form.prototype)),
    form.summary !== entry.summary && element("p", prose(form.summary)),
    facts(form.variables.map((name, index) =>
      [element("var", name), element("span.values", values(index).join(", "))])),
    byNeed.map(([need, overloads]) =>
      fold(`${form.number}.${overloads[0].guard}`, need, overloads, which(overloads))));
}

function declarationCard(declared) {
  return element("div.card.form",
    declared.code && element("pre.prototype", code(declared.code)),
    facts([["Available", prose(wordsFor(needs(declared.guard)))],
           ...(declared.facts ?? []).map(([label, text]) => [label, prose(text)])]));
}

const card = (...children) => children.flat(Infinity).some(Boolean) && element("div.card.text", children);
const paragraphs = texts => texts.map(text => element("p", prose(text)));

function spirvCard(overloads) {
  const all = part => distinct(overloads.flatMap(overload => overload[part]));
  const names = part => joined(all(part).map(name => element("code", name)));
  const plain = overloads.filter(
    overload => overload.steps && !overload.instructions.length && !overload.refusal);
  const some = part => part.length < overloads.length && `For ${counted(part.length, "overload")}: `;
  return card(facts([
    ["Instructions", joined(all("instructions").map(name =>
      element("code", link(here.link("", {q: name}), name))))],
    plain.length && ["Without any", [some(plain), distinct(plain.map(({steps}) => steps)).join("; ")]],
    ["Capabilities", names("capabilities")],
    ["Extensions", names("extensions")],
    ...groupBy(overloads.filter(overload => overload.refusal), overload => overload.refusal)
      .map(([reason, refused]) => ["oclcc refuses", [some(refused), prose(reason)]])]));
}

// It tells of the overloads outside the view too: a device that lacks them is what it is for.
function headerCard(page, forms) {
  if (page.onlyInHeader)
    return card(element("p", "No specification has this name. It comes with the header:"),
                element("pre", page.onlyInHeader));
  const overloads = forms.flatMap(form => form.overloads);
  const emulated = forms.filter(form => form.fallback);
  if (!emulated.length) return forms.length && card(element("p.faint", "It has no fallback."));
  return card(groupBy(emulated, form => form.fallback).map(([lines, alike]) => {
    const covered = alike.flatMap(form => form.overloads).filter(overload => overload.fallbackNeeds);
    const wants = groupBy(covered, overload => overload.fallbackNeeds);
    return [element("p", "Where a driver lacks it, there is a fallback",
                    covered.length < overloads.length &&
                    ` for ${covered.length} of its ${overloads.length} overloads`, ":"),
            element("pre", lines),
            wants.filter(([need]) => need !== "always").map(([need, some]) => element("p",
              wants.length > 1 ? `For ${counted(some.length, "overload")} it` : "It",
              " needs ", prose(need), "."))];
  }));
}

function sourcesCard(declarations) {
  const places = groupBy(declarations, ({file}) => file).map(([file, [{line}]]) =>
    sourcePlaces.has(file) ? link(here.link(`/source/${file}`, {line}), `${file}:${line}`)
                           : `${file}:${line}`);
  const units = distinct(declarations.map(({unit}) => INDEX.units[unit]).filter(Boolean));
  return card(facts([["Spec file", joined(places)],
                     ["Document", joined(units.map(documentLink).filter(Boolean))]]));
}

// The names whose guards mention an extension or a feature.
function dependants(entry, members) {
  const mentioning = new Set(INDEX.views[0].guards.flatMap((text, guard) =>
    text?.split(/(?<!\bno) |[(),;]/).includes(entry.name) && holds(guard) ? [guard] : []));
  return entries.filter(other => other !== entry && !members.includes(other) &&
                                 other.guards.some(guard => mentioning.has(guard)));
}

function optionSections(entry) {
  if (entry.kind !== "extension" && entry.kind !== "feature") return [];
  const members = entry.kind === "extension" ? membersOf(entry.units[0]) : [];
  const others = dependants(entry, members).map(other => link(here.link(other.name), other.name));
  return [memberSections(members),
          section("Also depends on it", others.length && card(element("p.values", joined(others))))];
}

async function entryPage(entry) {
  const page = await load(entry.place);
  const allForms = page.forms.map((form, number) =>
    ({...form, number, overloads: form.overloads.map(readOverload)}));
  const forms = allForms
    .map(form => ({...form, overloads: form.overloads.filter(({guard}) => holds(guard))}))
    .filter(form => form.overloads.length);
  const inView = rows => rows.filter(([guard]) => holds(guard));
  const unit = entry.kind !== "extension" && entry.units[0];

  const absent = !exists(entry) && element("p.card.text.absent", `Not in this view (${here.view.label}). `,
                                           link(here.changed({for: ""}), "Show all versions"));
  const main = element("div", absent,
    forms.map(form => formCard(entry, form)),
    page.declarations.filter(({guard}) => holds(guard)).map(declarationCard),
    section("Description", card(paragraphs(page.details), facts(page.parameters.map(
      ([names, meaning]) => [element("code", names), prose(meaning)])))),
    section("Undefined", card(paragraphs(page.undefined))),
    section(page.examples.length > 1 ? "Examples" : "Example", card(inView(page.examples).map(
      ([, signature, text]) => [element("small", signature), element("pre", text)]))),
    optionSections(entry));
  const side = element("aside",
    section("Accuracy", card(facts(inView(page.accuracy).map(([, ...cells]) => cells)))),
    section("SPIR-V", spirvCard(forms.flatMap(form => form.overloads))),
    section("opencl_ext.h", headerCard(page, allForms)),
    section("Sources", sourcesCard([...allForms, ...page.declarations])));
  return {title: entry.name, nodes: [
    heading(element("code", entry.name), [entry.kind, unit && [" in ", unitLink(unit)]],
            prose(entry.summary)),
    element("div.columns", main, side)]};
}
