import ts from "typescript";
import { nodesOf } from "../../compiler/advice/syntax.ts";
import {
  type Change,
  insert,
  mentionsOf,
  modifierOf,
  replace,
  textWith,
  type Variant,
} from "../../compiler/breaks/variant.ts";

const { SyntaxKind } = ts;
const MIRRORED: Readonly<Record<string, string>> = {
  "<": ">",
  "<=": ">=",
  ">": "<",
  ">=": "<=",
  "===": "===",
  "!==": "!==",
};

interface Solution {
  readonly file: ts.SourceFile;
  readonly nodes: readonly ts.Node[];
  readonly classes: readonly ts.ClassDeclaration[];
  readonly checker: ts.TypeChecker;
  /** Every word of the task. A name that it gives is not the student's to choose. */
  readonly wordsOfTask: ReadonlySet<string>;
}

const REWRITES: Readonly<Record<string, (solution: Solution) => Change[]>> = {
  "functions as arrow functions": functionsAsArrows,
  "methods as arrow functions": methodsAsArrows,
  "bodies moved into helpers": bodiesInHelpers,
  "numbers as named constants": numbersAsConstants,
  "numbers as static constants": numbersAsStatics,
  "fields set in a constructor": fieldsInConstructors,
  "private members, parameters and variables renamed": ownNamesChanged,
  "types behind aliases": typesAsAliases,
  "return types left to the compiler": returnTypesLeftOut,
  "counting spelt out": countingSpeltOut,
  "comparisons turned round": comparisonsMirrored,
  "methods in the opposite order": methodsReversed,
  "everything exported, beside a helper class and function": exportsAndExtras,
};

/** The solution as other students would write it. Each one means the same. */
export function rewritesOf(file: ts.SourceFile, task: string, checker: ts.TypeChecker): Variant[] {
  const solution: Solution = {
    file,
    nodes: nodesOf(file),
    classes: file.statements.filter(ts.isClassDeclaration),
    checker,
    wordsOfTask: new Set(task.match(/\w+/g)),
  };
  return Object.entries(REWRITES)
    .map(([name, rewrite]) => ({ name, source: textWith(file, rewrite(solution)) }))
    .filter(({ source }) => source !== file.text);
}

/** They go to the top, because a constant cannot be used above its line. */
function functionsAsArrows({ file }: Solution): Change[] {
  return file.statements.filter(ts.isFunctionDeclaration).filter(isPlain).flatMap((node) => [
    insert(0, `const ${node.name!.text} = ${signatureOf(node)} => ${node.body!.getText()};\n`),
    replace(node, ""),
  ]);
}

/** A field is out of reach of `super`, is not ready for a constructor, and hides a subclass's method. */
function methodsAsArrows({ classes, nodes }: Solution): Change[] {
  const methods = classes.flatMap(({ members }) => members.filter(ts.isMethodDeclaration));
  const mustStay = (name: string): boolean =>
    nodes.filter(ts.isPropertyAccessExpression).some((use) => {
      if (use.name.text !== name) return false;
      const member = ts.findAncestor(use, ts.isClassElement);
      const isEarly = member !== undefined &&
        (ts.isConstructorDeclaration(member) || ts.isPropertyDeclaration(member));
      const isShared = methods.filter((it) => it.name.getText() === name).length > 1;
      return isEarly || use.expression.kind === SyntaxKind.SuperKeyword && isShared;
    });
  return methods.filter((it) => isPlain(it) && !mustStay(it.name.getText())).map((node) => ({
    start: node.name.end,
    end: node.end,
    text: ` = ${signatureOf(node)} => ${node.body!.getText()};`,
  }));
}

function bodiesInHelpers({ file, classes }: Solution): Change[] {
  const members = classes.flatMap(({ members }) => [...members])
    .filter((it) => ts.isMethodDeclaration(it) || ts.isGetAccessor(it));
  return [...file.statements.filter(ts.isFunctionDeclaration), ...members]
    .filter((node) => isPlain(node) && node.parameters.every(({ name }) => ts.isIdentifier(name)))
    .map((node, at) => {
      const helper = `doTheWork${at}`;
      const given = node.parameters.map((it) =>
        (it.dotDotDotToken ? "..." : "") + it.name.getText()
      );
      const isStatic = modifierOf(node, SyntaxKind.StaticKeyword) !== undefined;
      const [owner, opening] = ts.isFunctionDeclaration(node)
        ? ["", "function"]
        : ["this.", isStatic ? "private static" : "private"];
      const body = node.body!;
      return replace(
        body,
        `{ return ${owner}${helper}(${given.join(", ")}); }
${opening} ${helper}${signatureOf(node)} ${body.getText()}`,
      );
    });
}

function numbersAsConstants({ nodes }: Solution): Change[] {
  return nodes.filter(isNumber).flatMap((node, at) => [
    insert(0, `const AMOUNT_${at} = ${node.getText()};\n`),
    replace(node, `AMOUNT_${at}`),
  ]);
}

function numbersAsStatics({ classes }: Solution): Change[] {
  return classes.flatMap((owner) =>
    nodesOf(owner).filter(isNumber).flatMap((node) => [
      insert(
        owner.members.pos,
        `\nprivate static readonly AMOUNT_${node.pos} = ${node.getText()};`,
      ),
      replace(node, `${owner.name!.text}.AMOUNT_${node.pos}`),
    ])
  );
}

/** A class with nothing to set is given a constructor all the same, unless it is empty. */
function fieldsInConstructors({ classes, checker }: Solution): Change[] {
  return classes.filter(({ members }) => members.length > 0).flatMap((owner) => {
    const fields = owner.members.filter(ts.isPropertyDeclaration).filter((it) =>
      it.initializer && !modifierOf(it, SyntaxKind.StaticKeyword)
    );
    const declarations = fields.map((field) => {
      const type = checker.getBaseTypeOfLiteralType(checker.getTypeAtLocation(field));
      const text = `: ${field.type?.getText() ?? checker.typeToString(type)};`;
      return { start: field.name.end, end: field.end, text };
    });
    const settings = fields.map((it) => `this.${it.name.getText()} = ${it.initializer!.getText()};`)
      .join("\n");
    const parent = owner.heritageClauses?.find(({ token }) => token === SyntaxKind.ExtendsKeyword)
      ?.types[0].getText();
    const body = owner.members.find(ts.isConstructorDeclaration)?.body;
    if (body !== undefined) {
      const superCall = body.statements.find((it) => it.getText().startsWith("super("));
      return [...declarations, insert(superCall?.end ?? body.statements.pos, `\n${settings}`)];
    }
    const opening = parent === undefined
      ? "constructor() {"
      : `constructor(...given: ConstructorParameters<typeof ${parent}>) { super(...given);`;
    return [...declarations, insert(owner.members.pos, `\n${opening}\n${settings}\n}`)];
  });
}

function ownNamesChanged({ nodes, checker, wordsOfTask }: Solution): Change[] {
  // These reach a member by its name, without mentioning it as the compiler counts mentions.
  const keys = nodes.flatMap((node) => {
    if (ts.isBindingElement(node)) return (node.propertyName ?? node.name).getText();
    return ts.isStringLiteralLike(node) ? node.text : [];
  });
  const kept = new Set([...wordsOfTask, ...keys]);
  const isOwn = (node: ts.Node): node is ts.NamedDeclaration => {
    if (modifierOf(node, SyntaxKind.PrivateKeyword)) {
      const { name } = node as ts.NamedDeclaration;
      return name !== undefined && !kept.has(name.getText());
    }
    if (ts.isParameter(node)) return node.modifiers === undefined;
    return ts.isVariableDeclaration(node) && ts.findAncestor(node, ts.isFunctionLike) !== undefined;
  };
  const mentions = new Set(nodes.filter(isOwn).flatMap((it) => mentionsOf(it, nodes, checker)));
  return [...mentions].map((node) => {
    const key = ts.isShorthandPropertyAssignment(node.parent) ? `${node.getText()}: ` : "";
    return replace(node, `${key}${node.getText()}Renamed`);
  });
}

function typesAsAliases({ nodes, checker }: Solution): Change[] {
  return nodes.filter(ts.isTypeReferenceNode)
    .filter((node) => checker.getTypeFromTypeNode(node).isClass() && !node.typeArguments)
    .flatMap((node, at) => [
      insert(0, `type Alias${at} = ${node.getText()};\n`),
      replace(node, `Alias${at}`),
    ]);
}

function returnTypesLeftOut({ nodes }: Solution): Change[] {
  return nodes.filter((it) =>
    ts.isMethodDeclaration(it) || ts.isFunctionDeclaration(it) || ts.isGetAccessor(it)
  )
    .flatMap(({ type, body }) =>
      type && body ? [{ start: type.pos - 1, end: type.end, text: "" }] : []
    );
}

/** `count++` and `count += 1` both become `count = count + 1`. */
function countingSpeltOut({ nodes }: Solution): Change[] {
  return nodes.filter(ts.isExpressionStatement).flatMap(({ expression }) => {
    const [, target, sign, amount = "1"] =
      /^([\w.]+)\s*([+-])(?:\2|=\s*(.+))$/.exec(expression.getText()) ?? [];
    return target ? [replace(expression, `${target} = ${target} ${sign} (${amount})`)] : [];
  });
}

/** Only beside a plain number, where the order of working things out cannot matter. */
function comparisonsMirrored({ nodes }: Solution): Change[] {
  const comparisons = nodes.filter(ts.isBinaryExpression)
    .filter((it) => Object.hasOwn(MIRRORED, it.operatorToken.getText()) && isNumber(it.right));
  return comparisons.flatMap(({ left, operatorToken, right }) => [
    insert(left.getStart(), `${right.getText()} ${MIRRORED[operatorToken.getText()]} (`),
    { start: left.end, end: right.end, text: ")" },
  ]);
}

function methodsReversed({ classes }: Solution): Change[] {
  return classes.flatMap(({ members }) => {
    const methods = members.filter((it) => ts.isMethodDeclaration(it) || ts.isAccessor(it));
    return methods.map((node, at) => replace(node, methods.at(-1 - at)!.getText()));
  });
}

function exportsAndExtras({ file }: Solution): Change[] {
  const exports = file.statements
    .filter((it) => ts.isClassDeclaration(it) || ts.isFunctionDeclaration(it))
    .filter((it) => !modifierOf(it, SyntaxKind.ExportKeyword))
    .map((it) => insert(it.getStart(), "export "));
  return [
    ...exports,
    insert(file.end, "\nclass SpareHelper {}\nfunction spareHelper(): void {}\n"),
  ];
}

function isPlain(node: ts.FunctionLikeDeclaration): boolean {
  return node.body !== undefined && node.name !== undefined && node.asteriskToken === undefined;
}

function isNumber(node: ts.Node): node is ts.NumericLiteral {
  return ts.isNumericLiteral(node) && !ts.findAncestor(node, ts.isTypeNode) &&
    !ts.isEnumMember(node.parent) &&
    ts.getNameOfDeclaration(node.parent as ts.Declaration) !== node;
}

/** Such as `(amount: number): void`. */
function signatureOf({ typeParameters, parameters, type }: ts.FunctionLikeDeclaration): string {
  const listOf = (nodes: readonly ts.Node[]): string => nodes.map((it) => it.getText()).join(", ");
  const generics = typeParameters ? `<${listOf(typeParameters)}>` : "";
  return `${generics}(${listOf(parameters)})${type ? `: ${type.getText()}` : ""}`;
}
