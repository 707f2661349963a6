// The illustrated rules and the guided first game.

import { loadVariant } from "../../lobby.js";
import { go } from "../../router.js";
import { iconButton } from "../../ui/buttons.js";
import { t } from "../../words.js";
import { lessonAction, lessonPage } from "./lesson.js";
import { readPrompts } from "./read-aloud.js";
import { openRules, rulesPage } from "./rules.js";

/** @type {Feature} */
export default {
  routes: [
    { pattern: /^\/rules\/([^/]+)$/, page: rulesPage },
    { pattern: /^\/learn\/([^/]+)$/, page: lessonPage },
  ],
  cardActions: ({ game }) => [lessonAction(game)],
  gameActions: ({ game }) => [
    { label: t("learn.rules"), icon: "book", run: () => go(`/rules/${game}`) },
  ],
  // The rules open in a dialog, so that the visitor keeps their game or half-filled form.
  variantActions: (variant) => [
    { label: t("learn.rules"), icon: "book", run: () => openRules(variant) },
  ],
  atTable(table) {
    const { session, tools } = table;
    readPrompts(table);
    const run = async () => openRules(await loadVariant(session.view.game, session.view.rules));
    const action = { label: t("learn.rules"), icon: "book", run };
    tools.append(iconButton(action, { class: "icon-button rules-tool" }));
  },
};
