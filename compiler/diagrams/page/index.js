const [search, view, list, count] = ["search", "view", "flows", "count"].map((id) => document.getElementById(id));

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replace(/_/g, " ").toLowerCase();
const terms = () => folded(search.value).split(/\s+/).filter(Boolean);
const flows = [...list.children].map((link) => ({
  link,
  names: [link.textContent, link.dataset.id].map(folded),
  words: folded(destination(link.hash).sheet.dataset.words),
}));

let viewer = null;
// Where the reader was in each entry of the browser's history, and the key of the entry that is shown.
const places = new Map();
let entry = null;

// An address is `#findings`, `#/FLOW`, or `#/FLOW/ANCHOR` for one of its steps.
function destination(hash) {
  const [, id, anchor] = decodeURIComponent(hash).match(/^#(\/?[^/]+)(?:\/(\w*))?$/) ?? [];
  const named = document.getElementById(id);
  return { sheet: named?.matches("noscript") ? named : document.querySelector("noscript"), anchor };
}

function show() {
  places.set(entry, { diagram: viewer?.place, findings: view.querySelector(".findings")?.scrollTop });
  entry = history.state ?? Math.random();
  history.replaceState(entry, "");
  const { sheet, anchor } = destination(location.hash);
  const place = places.get(entry);

  view.innerHTML = sheet.textContent;
  view.querySelector(".findings")?.scrollTo(0, place?.findings ?? 0);
  document.querySelector("nav [aria-current]")?.removeAttribute("aria-current");
  const link = document.querySelector(`nav a[href="#${CSS.escape(sheet.id)}"]`);
  link.setAttribute("aria-current", "page");
  link.scrollIntoView({ block: "nearest" });

  const figure = view.querySelector("figure");
  // A diagram links to its neighbour's file; here the neighbour is on this page.
  viewer = figure && new Viewer(figure, (file) => (location.hash = `/${file.replace(/\.svg$/, "")}`));
  markSteps(anchor ? (node) => node.classList.contains(anchor) : holdsSearch);
  viewer?.show({ place: place?.diagram, focus: place ? [] : [".found", ".start"] });
}

function holdsSearch(node) {
  const text = folded(`${node.textContent} ${node.querySelector("a")?.getAttribute("xlink:title") ?? ""}`);
  return terms().length > 0 && terms().every((term) => text.includes(term));
}

function markSteps(isWanted) {
  for (const node of view.querySelectorAll(".node")) node.classList.toggle("found", isWanted(node));
}

// A flow of that very name comes first, then names that begin with the search or hold it, and then the rest.
function rank({ names }, wanted) {
  const phrase = wanted.join(" ");
  const tests = [
    (name) => name === phrase,
    (name) => name.startsWith(phrase),
    (name) => wanted.every((term) => name.includes(term)),
    () => true,
  ];
  return tests.findIndex((test) => names.some(test));
}

function filter() {
  const wanted = terms();
  const found = flows.filter(({ words }) => wanted.every((term) => words.includes(term)));
  const ranks = new Map(found.map((flow) => [flow, rank(flow, wanted)]));
  found.sort((one, other) => ranks.get(one) - ranks.get(other));
  for (const flow of flows) flow.link.hidden = !ranks.has(flow);
  list.prepend(...found.map(({ link }) => link));
  list.scrollTo(0, 0);
  count.textContent = `Flows: ${wanted.length ? `${found.length} of ` : ""}${flows.length}`;
  markSteps(holdsSearch);
  viewer?.reveal(view.querySelector(".found"));
}

search.addEventListener("input", filter);
search.addEventListener("keydown", (event) => {
  if (event.key === "Enter") list.querySelector("a:not([hidden])")?.click();
});
addEventListener("hashchange", show);
filter();
show();
