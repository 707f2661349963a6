// What a server adds to a household: more devices, getting it back, and deleting it.

import { html } from "../../dom.js";
import { deleteHousehold, syncQuietly } from "../../household.js";
import { showPage } from "../../router.js";
import { recall } from "../../storage.js";
import { confirmedWithCare } from "../../ui/dialog.js";
import { t } from "../../words.js";
import { joinPage, openPassDialog, openVisitors } from "./devices.js";

async function askToDelete() {
  const labels = { no: t("household.delete.no"), yes: t("players.remove.yes") };
  const question = html("p", {}, t("household.delete.question"));
  if (!(await confirmedWithCare(t("household.delete"), labels, question))) return;
  await deleteHousehold();
  await showPage();
}

/** @type {Feature} */
export default {
  start() {
    // Another device may have played meanwhile.
    document.addEventListener("visibilitychange", () => document.hidden || syncQuietly());
    addEventListener("focus", syncQuietly);
  },
  routes: [{ pattern: /^\/household\/([\w-]+)$/, page: joinPage }],
  homeActions() {
    const household = recall("household");
    const add = { label: t("household.add"), icon: "plus", run: () => openPassDialog() };
    const giveBack = { label: t("household.give_back"), icon: "people", run: openVisitors };
    const remove = { label: t("household.delete"), icon: "close", run: askToDelete };
    return [add, ...(household?.steward ? [giveBack] : []), remove];
  },
};
