import ts from "typescript";
import { Random } from "../../core/random.ts";
import type { BrokenFile } from "../advice/diagnostic.ts";
import { nodesOf } from "../advice/syntax.ts";
import { functionIn, memberName } from "../classes.ts";
import { guestPathOf, originalOf } from "../workspace.ts";
import {
  type Change,
  insert,
  mentionsOf,
  modifierOf,
  replace,
  textWith,
  type Variant,
} from "./variant.ts";

const { SyntaxKind } = ts;
const MAX_QUOTED_CHARACTERS = 70;
const SLIPS: Readonly<Record<string, readonly string[]>> = {
  "<": ["<=", ">"],
  "<=": ["<", ">="],
  ">": [">=", "<"],
  ">=": [">", "<="],
  "===": ["!=="],
  "!==": ["==="],
  "==": ["!="],
  "!=": ["=="],
  "+": ["-"],
  "-": ["+"],
  "*": ["/", "+"],
  "/": ["*"],
  "%": ["/"],
  "+=": ["-=", "="],
  "-=": ["+=", "="],
  "*=": ["/="],
  "/=": ["*="],
  "=": ["+="],
  "&&": ["||"],
  "||": ["&&"],
  "true": ["false"],
  "false": ["true"],
  "Math.max": ["Math.min"],
  "Math.min": ["Math.max"],
  "Math.floor": ["Math.ceil"],
  "Math.ceil": ["Math.floor"],
};

interface Break {
  readonly words: string;
  readonly changes: readonly Change[];
}

/** Gives the breaks of one kind that can be made at a node. */
type Breaker = (node: ts.Node, checker: ts.TypeChecker) => Break[];

const BREAKERS: readonly Breaker[] = [
  leaveOutStatement,
  leaveOutMember,
  mistypeOperator,
  mistypeValue,
  negateCondition,
  muddleArguments,
  pickAnotherConstant,
  pickAnotherClass,
  reuseObject,
  shortenList,
  dropModifier,
  shareField,
];

/** These change what code does, and not only its types, so a test can notice them. */
const BREAKERS_OF_BEHAVIOUR: readonly Breaker[] = [
  leaveOutStatement,
  mistypeOperator,
  mistypeValue,
  negateCondition,
];

/** Some ways to break a project's classes, drawn at random. The same code gives the same ones. */
export function sampleOfBreaks(
  files: readonly ts.SourceFile[],
  checker: ts.TypeChecker,
  count: number,
): BrokenFile[] {
  const all = files.flatMap(({ statements }) => statements.filter(ts.isClassDeclaration))
    .flatMap(nodesOf).flatMap((node) =>
      BREAKERS_OF_BEHAVIOUR.flatMap((breaker) => breaker(node, checker))
        .map((it) => ({ ...it, node }))
    );
  new Random(1).shuffle(all);
  return all.slice(0, count).map(({ node, words, changes }) => {
    const file = node.getSourceFile();
    const line = file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
    return { file: guestPathOf(file), line, words, source: textWith(file, changes) };
  });
}

/**
 * The solution with one mistake made in it, in every way that we know. A name says where and what,
 * and holds no line number, so that it outlives an edit elsewhere.
 */
export function breaksOf(
  solution: ts.SourceFile,
  starter: string,
  checker: ts.TypeChecker,
): Variant[] {
  // What the starter gives whole, such as a line that tries the class out, is not the answer.
  const given = ts.createSourceFile("starter.ts", starter, ts.ScriptTarget.Latest, true)
    .statements.map((it) => it.getText());
  const nodes = solution.statements
    .filter((it) => !given.includes(it.getText()) && !ts.isImportDeclaration(it))
    .flatMap(nodesOf).sort((a, b) => a.getStart() - b.getStart());
  const bySource = new Map<string, Variant>();
  const timesNamed = new Map<string, number>();
  for (const node of nodes) {
    for (const { words, changes } of BREAKERS.flatMap((breaker) => breaker(node, checker))) {
      const source = textWith(solution, changes);
      if (bySource.has(oneLine(source))) continue;
      const name = `${placeOf(node)}: ${words}`;
      const times = (timesNamed.get(name) ?? 0) + 1;
      timesNamed.set(name, times);
      bySource.set(oneLine(source), { name: times > 1 ? `${name} (${times})` : name, source });
    }
  }
  return [...bySource.values()];
}

function leaveOutStatement(node: ts.Node): Break[] {
  const isStep = ts.isExpressionStatement(node) || ts.isIfStatement(node) ||
    ts.isIterationStatement(node, false) || ts.isReturnStatement(node) ||
    ts.isThrowStatement(node) || ts.isBreakOrContinueStatement(node);
  if (!isStep) return [];
  const filler = ts.isBlock(node.parent) || ts.isSourceFile(node.parent) ? "" : "{}";
  return [{ words: `without ${quote(node.getText())}`, changes: [replace(node, filler)] }];
}

function leaveOutMember(node: ts.Node): Break[] {
  const isMember = ts.isClassElement(node) && !ts.isSemicolonClassElement(node);
  return isMember ? [{ words: "left out", changes: [replace(node, "")] }] : [];
}

function mistypeOperator(node: ts.Node): Break[] {
  if (ts.isBinaryExpression(node)) {
    return slipsFor(node.operatorToken).map((it) => within(node, replace(node.operatorToken, it)));
  }
  if (!ts.isPostfixUnaryExpression(node) && !ts.isPrefixUnaryExpression(node)) return [];
  const operand = node.operand.getText();
  const opposite = node.operator === SyntaxKind.PlusPlusToken
    ? node.getText().replace("++", "--")
    : node.operator === SyntaxKind.MinusMinusToken
    ? node.getText().replace("--", "++")
    : operand;
  return [swap(node, opposite)];
}

function mistypeValue(node: ts.Node): Break[] {
  if (!ts.isExpression(node) || ts.isLiteralTypeNode(node.parent)) return [];
  if (ts.isNumericLiteral(node)) {
    return [1, -1].map((by) =>
      swap(node, String(Number((Number(node.text) + by).toPrecision(15))))
    );
  }
  if (ts.isStringLiteralLike(node)) return [swap(node, node.text === "" ? `"?"` : `""`)];
  return slipsFor(node).map((it) => swap(node, it));
}

function negateCondition(node: ts.Node): Break[] {
  const condition = ts.isIfStatement(node)
    ? node.expression
    : ts.isConditionalExpression(node)
    ? node.condition
    : undefined;
  return condition ? [within(condition, replace(condition, `!(${condition.getText()})`))] : [];
}

function muddleArguments(node: ts.Node): Break[] {
  const given = ts.isCallOrNewExpression(node) ? node.arguments ?? [] : [];
  if (given.length === 0) return [];
  const last = given.at(-1)!;
  const dropped = within(node, { start: given.at(-2)?.end ?? last.pos, end: last.end, text: "" });
  const [first, second] = given;
  const isOrderFree = /^Math\.(max|min)\(/.test(node.getText());
  if (second === undefined || isOrderFree || first.getText() === second.getText()) return [dropped];
  return [
    dropped,
    within(node, replace(first, second.getText()), replace(second, first.getText())),
  ];
}

/** `RIGHT_TURN` is off by one, and `Direction.UP` or `STEPS.sign` becomes its neighbour. */
function pickAnotherConstant(node: ts.Node, checker: ts.TypeChecker): Break[] {
  if (!ts.isIdentifier(node)) return [];
  const isOneOfASet = ts.isPropertyAccessExpression(node.parent) && node.parent.name === node;
  if (!isOneOfASet) {
    const isNumber = checker.getTypeAtLocation(node).isNumberLiteral();
    const declaration = checker.getSymbolAtLocation(node)?.valueDeclaration;
    const isOwn = declaration?.getSourceFile() === node.getSourceFile();
    return isNumber && !isOwn ? [swap(node, `(${node.text} + 1)`)] : [];
  }
  const owner = (node.parent as ts.PropertyAccessExpression).expression;
  const isMethod = checker.getTypeAtLocation(node).getCallSignatures().length > 0;
  if (isMethod || !/^[A-Z]\w*$/.test(owner.getText())) return [];
  const typeOf = (symbol: ts.Symbol): ts.Type =>
    checker.getBaseTypeOfLiteralType(checker.getTypeOfSymbol(symbol));
  const members = checker.getTypeAtLocation(owner).getProperties();
  const own = members.find(({ name }) => name === node.text);
  const other = own &&
    members.find((it) => it !== own && it.name !== "prototype" && typeOf(it) === typeOf(own));
  return other ? [swap(node.parent, `${owner.getText()}.${other.name}`)] : [];
}

/** A class gives way to its parent. Where it is made or extended, to a sibling too. */
function pickAnotherClass(node: ts.Node, checker: ts.TypeChecker): Break[] {
  const shown = ts.isIdentifier(node) ? useOfClass(node) : undefined;
  const classOf = (symbol: ts.Symbol | undefined): ts.Type | undefined =>
    symbol && checker.getDeclaredTypeOfSymbol(originalOf(symbol, checker));
  const type = shown && classOf(checker.getSymbolAtLocation(node));
  const [base] = type?.isClass() ? type.getBaseTypes() ?? [] : [];
  if (shown === undefined || base === undefined) return [];
  const isSibling = (symbol: ts.Symbol): boolean => {
    const other = classOf(symbol)!;
    return other !== type && other.isClass() && other.getBaseTypes()?.[0]?.symbol === base.symbol;
  };
  const sibling = ts.isTypeReferenceNode(node.parent)
    ? undefined
    : checker.getSymbolsInScope(node, ts.SymbolFlags.Alias)
      .sort((a, b) => a.name.localeCompare(b.name, "en")).find(isSibling);
  return [base.symbol, sibling ?? []].flat().map(({ name }) => within(shown, replace(node, name)));
}

/** The code that makes, extends or holds the class of this name, if it does one of those. */
function useOfClass(name: ts.Identifier): ts.Node | undefined {
  const { parent } = name;
  if (ts.isNewExpression(parent)) return parent.expression === name ? parent : undefined;
  if (ts.isExpressionWithTypeArguments(parent)) return parent.parent;
  if (!ts.isTypeReferenceNode(parent)) return undefined;
  // An override may take more than its parent's version does.
  return ts.findAncestor(parent, (it) =>
    ts.isPropertyDeclaration(it) ||
    ts.isParameter(it) && !modifierOf(it.parent, SyntaxKind.OverrideKeyword));
}

/** Where a second object should be made, the first is given a second name. */
function reuseObject(node: ts.Node): Break[] {
  if (!ts.isNewExpression(node)) return [];
  const earlier = nodesOf(ts.findAncestor(node, ts.isBlock) ?? node)
    .filter(ts.isVariableDeclaration)
    .find((it) => it.end < node.pos && it.initializer?.getText() === node.getText());
  return earlier ? [swap(node, earlier.name.getText())] : [];
}

function shortenList(node: ts.Node): Break[] {
  if (!ts.isArrayLiteralExpression(node) || node.elements.length === 0) return [];
  return [swap(node, `[${node.elements.slice(0, -1).map((it) => it.getText()).join(", ")}]`)];
}

function dropModifier(node: ts.Node): Break[] {
  if (ts.isHeritageClause(node) && node.token === SyntaxKind.ImplementsKeyword) {
    return [{ words: `without ${quote(node.getText())}`, changes: [replace(node, "")] }];
  }
  // An override that is more open than its parent's version harms nobody.
  if (modifierOf(node, SyntaxKind.OverrideKeyword)) return [];
  return [SyntaxKind.PrivateKeyword, SyntaxKind.ProtectedKeyword, SyntaxKind.AbstractKeyword]
    .flatMap((kind) => modifierOf(node, kind) ?? [])
    .map((word) => ({ words: `not ${word.getText()}`, changes: [replace(word, "")] }));
}

/** Every object of the class uses one static field. */
function shareField(node: ts.Node, checker: ts.TypeChecker): Break[] {
  if (!ts.isPropertyDeclaration(node) || functionIn(node)) return [];
  if (
    modifierOf(
      node,
      SyntaxKind.StaticKeyword,
      SyntaxKind.OverrideKeyword,
      SyntaxKind.AbstractKeyword,
    )
  ) return [];
  const name = node.name.getText();
  const isUsed = mentionsOf(node, nodesOf(node.getSourceFile()), checker).length > 1;
  if (!isUsed || node.parent.name === undefined) return [];
  const type = checker.typeToString(checker.getTypeAtLocation(node));
  const shared = `${node.parent.name.text}.${name}OfAll`;
  const visibility =
    modifierOf(node, SyntaxKind.PrivateKeyword, SyntaxKind.ProtectedKeyword)?.getText() ?? "";
  // Accessors keep the member as it was declared, so only behaviour can give the sharing away.
  const accessors = `${visibility} get ${name}(): ${type} { return ${shared}; }
${visibility} set ${name}(value: ${type}) { ${shared} = value; }\n`;
  const start = node.initializer ? ` = ${node.initializer.getText()}` : "";
  const field = replace(node, `static ${name}OfAll: ${type}${start};`);
  return [{
    words: "shared by every object",
    changes: [insert(node.getStart(), accessors), field],
  }];
}

function slipsFor(node: ts.Node): readonly string[] {
  return Object.hasOwn(SLIPS, node.getText()) ? SLIPS[node.getText()] : [];
}

/** Replaces a node, and quotes enough around it to tell which one it was. */
function swap(node: ts.Node, text: string): Break {
  const { parent } = node;
  const isTelling = ts.isExpression(parent) || ts.isVariableDeclaration(parent) ||
    ts.isParameter(parent);
  return within(isTelling ? parent : node, replace(node, text));
}

function within(shown: ts.Node, ...changes: Change[]): Break {
  return { words: `${quote(shown.getText())} -> ${quote(textWith(shown, changes))}`, changes };
}

/** Such as `Mayfly.act` or `countdown`. */
function placeOf(node: ts.Node): string {
  const top = ts.findAncestor(node, (it) => ts.isSourceFile(it.parent))!;
  const named = ts.isVariableStatement(top) ? top.declarationList.declarations[0] : top;
  const name = ts.getNameOfDeclaration(named as ts.Declaration)?.getText() ?? "top level";
  const member = ts.findAncestor(node, (it) => it.parent === top && ts.isClassElement(it));
  return member ? `${name}.${memberName(member as ts.ClassElement)}` : name;
}

function quote(code: string): string {
  const line = oneLine(code).replace(/;$/, "");
  return line.length > MAX_QUOTED_CHARACTERS ? `${line.slice(0, MAX_QUOTED_CHARACTERS)}…` : line;
}

function oneLine(code: string): string {
  return code.replace(/\s+/g, " ").trim();
}
