// Finds the features that a stylesheet uses.

import { parse, walk } from "css-tree";
import { data } from "./support.mjs";

const { properties, selectors, types, "at-rules": atRules } = data.css;
const FUNCTIONS = new Map(featuresBelow(types).reverse());
// A browser that lacks one of these has no cursor, or no forced colours, to adjust.
const MOOT = ["cursor", "forced-color-adjust"];
const UNITS = [
  [/^dv/, types.length.viewport_percentage_units_dynamic],
  [/^lv/, types.length.viewport_percentage_units_large],
  [/^sv/, types.length.viewport_percentage_units_small],
  [/^cq/, types.length.container_query_length_units],
];

/** Every [name, feature], the shallowest first. */
function featuresBelow(group) {
  const own = Object.entries(group).filter(([name]) => name !== "__compat");
  return [...own, ...own.flatMap(([, feature]) => featuresBelow(feature))];
}

export function usesInStyles(source) {
  const uses = [];
  walk(parse(source, { positions: true, parseCustomProperty: true }), function (node) {
    // What stands in `@supports` is written for the browsers that have it.
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    if (node.type === "Declaration" && MOOT.includes(node.property)) return walk.skip;
    const use = useOf(node, this);
    if (use) uses.push({ line: node.loc.start.line, ...use });
  });
  return uses;
}

function useOf(node, { rule, block, declaration }) {
  const { name } = node;
  switch (node.type) {
    case "Rule":
      return rule && { name: "nesting", feature: selectors.nesting };
    case "Raw":
      // The parser leaves raw a nested rule that has no `&`.
      return rule && node.value.includes("{") && { name: "nesting", feature: selectors.nesting };
    case "Atrule":
      if (rule) return { name: "nesting", feature: selectors.nesting };
      return { name: `@${name}`, feature: atRules[name] };
    case "Feature":
      return { name, feature: atRules.media[name] };
    case "FeatureRange":
      return node.kind === "media" && { name: "a range", feature: atRules.media.range_syntax };
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return !name.startsWith("-") && { name: `:${name}`, feature: selectors[name] };
    case "Declaration":
      return propertyUse(node, block);
    case "Identifier":
      return declaration && { name, feature: properties[declaration.property]?.[name] };
    case "Function":
      if (node.children.first?.name === "from") {
        return { name: `${name}(from …)`, feature: FUNCTIONS.get(name)?.relative_syntax };
      }
      return { name: `${name}()`, feature: FUNCTIONS.get(name) };
    case "Dimension": {
      const family = UNITS.find(([pattern]) => pattern.test(node.unit));
      return { name: node.unit, feature: family?.[1] ?? types.length[node.unit] };
    }
  }
}

function propertyUse({ property }, block) {
  const beside = block?.children.toArray().map((sibling) => sibling.property) ?? [];
  const prefixes = ["-webkit-", "-moz-"].filter((prefix) => beside.includes(prefix + property));
  return !property.startsWith("-") && { name: property, feature: properties[property], prefixes };
}
