// Finds the features that scripts use. TypeScript says which built-in thing each name means.

import { SyntaxKind } from "typescript/ast";
import { API } from "typescript/sync";
import { data, lackedBy } from "./support.mjs";

const { builtins, classes, regular_expressions: patterns, statements } = data.javascript;
const OWNERS = { ...data.api, ...builtins.Intl, ...builtins };
const OPTIONS = { allowJs: true, checkJs: true, types: [], lib: ["esnext", "dom"] };
// Hints, which a browser may ignore.
const HINTS = ["autocapitalize", "autofocus", "beforeunload", "fetchpriority"];
const PATTERN_SYNTAX = [
  [/\(\?<[=!]/, "a lookbehind", patterns.lookbehind_assertion],
  [/\(\?[ims-]+:/, "a modifier", patterns.modifier],
  [/\/\w*v\w*$/, "the flag v", builtins.RegExp.unicodeSets],
];

/** The uses in each script, by its path. `declarations` give the scripts their own types. */
export function usesInScripts(paths, declarations) {
  const api = new API();
  try {
    const program = api.createProgram([...paths, ...declarations], OPTIONS);
    const { checker } = program.getProject();
    return new Map(paths.map((path) => [path, usesIn(program.getSourceFile(path), checker)]));
  } finally {
    api.close();
  }
}

function usesIn(file, checker) {
  const nodes = [];
  (function collect(node) {
    if (node.kind === SyntaxKind.TypeReference) return;
    nodes.push(node);
    node.forEachChild(collect);
  })(file);
  const names = nodes.filter((node) => node.kind === SyntaxKind.Identifier && !isOptional(node));
  const symbols = checker.getSymbolAtLocation(names);
  const found = [
    ...names.map((node, index) => [node, builtInUse(node, symbols[index])]),
    ...nodes.flatMap((node) => writtenUses(node).map((use) => [node, use])),
  ];
  const lineOf = (node) => file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
  return found.flatMap(([node, use]) =>
    use && !HINTS.includes(use.name) ? [{ line: lineOf(node), ...use }] : [],
  );
}

/** Whether `?.` follows the name, or comes before it in its chain. */
function isOptional(name) {
  const isMember = name.parent.kind === SyntaxKind.PropertyAccessExpression;
  const access = isMember && name.parent.name === name ? name.parent : name;
  if (access.parent.questionDotToken && access.parent.expression === access) return true;
  // In `navigator.wakeLock?.request`, a browser with the first has the second.
  return Boolean(access.questionDotToken) && access.expression.name !== undefined;
}

function builtInUse(node, symbol) {
  if (!symbol?.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path))) return null;
  const { name } = symbol;
  const parent = symbol.getParent()?.name;
  if (!parent) return { name, feature: OWNERS[name] ?? data.api[name] ?? data.api.Window[name] };
  // The static members of a DOM class belong to a type with no name.
  const type = parent === "__type" ? node.parent.expression?.text : parent;
  const owner = type?.replace(/^Readonly|Constructor$|(?<=Iterator)Object$/, "");
  const feature = OWNERS[owner] ? member(OWNERS[owner], name) : anyMember(name);
  return { name: `${owner}.${name}`, feature };
}

function member(members, name) {
  return Object.hasOwn(members, name) ? members[name] : members[`${name}_static`];
}

/** MDN lists a mixin's members, and events, under each interface. The best supported one counts. */
function anyMember(name) {
  const features = Object.values(OWNERS).flatMap((members) => member(members, name) ?? []);
  return features.sort((one, other) => lackedBy(one).length - lackedBy(other).length)[0];
}

/** Syntax, and the names of events, elements and attributes. */
function writtenUses(node) {
  switch (node.kind) {
    case SyntaxKind.RegularExpressionLiteral: {
      const used = PATTERN_SYNTAX.filter(([syntax]) => syntax.test(node.text));
      return used.map(([, name, feature]) => ({ name, feature }));
    }
    case SyntaxKind.ClassStaticBlockDeclaration:
      return [{ name: "static {}", feature: classes.static.initialization_blocks }];
    case SyntaxKind.ImportAttributes:
      return [{ name: "import … with", feature: statements.import.import_attributes }];
    case SyntaxKind.VariableDeclarationList:
      return /^(await )?using /.test(node.getText())
        ? [{ name: "using", feature: statements.using }]
        : [];
    case SyntaxKind.CallExpression:
      return namedInCall((node.expression.name ?? node.expression).text, ...node.arguments);
    default:
      return [];
  }
}

function namedInCall(called, first, attributes) {
  if (first?.kind !== SyntaxKind.StringLiteral) return [];
  const name = first.text;
  if (called === "addEventListener") return [{ name, feature: anyMember(`${name}_event`) }];
  if (called !== "html") return [];
  const element = data.html.elements[name];
  const keys = [...(attributes?.properties ?? [])].flatMap((each) => each.name?.text ?? []);
  return [
    { name: `<${name}>`, feature: element },
    ...keys.map((key) => ({
      name: key,
      feature: element?.[key] ?? data.html.global_attributes[key],
    })),
  ];
}
