// What only the static site shows: Python starting, a game that is not saved, and how to install.

import { fill, html, setText } from "../dom.js";
import { card } from "../table/cards.js";
import { exportRecord } from "../table/records.js";
import { Refusal } from "../transport/refusal.js";
import { actionButton } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { explain, report } from "../ui/notify.js";
import { t, wordsLoaded } from "../words.js";
import { SITE, copyIsWhole } from "./copy.js";
import { unlessSilent } from "./silence.js";
import { anythingUnsaved, liveTable } from "./table-registry.js";
import { python } from "./python.js";
import { keepOnDevice, watchForUpdates } from "./updates.js";

const AEROPLANE =
  "M12 3c1 0 1.5 1 1.5 2v4.5L21 14v2l-7.5-2v4l2 2v1L12 20l-3.5 1v-1l2-2v-4L3 16v-2l7.5-4.5V5c0-1 .5-2 1.5-2z";

const pythonBytes = document.querySelector('meta[name="torreon-python-bytes"]');
let received = 0;

function progressBar() {
  const max = pythonBytes?.getAttribute("content") ?? 1;
  const label = t("site.arriving");
  return html("progress", { class: "arriving", max, value: received, "aria-label": label });
}

python.onProgress = (bytes) => {
  received = bytes;
  for (const bar of document.querySelectorAll(".arriving")) bar.setAttribute("value", `${bytes}`);
};

const starting = html("div", { role: "status", class: "starting" });
document.body.append(starting);
python.onWait = (waiting) => {
  starting.toggleAttribute("data-busy", waiting);
  fill(starting, waiting && html("p", {}, t("site.starting"), progressBar()));
};

const cannotStart = html("div", { role: "status", class: "cannot-start" });
document.body.prepend(cannotStart);
python.onStart = async (failure) => {
  await wordsLoaded;
  const again = () => python.start().catch(report);
  const retry = actionButton({ label: t("site.retry"), run: again });
  fill(cannotStart, failure && [html("p", {}, explain(failure)), retry]);
};

// The words come first, since the home page waits for them. The service worker comes last, and
// finds Python's files in the browser's cache.
wordsLoaded.then(() => python.start()).then(keepOnDevice, keepOnDevice);
try {
  watchForUpdates();
} catch {
  // Without HTTPS, or where storage is forbidden, there is no service worker to watch.
}

addEventListener("beforeunload", (event) => anythingUnsaved() && event.preventDefault());

let askedToPersist = false;

/** Or the browser may clear the games when room is short. Firefox asks the person, so not at once. */
function askToPersist() {
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}

async function explainInstalling() {
  const state = html("p", { role: "status", class: "caution" }, t("site.install.fetching"));
  const advice = [html("p", {}, t("site.install.how")), html("p", {}, t("site.install.kept"))];
  // Only Safari has this property, and it is true under the icon.
  if ("standalone" in navigator && !navigator.standalone) {
    advice.splice(1, 0, html("p", {}, t("site.install.own_storage")));
  }
  const bar = progressBar();
  openDialog(t("site.install"), state, bar, advice);
  askToPersist();
  setText(state, await copyOutcome());
  bar.remove();
}

async function copyOutcome() {
  try {
    const whole = await copyIsWhole().catch(() => false);
    await (whole ? python.start() : unlessSilent(SITE, python.start()));
  } catch (error) {
    return t(error instanceof Refusal ? "site.install.unplayable" : "site.install.failed");
  }
  return t((await keepOnDevice()) ? "site.install.ready" : "site.install.failed");
}

/** @param {import("../table/session.js").Session} session */
function unsavedCard(session) {
  const slot = html("div", { role: "alert", class: "unsaved" });
  let warned = false;
  session.watch(() => {
    const { unsaved } = liveTable(session.id);
    if (unsaved === warned) return;
    warned = unsaved;
    const buttons = [
      actionButton({ label: t("web.export"), run: () => exportRecord(session) }, "primary"),
      actionButton({ label: t("web.play_on"), run: () => fill(slot) }),
    ];
    fill(slot, unsaved && card(t("site.unsaved"), buttons));
  });
  return slot;
}

/** @type {Feature} */
export default {
  stylesheet: new URL("offline.css", import.meta.url),
  homeActions: () => [
    { label: t("site.install"), icon: AEROPLANE, run: () => void explainInstalling() },
  ],
  atTable({ session, overlay }) {
    overlay.append(unsavedCard(session));
    askToPersist();
  },
};
