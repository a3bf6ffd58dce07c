// Fills the page. What a user or an author wrote goes in as text, never as markup.

const SMALLEST_READABLE = 0.65;

export const byId = (id) => document.getElementById(id);

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className, dir: "auto" });
  made.append(...children);
  return made;
}

function showPairs(id, pairs) {
  const rows = pairs.flatMap(([name, value, kind = ""]) => [element("dt", kind, name), element("dd", kind, value)]);
  byId(id).replaceChildren(...rows);
}

export function showNotice(text, isFailure = false) {
  Object.assign(byId("notice"), { textContent: text, className: isFailure ? "failure" : "" });
}

export function showProject({ name, flows, broken, summary, findings }) {
  byId("project").textContent = name;
  document.title = `${name} · flowc inspector`;
  byId("flow").replaceChildren(new Option("Overview", ""), ...flows.map((flow) => new Option(flow.name, flow.id)));
  const box = Object.assign(byId("findings"), { hidden: !findings, open: broken, className: broken ? "broken" : "" });
  box.firstChild.textContent = broken ? `${summary}. The chat runs the last version that had no errors.` : summary;
  box.lastChild.textContent = findings;
}

export function showState({ stack, slots, user }) {
  const asJson = (values) => Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)]);
  showPairs("stack", stack.map(({ flow, step }) => [flow, step]).reverse());
  showPairs("slots", asJson(slots));
  showPairs("user", asJson(user));
}

export function showTurns(turns, choose) {
  const shown = turns.map((turn) => {
    const faults = turn.trace.filter(({ kind }) => kind === "fault").map(({ text }) => element("p", "fault", text));
    const said = turn.text ?? turn.commands.join("\n");
    const replies = turn.messages.flatMap((message) => bubbles(message, turn === turns.at(-1) && choose));
    const made = element("div", "turn", said && element("p", "user", said), ...faults, ...replies);
    return Object.assign(made, { tabIndex: 0, title: "Show this turn's trace", onfocus: () => select(made, turn) });
  });
  byId("turns").replaceChildren(...shown);
  byId("turns").scrollTop = byId("turns").scrollHeight;
  select(shown.at(-1), turns.at(-1));
}

function bubbles({ text, name, buttons = [], ...rest }, choose) {
  const lines = [text, ...Object.entries(rest).map(([kind, content]) => `${kind}: ${JSON.stringify(content)}`)];
  const choices = buttons.map(({ title, payload }) =>
    Object.assign(element("button", "", title), { disabled: !choose, onclick: () => choose(payload ?? title) }),
  );
  const spoken = lines.filter(Boolean).map((line) => element("p", "bot", line));
  return choices.length ? [...spoken, element("div", "choices", ...choices)] : spoken;
}

function select(shown, turn) {
  document.querySelector(".turn.selected")?.classList.remove("selected");
  shown?.classList.add("selected");
  byId("trace-title").textContent = turn ? `Trace of turn ${turn.index}` : "Trace";
  showPairs("trace", turn?.trace.map(({ kind, text }) => [kind, text, kind]) ?? []);
}

// The SVG is the one piece of markup: Graphviz wrote it, and escaped every label.
export function showDiagram(markup) {
  byId("diagram").innerHTML = markup;
  byId("diagram").scrollTo(0, 0);
  const svg = byId("diagram").firstElementChild;
  const natural = svg.width.baseVal.value;
  Object.assign(svg.style, { maxWidth: `${natural}px`, minWidth: `${natural * SMALLEST_READABLE}px` });
  const focus = [".error", ".current", ".start"].map((selector) => svg.querySelector(selector)).find(Boolean);
  focus?.scrollIntoView({ block: "center", inline: "center" });
}
