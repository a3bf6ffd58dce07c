import { byId, showDiagram, showNotice, showProject, showState, showTurns } from "./panels.js";

const POLL_MILLISECONDS = 500;

let project;
// The flow that the reader picked. Without one, the diagram follows the conversation.
let picked = null;
// Requests are made one after another, so that turns keep their order and an old answer never hides a new one.
let queue = Promise.resolve();

async function call(path, body) {
  const sending = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(path, body && sending);
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

function enqueue(job) {
  queue = queue.then(job).catch((error) => showNotice(error.message, true));
}

function conversation() {
  sessionStorage.conversation ??= crypto.getRandomValues(new Uint32Array(2)).join("");
  return `conversations/${sessionStorage.conversation}`;
}

async function refresh() {
  const view = await call(conversation() + (picked === null ? "" : `?${new URLSearchParams({ flow: picked })}`));
  showTurns(view.turns, (text) => send({ text }));
  showState(view);
  showDiagram(view.svg);
  byId("flow").value = view.flow ?? "";
  byId("start").hidden = !project.flows.find(({ id }) => id === view.flow)?.startable;
}

function send(message) {
  enqueue(async () => {
    await call(`${conversation()}/turns`, message);
    picked = null;
    showNotice("");
    await refresh();
    byId("message").focus();
  });
}

function pick(flowId) {
  picked = flowId;
  enqueue(refresh);
}

async function loadProject() {
  const isReload = project !== undefined;
  project = await call("project");
  showProject(project);
  await refresh();
  if (isReload && (project.broken || !byId("notice").textContent.startsWith("Saved"))) {
    showNotice(project.broken ? "The saved files have errors." : "Reloaded.", project.broken);
  }
}

async function poll() {
  try {
    if ((await call("version")) !== project?.version) enqueue(loadProject);
  } catch {
    showNotice("The server has stopped. When it runs again, open the new link that it prints.", true);
  }
  await queue;
  setTimeout(poll, POLL_MILLISECONDS);
}

byId("compose").onsubmit = (event) => {
  event.preventDefault();
  const text = byId("message").value;
  byId("message").value = "";
  send(byId("mode").value === "command" ? { commands: [text] } : { text });
};
byId("mode").onchange = ({ target }) => {
  byId("message").placeholder = target.value === "command" ? "set slot NAME VALUE" : "Type a message";
};
byId("save").onsubmit = (event) => {
  event.preventDefault();
  enqueue(async () => {
    const { file } = await call(`${conversation()}/tests`, { name: byId("test-name").value });
    showNotice(`Saved ${file}. Run it with flowc test.`);
  });
};
byId("restart").onclick = () => {
  sessionStorage.removeItem("conversation");
  showNotice("");
  pick(null);
};
byId("start").onclick = () => send({ commands: [`start flow ${byId("flow").value}`] });
byId("flow").onchange = ({ target }) => pick(target.value);
byId("diagram").onclick = (event) => {
  const file = event.target.closest("a")?.href.baseVal;
  if (file) {
    event.preventDefault();
    pick(project.flows.find((flow) => flow.file === file).id);
  }
};
poll();
