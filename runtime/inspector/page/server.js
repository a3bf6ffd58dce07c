// Talks to the server, and keeps track of whether it is there.

import { showOffline } from "./panels.js";

const STOPPED = "The server is not answering.";
const RESTARTED = "The server has restarted. Open the new link that it printed; this tab then follows it.";

export class Unreachable extends Error {}

export async function call(path, body) {
  const sending = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(path, body && sending).catch(() => null);
  const answer = await response?.json().catch(() => undefined);
  const absence = answer === undefined ? STOPPED : response.status === 401 ? RESTARTED : "";
  showOffline(absence);
  if (absence) throw new Unreachable(absence);
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

// The link's key is new on each run. A tab that has it passes it on to the tabs that have the old one.
const tabs = new BroadcastChannel("flowc inspector");
tabs.onmessage = async ({ data: path }) => {
  const response = await fetch("version").catch(() => null);
  if (response?.status === 401) history.replaceState(null, "", path);
};
tabs.postMessage(location.pathname);
