import ts from "typescript";
import { constructorParameters } from "./advice/syntax.ts";
import { functionIn, hasModifier, memberName } from "./classes.ts";
import { lineOf } from "./workspace.ts";
import type { Wrappers } from "./wrappers.ts";

/** Goes after a `try` block in which `$line` follows the running statement. */
export const BLAME = " catch ($error) { $blame.note($error, $line, $file); throw $error; }";

/** The methods by which a list, a set or a map grows. */
const WAYS_TO_GROW = ["push", "unshift", "add", "set"];

/** Makes a learner's file report its lines, loops, variables and classes to the sandbox. */
export function safeguard(file: ts.SourceFile, wrappers: Wrappers, checker: ts.TypeChecker): void {
  const visit = (node: ts.Node): void => {
    if (node !== file && ts.isStatement(node) && holdsStatements(node.parent)) {
      wrappers.wrap(node, `;$line = ${lineOf(node)}; `);
    }
    if (ts.isForOfStatement(node) && node.awaitModifier && !isInFunction(node)) {
      wrappers.wrap(node, "$loop.waitFor((async () => { ", " })());");
    }
    if (isGrowing(node)) wrappers.wrap(node, "$checkSize(", ")");
    if (ts.isClassDeclaration(node)) shareSecretsOf(node, wrappers);
    if (ts.isExpressionStatement(node) && callsAnything(node) && isInMethod(node)) {
      wrappers.wrap(node, "{ ", "; $crowd.check(this); }");
    }
    for (const block of blocksThatRepeatOrCatch(node)) {
      wrappers.wrap(block, `{ $time.lap(${lineOf(node)}, $file); `, " }");
    }
    if (ts.isFunctionLike(node) && "body" in node && node.body && ts.isBlock(node.body)) {
      wrappers.wrap(
        node.body,
        `{ $time.lap(); let $line = ${lineOf(node)}; try `,
        `${BLAME} }`,
      );
    }
    if (ts.isPropertyDeclaration(node) && node.initializer && !takesItsName(node.initializer)) {
      const opening = `(() => { const $line = ${lineOf(node)}; try { return (`;
      wrappers.wrap(node.initializer, opening, `); }${BLAME} })()`);
    }
    if (hasTopLevelGetters(node)) wrappers.wrap(node, "$declarations.addGettersOf(", ")");
    if (node.parent === file && ts.isStatement(node)) {
      wrappers.wrap(node, "", announcementOf(node, checker));
    }
    ts.forEachChild(node, visit);
  };
  visit(file);
}

/** Whether a value is named after the field that it is given to. A wrapper would come between. */
function takesItsName(value: ts.Expression): boolean {
  return ts.isFunctionLike(value) || ts.isClassExpression(value);
}

function isInFunction(node: ts.Node): boolean {
  return ts.findAncestor(node, ts.isFunctionLike) !== undefined;
}

/** Whether a node is the `list` of `list.push(…)`, or its like. */
function isGrowing(node: ts.Node): boolean {
  const { parent } = node;
  return parent !== undefined && ts.isPropertyAccessExpression(parent) &&
    parent.expression === node && WAYS_TO_GROW.includes(parent.name.text) &&
    ts.isCallExpression(parent.parent) && !ts.isOptionalChain(parent) &&
    node.kind !== ts.SyntaxKind.SuperKeyword;
}

/** Lets the X-ray read a class's `#fields`. */
function shareSecretsOf(node: ts.ClassDeclaration, wrappers: Wrappers): void {
  const secrets = node.members.filter(({ name }) => name && ts.isPrivateIdentifier(name));
  if (secrets.length === 0) return;
  const entries = secrets.filter(ts.isPropertyDeclaration).map(memberName)
    .map((name) => `...(${name} in $it ? [["${name}", $it.${name}]] : [])`);
  const sharing = `; static { $shareSecrets(this, ($it) => [${entries.join(", ")}]); }`;
  wrappers.wrap(node.getLastToken()!, sharing);
}

/** Whether a node is an object with getters that can see only the variables at the top of its file. */
function hasTopLevelGetters(node: ts.Node): boolean {
  if (!ts.isObjectLiteralExpression(node) || !node.properties.some(ts.isGetAccessor)) return false;
  const around = ts.findAncestor(node, (it) => ts.isFunctionLike(it) || ts.isStatement(it))!;
  return ts.isVariableStatement(around) && ts.isSourceFile(around.parent);
}

/** The code that tells the sandbox what a statement at the top of a file has declared. */
function announcementOf(node: ts.Node, checker: ts.TypeChecker): string {
  const announceFunction = (name: string): string =>
    `; $declarations.addFunction("${name}", ${name});`;
  const announceVariable = (name: string): string =>
    `; $declarations.addVariable($file, "${name}", () => ${name});`;
  if (ts.isFunctionDeclaration(node) && node.name && node.body) {
    return announceFunction(node.name.text);
  }
  if (ts.isClassDeclaration(node) && node.name) {
    const isAbstract = hasModifier(node, ts.ModifierFlags.Abstract);
    const [first] = constructorParameters(node, checker);
    const needsArguments = first !== undefined && !first.dotDotDotToken &&
      !checker.isOptionalParameter(first);
    const { text } = node.name;
    const declared =
      `{ type: ${text}, isAbstract: ${isAbstract}, needsArguments: ${needsArguments} }`;
    return `; $declarations.addClass($file, "${text}", ${declared});`;
  }
  const hasValues = ts.isModuleDeclaration(node) && node.body !== undefined &&
    ts.isModuleBlock(node.body) &&
    node.body.statements.some(ts.isVariableStatement);
  if (hasValues) return announceVariable(node.name.text);
  if (!ts.isVariableStatement(node)) return "";
  const isConstant = (node.declarationList.flags & ts.NodeFlags.Const) !== 0;
  return node.declarationList.declarations.flatMap((declaration) =>
    namesIn(declaration.name).map(
      isConstant && functionIn(declaration) ? announceFunction : announceVariable,
    )
  ).join("");
}

export function exportedConstantsOf({ statements }: ts.SourceFile): string[] {
  return statements.filter(ts.isVariableStatement)
    .filter(({ declarationList }) => declarationList.flags & ts.NodeFlags.Const)
    .flatMap(({ declarationList }) => declarationList.declarations)
    .filter((declaration) => hasModifier(declaration, ts.ModifierFlags.Export))
    .flatMap(({ name }) => namesIn(name));
}

/** The variables that a declaration makes: several, if it takes a value apart. */
export function namesIn(name: ts.BindingName): string[] {
  if (ts.isIdentifier(name)) return [name.text];
  return name.elements.flatMap((element) =>
    ts.isBindingElement(element) ? namesIn(element.name) : []
  );
}

export function holdsStatements(node: ts.Node): boolean {
  return ts.isBlock(node) || ts.isSourceFile(node) || ts.isCaseOrDefaultClause(node) ||
    ts.isModuleBlock(node);
}

function blocksThatRepeatOrCatch(node: ts.Node): ts.Statement[] {
  if (ts.isIterationStatement(node, false)) return [node.statement];
  if (!ts.isTryStatement(node)) return [];
  return [node.catchClause?.block, node.finallyBlock].filter((block) => block !== undefined);
}

function callsAnything(node: ts.Node): boolean {
  return ts.isCallOrNewExpression(node) || ts.forEachChild(node, callsAnything) === true;
}

/** Not in a constructor, where `this` may not be ready and is in no world yet. */
function isInMethod(node: ts.Node): boolean {
  const owner = ts.findAncestor(node, (it) => ts.isFunctionLike(it) && !ts.isArrowFunction(it));
  return owner !== undefined && ts.isMethodDeclaration(owner);
}
