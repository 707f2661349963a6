// The illustrated rules and the guided first game.

import { loadVariant } from "../../lobby.js";
import { go } from "../../router.js";
import { iconButton } from "../../ui/buttons.js";
import { t } from "../../words.js";
import { lessonAction } from "./actions.js";
import { readPrompts } from "./read-aloud.js";

/** @param {Variant} variant */
async function openRules(variant) {
  await (await import("./rules.js")).openRules(variant);
}

/** @type {Feature} */
export default {
  stylesheet: new URL("learn.css", import.meta.url),
  routes: [
    {
      pattern: /^\/rules\/([^/]+)$/,
      page: async (visit) => (await import("./rules.js")).rulesPage(visit),
    },
    {
      pattern: /^\/learn\/([^/]+)$/,
      page: async (visit) => (await import("./lesson.js")).lessonPage(visit),
    },
  ],
  cardActions: ({ game }) => [lessonAction(game)],
  gameActions: ({ game }) => [
    { label: t("learn.rules"), icon: "book", run: () => go(`/rules/${game}`) },
  ],
  // A dialog, so that neither a game nor a half-filled form is left behind.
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
