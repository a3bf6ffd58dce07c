const [search, view, zoom, count] = ["search", "view", "zoom", "count"].map((id) => document.getElementById(id));
const SMALLEST_READABLE = 0.7;

const sheetAt = (hash) => document.getElementById(decodeURIComponent(hash.slice(1)));
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const terms = () => folded(search.value).split(/\s+/).filter(Boolean);
const flows = [...document.querySelectorAll("#flows a")].map((link) => ({
  link,
  words: folded(sheetAt(link.hash).dataset.words),
}));

function show() {
  const named = sheetAt(location.hash);
  const sheet = named?.matches("noscript") ? named : document.querySelector("noscript");
  view.innerHTML = sheet.textContent;
  document.querySelector("nav [aria-current]")?.removeAttribute("aria-current");
  const link = document.querySelector(`nav a[href="#${CSS.escape(sheet.id)}"]`);
  link.setAttribute("aria-current", "page");
  link.scrollIntoView({ block: "nearest" });
  const svg = view.querySelector("svg");
  zoom.hidden = !svg;
  if (svg) {
    const natural = svg.width.baseVal.value;
    resize(svg, Math.max(natural * SMALLEST_READABLE, Math.min(natural, svg.parentNode.clientWidth)));
    (markFound() ?? svg.querySelector(".start"))?.scrollIntoView({ block: "center", inline: "center" });
  }
}

function resize(svg, width) {
  const frame = svg.parentNode;
  const growth = width / svg.clientWidth;
  const middle = [frame.scrollLeft + frame.clientWidth / 2, frame.scrollTop + frame.clientHeight / 2];
  Object.assign(svg.style, { width: `${width}px`, height: "auto" });
  frame.scrollTo(middle[0] * growth - frame.clientWidth / 2, middle[1] * growth - frame.clientHeight / 2);
}

// Outlines the steps that hold every word of the search, and gives the first.
function markFound() {
  const wanted = terms();
  for (const node of view.querySelectorAll(".node")) {
    const text = folded(node.textContent);
    node.classList.toggle("found", wanted.length > 0 && wanted.every((term) => text.includes(term)));
  }
  return view.querySelector(".found");
}

function filter() {
  const wanted = terms();
  for (const { link, words } of flows) link.hidden = !wanted.every((term) => words.includes(term));
  const shown = flows.filter(({ link }) => !link.hidden).length;
  count.textContent = `Flows: ${wanted.length ? `${shown} of ` : ""}${flows.length}`;
  markFound()?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

search.addEventListener("input", filter);
search.addEventListener("keydown", (event) => {
  if (event.key === "Enter") flows.find(({ link }) => !link.hidden)?.link.click();
});
zoom.addEventListener("click", (event) => {
  const svg = view.querySelector("svg");
  const { clientWidth: width, clientHeight: height, parentNode: frame } = svg;
  const fit = Math.min(frame.offsetWidth / width, frame.offsetHeight / height) * 0.98;
  resize(svg, width * ({ in: 1.3, out: 1 / 1.3, fit }[event.target.dataset.zoom] ?? 1));
});
// A diagram links to its neighbour's file; here the neighbour is on this page.
view.addEventListener("click", (event) => {
  const file = event.target.closest("svg a")?.href.baseVal;
  if (file) {
    event.preventDefault();
    location.hash = `/${file.replace(/\.svg$/, "")}`;
  }
});
addEventListener("hashchange", show);
filter();
show();
