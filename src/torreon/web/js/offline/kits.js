// The kits that `site/kits.py` made beforehand.

import { python } from "./python.js";
import { refusal } from "./refusal.js";

/**
 * @param {{ game: string, rules: Rules, paper: string, language: string, colour: boolean }} order
 */
export async function readyKit({ game, rules, paper, language, colour }) {
  const { preset } = await python.ask("variant", { game, rules });
  const name = [game, preset, paper, language, colour ? "colour" : "black"].join("-");
  const response = await fetch(`kits/${name}.pdf`).catch(() => null);
  if (!response?.ok) throw refusal("site.error.kit");
  return response.blob();
}
