// What is said and offered wherever a variant is shown.

import { features, variantAddress } from "../lobby.js";
import { copy, download } from "../ui/files.js";
import { say, t } from "../words.js";

/** @param {Variant} variant */
export function variantName({ game, name }) {
  return `${t(`${game}.name`)} · ${say(name)}`;
}

/**
 * @param {Variant} variant
 * @param {Company} company
 * @param {boolean} [keepEven]
 * @returns {Action[]}
 */
export function variantActions(variant, company, keepEven = false) {
  const address = variantAddress(variant, { steps: variant.head_start, keepEven });
  const link = new URL(`#/new/${address}`, location.href).href;
  const fileName = `${variant.game}-${variant.preset ?? "variant"}.toml`;
  const file = new Blob([variant.file], { type: "application/toml" });
  return [
    ...features.flatMap((feature) => feature.variantActions?.(variant, company) ?? []),
    { label: t("web.variant.link"), icon: "link", run: () => copy(t("web.variant.link"), link) },
    { label: t("web.variant.file"), icon: "download", run: () => download(fileName, file) },
  ];
}
