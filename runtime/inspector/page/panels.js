// Fills the page. What a user or an author wrote goes in as text, never as markup.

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

export function showOffline(text) {
  if (byId("offline").textContent !== text) byId("offline").textContent = text;
}

export function showConversations(conversations, openId) {
  const options = conversations.map(({ id, time, turns }) => {
    const when = new Date(time * 1000).toLocaleString([], { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
    return new Option(`${when}, ${turns} turn${turns === 1 ? "" : "s"}`, id);
  });
  if (!conversations.some(({ id }) => id === openId)) options.unshift(new Option("No turns yet", openId));
  byId("conversation").replaceChildren(...options);
  byId("conversation").value = openId;
}

export function showProject({ name, flows, broken, can_draw_errors, summary, findings }) {
  byId("project").textContent = name;
  document.title = `${name} · flowc inspector`;
  byId("flow").replaceChildren(new Option("Overview", ""), ...flows.map((flow) => new Option(flow.name, flow.id)));
  const box = Object.assign(byId("findings"), { hidden: !findings, open: broken, className: broken ? "broken" : "" });
  box.firstChild.textContent = broken ? `${summary}. The chat and the diagram keep the last version that had no errors.` : summary;
  box.querySelector("pre").textContent = findings;
  byId("draw-errors").hidden = !can_draw_errors;
}

export function showState({ stack, slots, user, awaits_secret }) {
  byId("message").classList.toggle("secret", awaits_secret);
  const asJson = (values) => Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)]);
  showPairs("stack", stack.map(({ flow, step }) => [flow, step]).reverse());
  showPairs("slots", asJson(slots));
  showPairs("user", asJson(user));
}

export function showTurns(turns, choose) {
  const shown = turns.map((turn) => {
    const remarks = turn.trace
      .filter(({ kind }) => kind === "fault" || kind === "refused")
      .map(({ kind, text }) => element("p", kind, kind === "refused" ? `Refused ${text}` : text));
    const replies = turn.messages.flatMap((message) => bubbles(message, turn === turns.at(-1) && choose));
    const made = element("div", "turn", turn.said && element("p", "user", turn.said), ...remarks, ...replies);
    return Object.assign(made, { tabIndex: 0, title: "Show this turn's trace", onfocus: () => select(made, turn) });
  });
  byId("turns").replaceChildren(...shown);
  byId("log").scrollTop = byId("log").scrollHeight;
  select(shown.at(-1), turns.at(-1));
}

export function showWaiting(messages) {
  byId("waiting").replaceChildren(...messages.map(({ label }) => element("p", "unanswered", label)));
  byId("log").scrollTop = byId("log").scrollHeight;
}

function bubbles({ text, name, buttons = [], ...rest }, choose) {
  const lines = [text, ...Object.entries(rest).map(([kind, content]) => `${kind}: ${JSON.stringify(content)}`)];
  const choices = buttons.map(({ title, payload }) =>
    Object.assign(element("button", "", title), { disabled: !choose, onclick: () => choose(payload ?? title, title) }),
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
