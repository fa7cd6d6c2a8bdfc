// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What oclgen wrote under data/, and the address that says which of it to show.
"use strict";

const entries = INDEX.entries.map(
  ([name, kind, summary, place, guards, units, instructions, symbols, inHeader]) =>
    ({name, kind, summary, place, guards, instructions, symbols, inHeader,
      units: units.map(number => INDEX.units[number])}));
const entryNamed = new Map(entries.map(entry => [entry.name, entry]));
const sourcePlaces = new Map(INDEX.sources);

function readOverload([guard, prototype, symbols, values, fallbackNeeds, steps, instructions,
                       capabilities, extensions, refusal]) {
  const words = text => text ? text.split(" ") : [];
  return {guard, prototype, values, fallbackNeeds, steps, refusal, symbols: words(symbols),
          instructions: words(instructions), capabilities: words(capabilities),
          extensions: words(extensions)};
}

const chunks = new Map();

// Each data/N.js calls this.
function loaded(number, values) {
  chunks.get(number).resolve(values);
}

async function load([number, position]) {
  if (!chunks.has(number)) {
    const chunk = {};
    chunks.set(number, chunk);
    chunk.values = new Promise((resolve, reject) => {
      chunk.resolve = resolve;
      const script = document.createElement("script");
      script.src = `data/${number}.js`;
      script.onerror = () => {
        chunks.delete(number);
        reject(new Error(`${script.src} could not be loaded.`));
      };
      document.head.append(script);
    });
  }
  return (await chunks.get(number).values)[position];
}

// An address is "#NAME" or "#/LIST", and then "?key=value&…".
const here = {
  path: "",
  options: new URLSearchParams(),
  view: INDEX.views[0],

  read() {
    const [, path, query] = location.hash.match(/^#?([^?]*)\??(.*)$/s);
    // Unlike decodeURIComponent, this takes an address that was cut short.
    this.path = new URLSearchParams(`path=${path}`).get("path");
    this.options = new URLSearchParams(query);
    this.view = INDEX.views.find(view => view.id === this.options.get("for")) ?? INDEX.views[0];
  },

  // A link stays in the chosen view.
  link(path, options = {}) {
    const all = Object.entries({for: this.view.id, ...options}).filter(([, value]) => value);
    const query = String(new URLSearchParams(all));
    return `#${encodeURIComponent(path).replaceAll("%2F", "/")}${query && "?"}${query}`;
  },

  changed(options) {
    return this.link(this.path, {...Object.fromEntries(this.options), ...options});
  },

  // Changes the address of what is on the screen already.
  amend(options) {
    history.replaceState(null, "", this.changed(options));
    this.read();
  },
};

// What a guard still asks for in the chosen view, or null if it cannot hold there.
const needs = guard => here.view.guards[guard];
const holds = guard => needs(guard) !== null;
const exists = entry => entry.guards.some(holds);
