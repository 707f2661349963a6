// The illustrated rules and the guided first game.

import { setupAddress } from "../../lobby.js";
import { go } from "../../router.js";
import { setupOf } from "../../table/open-table.js";
import { actionButton, iconButton } from "../../ui/controls.js";
import { t } from "../../words.js";
import { lessonAction, lessonPage } from "./lesson.js";
import { readPrompts } from "./read-aloud.js";
import { openRules, rulesPage } from "./rules.js";

/** @param {() => unknown} run */
const rulesAction = (run) => ({ label: t("learn.rules"), icon: "book", run });

/** @type {Feature} */
export default {
  routes: [
    { pattern: /^\/rules\/([^/]+)$/, page: rulesPage },
    { pattern: /^\/learn\/([^/]+)$/, page: lessonPage },
  ],
  cardActions: ({ game }) => [lessonAction(game)],
  gameActions: (setup) => [rulesAction(() => go(`/rules/${setupAddress(setup)}`))],
  // The rules open in a dialog, so that the visitor keeps their game or half-filled form.
  variantActions: (variant) => [rulesAction(() => openRules(variant))],
  atTable(table) {
    const { session, tools, area } = table;
    readPrompts(table);
    const action = rulesAction(async () => openRules(await setupOf(session.view)));
    tools.append(iconButton(action, { class: "icon-button rules-tool" }));
    if (!session.view.rules.house) return;
    // The table announces house rules until the first step, and a phone's bar has no room for this.
    const read = actionButton({ ...action, label: t("house.read") }, "house-rules-button");
    area.stage.shelf.append(read);
    session.watch(({ steps, result }) => (read.hidden = steps > 0 || Boolean(result)));
  },
};
