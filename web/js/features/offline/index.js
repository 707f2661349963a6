// What only the static site shows: Python starting, a game that is not saved, and how to install.

import { changeDetector } from "../../changes.js";
import { fill, html, metaContent, setText } from "../../dom.js";
import { SITE, canKeepCopy, copyIsWhole, keepOnDevice } from "../../offline/copy.js";
import { unlessHostTimesOut } from "../../offline/host-timeout.js";
import { python } from "../../offline/python.js";
import { anythingUnsaved, liveTable, recordMissedResults } from "../../offline/table-registry.js";
import { pause } from "../../outages.js";
import { Refusal } from "../../refusal.js";
import { card } from "../../table/cards.js";
import { exportAction } from "../../table/records.js";
import { actionButton } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { explain, report, toast } from "../../ui/notify.js";
import { t } from "../../words.js";

const AEROPLANE =
  "M12 3c1 0 1.5 1 1.5 2v4.5L21 14v2l-7.5-2v4l2 2v1L12 20l-3.5 1v-1l2-2v-4L3 16v-2l7.5-4.5V5c0-1 .5-2 1.5-2z";
const RETRY_COPY_AFTER_MS = [2000, 10_000, 30_000];

let received = 0;

function progressBar() {
  const max = metaContent("torreon-python-bytes") ?? 1;
  const label = t("site.arriving");
  return html("progress", { class: "arriving", max, value: received, "aria-label": label });
}

function showPythonStarting() {
  python.onProgress = (bytes) => {
    received = bytes;
    for (const bar of document.querySelectorAll(".arriving")) bar.setAttribute("value", `${bytes}`);
  };

  const starting = html("div", { role: "status", class: "starting" });
  document.body.append(starting);
  python.onWait = (waiting) => {
    fill(starting, waiting && html("p", {}, t("site.starting"), progressBar()));
  };

  const cannotStart = html("div", { role: "status", class: "cannot-start" });
  document.body.prepend(cannotStart);
  python.onStart = (failure) => {
    const again = () => python.start().catch(report);
    const retry = actionButton({ label: t("site.retry"), run: again });
    fill(cannotStart, failure && [html("p", {}, explain(failure)), retry]);
  };
}

/** Makes the offline copy, trying again after a failure. It says so if it has to give up. */
async function copyInBackground() {
  if (!canKeepCopy()) return;
  for (const wait of [0, ...RETRY_COPY_AFTER_MS]) {
    await pause(wait);
    if (await keepOnDevice()) return;
  }
  toast(t("site.install.failed"));
  addEventListener("online", copyInBackground, { once: true });
}

let askedToPersist = false;

/** The browser may otherwise clear the games. Firefox shows a prompt, so this waits for a game. */
function askToPersist() {
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}

async function explainInstalling() {
  const state = html("p", { role: "status", class: "caution" }, t("site.install.fetching"));
  const advice = [html("p", {}, t("site.install.how")), html("p", {}, t("site.install.kept"))];
  // Only Safari has this property. It is true when launched from the home screen.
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
    const whole = await copyIsWhole();
    await (whole ? python.start() : unlessHostTimesOut(SITE, python.start()));
  } catch (error) {
    return t(error instanceof Refusal ? "site.install.unplayable" : "site.install.failed");
  }
  return t((await keepOnDevice()) ? "site.install.ready" : "site.install.failed");
}

/** @param {Session} session */
function unsavedCard(session) {
  const slot = html("div", { role: "alert", class: "unsaved" });
  const changed = changeDetector(false);
  session.watch(() => {
    const { unsaved } = liveTable(session.id);
    if (!changed(unsaved)) return;
    const buttons = [
      actionButton(exportAction(session), "primary"),
      actionButton({ label: t("web.play_on"), run: () => fill(slot) }),
    ];
    fill(slot, unsaved && card(t("site.unsaved"), buttons));
  });
  return slot;
}

/** @type {Feature} */
export default {
  start() {
    showPythonStarting();
    // The service worker comes last, so that it finds Python's files in the browser's cache.
    python.start().then(copyInBackground, copyInBackground);
    python.start().then(recordMissedResults, () => {});
    addEventListener("beforeunload", (event) => anythingUnsaved() && event.preventDefault());
  },
  homeActions: () => [
    { label: t("site.install"), icon: AEROPLANE, run: () => void explainInstalling() },
  ],
  atTable({ session, overlay }) {
    overlay.append(unsavedCard(session));
    askToPersist();
  },
};
