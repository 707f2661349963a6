// What is said and offered wherever a variant is shown.

import { features, setupAddress } from "../lobby.js";
import { actionButton } from "../ui/controls.js";
import { copy, download } from "../ui/files.js";
import { toast } from "../ui/notify.js";
import { say, t } from "../words.js";

/** @param {Variant} variant */
export function variantName({ game, name, head_start }) {
  const ahead = head_start.some(Boolean) && `${t("players.head_start")} ${head_start.join("–")}`;
  return [t(`${game}.name`), say(name), ahead].filter(Boolean).join(" · ");
}

/**
 * @param {Setup} setup
 * @param {Company} company
 * @returns {Action[]}
 */
export function variantActions(setup, company) {
  const link = new URL(`#/new/${setupAddress(setup)}`, location.href).href;
  function save() {
    const { game, changes, preset, file } = setup;
    download(`${game}-${preset ?? "variant"}.toml`, new Blob([file], { type: "application/toml" }));
    if (setupAddress(setup) !== setupAddress({ game, changes })) toast(t("web.variant.rules_only"));
  }
  return [
    ...features.flatMap((feature) => feature.variantActions?.(setup, company) ?? []),
    { label: t("web.variant.link"), icon: "link", run: () => copy(t("web.variant.link"), link) },
    { label: t("web.variant.file"), icon: "download", run: save },
  ];
}

/**
 * Buttons that are shown now, for a setup that is known only once one of them is pressed.
 * @param {(setup: Setup) => Action[]} actionsFor It must list the same ones for any setup.
 * @param {Setup} sample
 * @param {() => Promise<Setup | null>} settle
 */
export function setupButtons(actionsFor, sample, settle) {
  return actionsFor(sample).map((action, index) => {
    const run = () => settle().then((setup) => setup && actionsFor(setup)[index].run());
    return actionButton({ ...action, run });
  });
}
