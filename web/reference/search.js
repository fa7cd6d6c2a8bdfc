// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Finds names, symbols, instructions and words of summaries.
"use strict";

const MOST_RESULTS = 50;

const searchable = entries.map(entry => ({
  entry,
  name: entry.name.toLowerCase(),
  summary: entry.summary.toLowerCase(),
  instructions: entry.instructions.toLowerCase(),
}));

// The word of a list, with spaces between them, that has the character at this place.
function wordAt(list, place) {
  const end = list.indexOf(" ", place);
  return list.slice(list.lastIndexOf(" ", place) + 1, end < 0 ? undefined : end);
}

const startsWord = (text, place) => place === 0 || !/[a-z0-9]/.test(text[place - 1]);

// How well one typed word fits: a rank, of which less is better, and what it was found in.
function fit({entry, name, summary, instructions}, typed, lower) {
  let at = name.indexOf(lower);
  if (at >= 0) return {rank: name === lower ? 0 : at === 0 ? 2 : startsWord(name, at) ? 3 : 5};

  at = ` ${instructions} `.indexOf(` ${lower} `);
  if (at >= 0) return {rank: 1, instruction: wordAt(entry.instructions, at)};
  at = summary.indexOf(lower);
  if (at >= 0) return {rank: startsWord(summary, at) ? 4 : 7};
  at = instructions.indexOf(lower);
  if (at >= 0) return {rank: 6, instruction: wordAt(entry.instructions, at)};

  // Case matters in a symbol.
  if (!typed.startsWith("_Z")) return null;
  at = ` ${entry.symbols} `.indexOf(` ${typed} `);
  if (at >= 0) return {rank: 0, symbol: typed};
  at = entry.symbols.indexOf(typed);
  return at < 0 ? null : {rank: 2, symbol: wordAt(entry.symbols, at)};
}

// Every word has to fit. Among equals, short names come first.
function search(query) {
  const words = query.split(/[\s(),*@]+/).filter(Boolean).map(word => [word, word.toLowerCase()]);
  const found = [];
  for (const candidate of searchable) {
    const result = {entry: candidate.entry, total: 0};
    const fits = words.every(([typed, lower]) => {
      const one = fit(candidate, typed, lower);
      return one && Object.assign(result, one, {total: result.total + one.rank});
    });
    if (fits) found.push(result);
  }
  return found.sort((a, b) => a.total - b.total || a.entry.name.length - b.entry.name.length);
}

function resultsPage(query) {
  const everywhere = search(query);
  const found = everywhere.filter(({entry}) => exists(entry));
  const shown = here.options.has("all") ? found : found.slice(0, MOST_RESULTS);
  const rows = shown.map(({entry, symbol, instruction}) =>
    row(here.link(entry.name, {symbol}), entry.name, entry.summary.replaceAll("`", ""),
        symbol ?? instruction ?? entry.kind));
  if (shown.length < found.length)
    rows.push(row(here.changed({all: "1"}), "…", `${found.length - shown.length} more`));
  rows.forEach((node, index) => {
    node.id = `result-${index}`;
    node.setAttribute("role", "option");
  });
  const list = element("div.card.rows", rows);
  list.id = "results";
  list.setAttribute("role", "listbox");
  list.hidden = !rows.length;

  const elsewhere = everywhere.length - found.length;
  const status = element("p.faint", found.length ? counted(found.length, "result") : "Nothing matches",
    elsewhere && [" here, and ", link(here.changed({for: ""}), `${elsewhere} more in all versions`)]);
  status.setAttribute("role", "status");
  return {title: `Search: ${query}`, nodes: [status, list]};
}
