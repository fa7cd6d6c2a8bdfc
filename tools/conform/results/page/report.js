// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"use strict";
// Strings from the results reach the page only as text nodes.

const data = JSON.parse(document.getElementById("data").textContent);
const byId = id => document.getElementById(id);
const number = n => n.toLocaleString("en-US");
const TONES = ["passed", "built", "failed", "skipped"];
// A search that leaves this few rows at a level opens them.
const FEW = 3;

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children.filter(Boolean));
  return node;
}

function readCell(cell) {
  if (cell === null) return null;
  const [status, note] = [cell].flat();
  const tone = status >= data.firstFailure ? "failed" : ["passed", "built", "skipped"][status];
  return {status: data.statuses[status], tone, note: data.notes[note]};
}

const overloads = data.overloads.map(([extension, section, name, signature], row) => ({
  core: extension === "core", group: section || extension, name, signature,
  words: `${extension} ${section} ${signature}`.toLowerCase(),
  cells: data.columns.map(column => readCell(column.cells[row])),
})).sort((a, b) => b.core - a.core || (a.core ? 0 : a.group.localeCompare(b.group, "en")));

const route = target => (target.spirv_compiler ? "through SPIR-V" : "from source") +
    (target.included ? `, with ${target.included}` : "");
const hasTone = (overload, test) => overload.cells.some(cell => cell && test(cell.tone));
const hasChanged = ({cells}) => new Set(cells.filter(Boolean).map(cell => cell.status)).size > 1;
const title = ({target, label}) => label ? `${label}: ${target.platform}` : target.platform;

function tally(members, column) {
  const counts = {passed: 0, built: 0, failed: 0, skipped: 0};
  for (const {cells} of members)
    if (cells[column]) counts[cells[column].tone]++;
  return counts;
}

function bar(counts) {
  return element("div", "bar", ...TONES.filter(tone => counts[tone]).map(tone => {
    const part = element("i", tone);
    part.style.flexGrow = counts[tone];
    return part;
  }));
}

function verdict(counts) {
  if (counts.failed) return ["failed", `${number(counts.failed)} failed`];
  if (counts.passed) return ["passed", `${number(counts.passed)} passed`];
  if (counts.built) return ["built", `${number(counts.built)} built only`];
  return ["skipped", counts.skipped ? "not claimed" : "not tested"];
}

function breakdown(members, column) {
  const cells = members.map(({cells}) => cells[column]).filter(Boolean);
  return data.statuses.map(status => [cells.filter(cell => cell.status === status).length, status])
      .filter(([count]) => count).map(([count, status]) => `${number(count)} ${status}`).join(" · ");
}

function targetCard(run, column) {
  const {target, cutShort} = run;
  const counts = tally(overloads, column);
  const [tone, text] = verdict(counts);
  const settings = [target.spirv_compiler, target.build_options].filter(Boolean).join(" ");
  return element("article", "target",
      element("h2", "", title(run)),
      element("span", "", target.device),
      element("small", "", [target.driver, target.language, route(target)].filter(Boolean).join(" · ")),
      settings && element("code", "", settings),
      element("div", `verdict ${tone}`, text, cutShort && element("small", "", " in a run that was cut short")),
      bar(counts),
      element("small", "", breakdown(overloads, column)));
}

function summaryCell(members, column) {
  const counts = tally(members, column);
  const [tone, text] = verdict(counts);
  const tested = counts.passed + counts.built + counts.failed;
  const cell = element("td", tone, element("span", "mark", text),
      tested > counts[tone] && element("small", "", ` of ${number(tested)}`), tested && bar(counts));
  cell.title = breakdown(members, column);
  return cell;
}

function overloadCell(cell) {
  return element("td", cell?.tone ?? "skipped", element("span", "mark", cell?.status ?? "not tested"));
}

function noteBox(cell, run) {
  const [detail, ...values] = cell.note;
  const pairs = ["inputs", "expected", "actual", "reproducer"].flatMap((label, i) =>
    values[i] ? [element("dt", "", label), element("dd", "", values[i])] : []);
  return element("div", `note ${cell.tone}`,
      element("b", "mark", cell.status), ` on ${title(run)}, ${route(run.target)}`,
      detail && element("pre", "", detail), element("dl", "", ...pairs));
}

// A row that makes the rows under it each time that it is opened.
function branch(className, label, cells, makeChildren, startOpen) {
  const button = element("button", "", ...label);
  const row = element("tr", className, element("th", "", button), ...cells);
  row.firstChild.scope = "row";
  let children = [];
  const rows = () => [row, ...children.flatMap(child => child.rows())];
  button.disabled = !makeChildren;
  if (!makeChildren) return {rows};

  const setOpen = open => {
    rows().slice(1).forEach(old => old.remove());
    children = open ? makeChildren() : [];
    button.setAttribute("aria-expanded", open);
  };
  row.classList.add("opens");
  row.addEventListener("click", () => {
    setOpen(!children.length);
    row.after(...rows().slice(1));
  });
  setOpen(startOpen);
  return {rows};
}

function overloadBranch({signature, cells}, startOpen) {
  const makeNotes = () => {
    const holder = element("td", "", ...cells.map((cell, i) => cell?.note && noteBox(cell, data.columns[i])));
    holder.colSpan = cells.length + 1;
    const row = element("tr", "notes", holder);
    return [{rows: () => [row]}];
  };
  return branch("overload", [signature], cells.map(overloadCell),
      cells.some(cell => cell?.note) && makeNotes, startOpen);
}

// The branches for `members`: groups, then builtins, then overloads.
function branches(members, [level, ...deeper], narrowed) {
  if (!level) return members.map(each => overloadBranch(each, narrowed && members.length <= FEW));
  const parts = new Map();
  for (const each of members) {
    if (!parts.has(each[level.key])) parts.set(each[level.key], []);
    parts.get(each[level.key]).push(each);
  }
  return [...parts].map(([name, part]) => branch(level.className,
      [name, level.key === "group" && part[0].core && name !== "core" && element("small", "", " core")],
      data.columns.map((_, column) => summaryCell(part, column)),
      () => branches(part, deeper, narrowed), narrowed && parts.size <= FEW));
}

function render() {
  const words = byId("search").value.toLowerCase().split(/\s+/).filter(Boolean);
  const failures = byId("failures").checked;
  const changed = byId("changed").checked;
  const unsupported = byId("unsupported").checked || words.length;
  const shown = overloads.filter(each => words.every(word => each.words.includes(word)) &&
      (!changed || hasChanged(each)) &&
      (failures ? hasTone(each, tone => tone === "failed")
                : unsupported || hasTone(each, tone => tone !== "skipped")));
  const levels = [{key: "group", className: "group"}, {key: "name", className: "builtin"}];
  byId("matrix").tBodies[0].replaceChildren(
      ...branches(shown, levels, failures || changed || words.length > 0).flatMap(top => top.rows()));
  byId("empty").hidden = shown.length > 0;
}

// The address holds the controls, so that a link shows the same view.
const SWITCHES = ["failures", "changed", "unsupported"];

function readAddress() {
  const state = new URLSearchParams(location.hash.slice(1));
  byId("search").value = state.get("search") ?? "";
  for (const id of SWITCHES) byId(id).checked = state.has(id);
  render();
}

function writeAddress() {
  const state = new URLSearchParams(SWITCHES.filter(id => byId(id).checked).map(id => [id, 1]));
  if (byId("search").value) state.set("search", byId("search").value);
  history.replaceState(null, "", `#${state}`);
  render();
}

byId("summary").textContent = `${number(overloads.length)} overloads of ` +
    `${number(new Set(overloads.map(each => each.name)).size)} builtins. ` +
    "Open a row for its builtins, their overloads and the values that differ.";
byId("targets").append(...data.columns.map(targetCard));
byId("matrix").tHead.append(element("tr", "", element("th", "", "Section or extension"),
    ...data.columns.map(run => element("th", "", title(run),
        element("small", "", run.target.device), element("small", "", route(run.target))))));
byId("changed").parentNode.hidden = data.columns.length < 2;
byId("controls").addEventListener("input", writeAddress);
addEventListener("hashchange", readAddress);
readAddress();
