import * as panels from "./panels.js";
import { byId, showNotice } from "./panels.js";
import { Unreachable, call } from "./server.js";

const POLL_MILLISECONDS = 500;

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("");
const viewer = new Viewer(byId("diagram"), (file) => look({ flow: project.flows.find((each) => each.file === file)?.id ?? "" }));

let project = null;
// The server may have restarted since the project was loaded.
let isStale = true;
let view = null;
// What the reader chose to see in the diagram. With nothing, it follows the conversation.
let chosen = {};
// Each request for the view has a number, so that an old answer never hides a new one.
let lastAsked = 0;
// Messages that have no reply yet. The first is on its way.
const outbox = [];
// One that may have arrived although no reply came. Sent again, it keeps its id, and so is one turn.
let doubtful = null;

const conversation = () => `conversations/${sessionStorage.conversation}`;

function report(error) {
  if (!(error instanceof Unreachable)) showNotice(error.message, true);
}

async function refresh() {
  const asked = ++lastAsked;
  const answer = await call(`${conversation()}?${new URLSearchParams(chosen)}`);
  if (asked !== lastAsked) return;
  panels.showTurns(answer.turns, (text, title) => press({ text, title }, title));
  panels.showState(answer);
  if (answer.svg !== view?.svg) {
    const place = answer.flow === view?.flow ? viewer.place : undefined;
    viewer.show({ markup: answer.svg, place, focus: [".error", ".current", ...(place ? [] : [".start"])] });
  }
  byId("flow").value = answer.flow ?? "";
  byId("start").hidden = !project.flows.find(({ id }) => id === answer.flow)?.startable;
  view = answer;
}

// A new tab opens the latest conversation.
async function listConversations() {
  const conversations = await call("conversations");
  sessionStorage.conversation ??= conversations[0]?.id ?? newId();
  panels.showConversations(conversations, sessionStorage.conversation);
}

function look(choice) {
  chosen = choice;
  refresh().catch(report);
}

function open(id) {
  sessionStorage.conversation = id;
  showNotice("");
  look({});
  listConversations().catch(report);
}

// `label` stands for the message while it waits. `typed` goes back into the box if it fails.
function send(body, label, typed = "") {
  const key = JSON.stringify([conversation(), body]);
  const id = doubtful?.key === key ? doubtful.id : newId();
  doubtful = null;
  outbox.push({ path: `${conversation()}/turns`, body, label, typed, key, id });
  panels.showWaiting(outbox);
  if (outbox.length === 1) deliver();
}

function press(body, label) {
  if (!outbox.length) send(body, label);
}

async function deliver() {
  while (outbox.length) {
    const [{ path, body, id }] = outbox;
    try {
      await call(path, { ...body, message_id: id });
    } catch (error) {
      doubtful = error instanceof Unreachable ? outbox[0] : null;
      const texts = [...outbox.splice(0).map(({ typed }) => typed), byId("message").value];
      byId("message").value = texts.filter(Boolean).join(" ");
      showNotice(doubtful ? "Your message got no reply. Send it again when the server is back." : error.message, true);
      break;
    }
    chosen = {};
    showNotice("");
    await refresh().catch(report);
    outbox.shift();
    panels.showWaiting(outbox);
  }
  panels.showWaiting(outbox);
  byId("message").focus();
  listConversations().catch(report);
}

async function loadProject() {
  const isReload = !isStale;
  project = await call("project");
  panels.showProject(project);
  if (isStale) await listConversations();
  await refresh();
  isStale = false;
  if (isReload && (project.broken || !byId("notice").textContent.startsWith("Saved"))) {
    showNotice(project.broken ? "The saved files have errors." : "Reloaded.", project.broken);
  }
}

async function poll() {
  try {
    if ((await call("version")) !== project?.version || isStale) await loadProject();
    const latest = await call(`${conversation()}/latest`);
    if (!outbox.length && latest !== (view?.turns.at(-1)?.index ?? 0)) await refresh();
  } catch (error) {
    isStale = true;
    report(error);
  }
  setTimeout(poll, POLL_MILLISECONDS);
}

async function save() {
  const { file, needs_secrets } = await call(`${conversation()}/tests`, { name: byId("test-name").value });
  const advice = needs_secrets ? "It fails until you write a value in place of each ***." : "Run it with flowc test.";
  showNotice(`Saved ${file}. ${advice}`, needs_secrets);
}

// The second click of a double click may land on a button of the reply to the first.
addEventListener(
  "click",
  (event) => {
    if (event.detail > 1 && event.target.matches("#chat button, #start, header button")) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  { capture: true },
);
byId("compose").onsubmit = (event) => {
  event.preventDefault();
  const text = byId("message").value;
  if (!text.trim() || !view) return;
  byId("message").value = "";
  send(byId("mode").value === "command" ? { commands: [text] } : { text }, view.awaits_secret ? "***" : text, text);
};
byId("mode").onchange = ({ target }) => {
  byId("message").placeholder = target.value === "command" ? "set slot NAME VALUE" : "Type a message";
};
byId("save").onsubmit = (event) => {
  event.preventDefault();
  showNotice("Playing the conversation again…");
  save().catch((error) => showNotice(error.message, true));
};
byId("start").onclick = () => {
  const command = `start flow ${byId("flow").value}`;
  press({ commands: [command] }, command);
};
byId("restart").onclick = () => open(newId());
byId("conversation").onchange = ({ target }) => open(target.value);
byId("flow").onchange = ({ target }) => look({ flow: target.value });
byId("draw-errors").onclick = () => look({ errors: "" });
byId("show-state").onclick = ({ target }) => target.setAttribute("aria-pressed", target.ariaPressed !== "true");
poll();
