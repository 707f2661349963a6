// Chooses the game and the variant of the analysis board.

import { fill, html } from "../../dom.js";
import { lobby } from "../../lobby.js";
import { actionButton, chips, fieldset } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { VariantForm } from "../../variants/variant-form.js";
import { t } from "../../words.js";

/**
 * @param {Variant} variant
 * @param {(variant: Variant) => unknown} use
 */
export function chooseRules(variant, use) {
  const forms = Object.fromEntries(
    lobby.games.map(({ name, standard }) => [
      name,
      new VariantForm(name === variant.game ? variant : standard),
    ]),
  );
  const slot = html("div", { class: "stack" });
  let form = forms[variant.game];

  /** @param {string} game */
  function show(game) {
    form = forms[game];
    fill(slot, form.presets, form.settings);
  }

  async function run() {
    const chosen = await form.chosen();
    if (!chosen) return;
    dialog.close();
    await use(chosen);
  }

  show(variant.game);
  const games = lobby.games.map(({ name }) => ({ value: name, label: t(`${name}.name`) }));
  const dialog = openDialog(
    t("coach.web.rules"),
    fieldset(t("coach.web.game"), chips("game", games, variant.game, show)),
    slot,
    actionButton({ label: t("coach.web.use_rules"), icon: "check", run }, "primary"),
  );
}
