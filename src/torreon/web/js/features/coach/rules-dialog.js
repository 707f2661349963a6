// Chooses the game and the variant of the analysis board.

import { html, refill } from "../../dom.js";
import { settingField } from "../../home/setting-field.js";
import { loadVariant, lobby } from "../../lobby.js";
import { actionButton, chips, fieldset } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { report } from "../../ui/notify.js";
import { t } from "../../words.js";

/**
 * @param {Variant} variant
 * @param {(variant: Variant) => unknown} use
 */
export function chooseRules(variant, use) {
  const [heading, settings] = [html("div", { class: "stack" }), html("div", { class: "stack" })];
  let settled = Promise.resolve();

  /**
   * @param {string} game
   * @param {() => Rules} rules Read only once the earlier changes have been made.
   */
  function change(game, rules) {
    const load = async () => void (variant = await loadVariant(game, rules(), true));
    settled = settled.then(load).catch(report).then(draw);
  }

  function draw() {
    const { game, preset } = variant;
    const games = lobby.games.map(({ name }) => ({ value: name, label: t(`${name}.name`) }));
    const presets = lobby.games.find(({ name }) => name === game)?.presets ?? {};
    const names = Object.keys(presets).map((value) => ({
      value,
      label: t(`${game}.preset.${value}`),
    }));
    refill(
      heading,
      fieldset(
        t("coach.web.game"),
        chips("game", games, game, (name) => change(name, () => ({}))),
      ),
      fieldset(
        t("web.presets"),
        chips("preset", names, preset, (name) => change(game, () => presets[name])),
      ),
    );
    const fields = variant.settings.map((setting) =>
      settingField(variant, setting, null, (next) =>
        change(game, () => ({
          ...variant.changes,
          [setting.name]: next(variant.rules[setting.name]),
        })),
      ),
    );
    refill(settings, fields);
  }

  async function run() {
    await settled;
    dialog.close();
    await use(variant);
  }
  draw();
  const dialog = openDialog(
    t("coach.web.rules"),
    heading,
    html("details", {}, html("summary", {}, t("web.settings")), settings),
    actionButton({ label: t("coach.web.use_rules"), icon: "check", run }, "primary"),
  );
}
