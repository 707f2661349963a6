import { go } from "../../router.js";
import { t } from "../../words.js";

const SCHOLARS_CAP = "M2 9l10-5 10 5-10 5zM6 11v5c3 3 9 3 12 0v-5M22 9v6";

/**
 * @param {string} game
 * @returns {Action}
 */
export function lessonAction(game) {
  return { label: t("learn.lesson"), icon: SCHOLARS_CAP, run: () => go(`/learn/${game}`) };
}
