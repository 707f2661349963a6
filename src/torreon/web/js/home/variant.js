// What is said and offered wherever a variant is shown.

import { features, variantAddress } from "../lobby.js";
import { copy, download } from "../ui/files.js";
import { t } from "../words.js";

/** @param {Variant} variant */
export function variantName({ game, preset, changes }) {
  const settings = Object.entries(changes).map(([name, value]) => {
    const label = t(`${game}.setting.${name}`);
    if (typeof value === "string") return `${label}: ${t(`${game}.setting.${name}.${value}`)}`;
    return value === true ? label : `${label}: ${value}`;
  });
  return `${t(`${game}.name`)} · ${preset ? t(`${game}.preset.${preset}`) : settings.join(", ")}`;
}

/**
 * @param {Variant} variant
 * @returns {Action[]}
 */
export function variantActions(variant) {
  const link = new URL(`#/new/${variantAddress(variant)}`, location.href).href;
  const fileName = `${variant.game}-${variant.preset ?? "variant"}.toml`;
  const file = new Blob([variant.file], { type: "application/toml" });
  return [
    ...features.flatMap((feature) => feature.variantActions?.(variant) ?? []),
    { label: t("web.variant.link"), icon: "link", run: () => copy(t("web.variant.link"), link) },
    { label: t("web.variant.file"), icon: "download", run: () => download(fileName, file) },
  ];
}
