import ts from "typescript";
import { functionIn, hasModifier } from "../classes.ts";
import type { Diagnostic } from "./diagnostic.ts";
import { diagnosticAt, inheritedVersionOf, needsArguments, ownerOf } from "./syntax.ts";

/** Warns if a node compiles here but would mean something else in Java. */
export function javaMeaningOf(node: ts.Node, checker: ts.TypeChecker): Diagnostic | undefined {
  const warn = (at: ts.Node, advice: string | undefined): Diagnostic | undefined =>
    advice === undefined
      ? undefined
      : { ...diagnosticAt(at, "warning", advice), isAboutJava: true };
  if (ts.isClassDeclaration(node)) return warn(node.name ?? node, aboutClass(node, checker));
  if (ts.isClassElement(node) && node.name) return warn(node.name, aboutMember(node, checker));
  if (ts.isAssertionExpression(node)) return warn(node, aboutCast(node, checker));
  return ts.isExpression(node) && isHandedOver(node)
    ? warn(node, aboutAssignment(node, checker))
    : undefined;
}

function aboutClass(node: ts.ClassDeclaration, checker: ts.TypeChecker): string | undefined {
  if (node.members.some(ts.isConstructorDeclaration) || !needsArguments(node, checker)) return;
  return "This class inherits a constructor that takes arguments, which Java would not allow. " +
    "Give it a constructor that passes them to `super(…)`.";
}

function aboutMember(member: ts.ClassElement, checker: ts.TypeChecker): string | undefined {
  const inherited = inheritedVersionOf(member, checker);
  if (inherited === undefined) return undefined;
  const theirs = `\`${ownerOf(inherited)}.${member.name!.getText()}\``;
  if (hasModifier(member, ts.ModifierFlags.Static)) {
    return `Here it replaces ${theirs}, even for the parent's code that reads it through ` +
      "`this`. In Java a static is never overridden.";
  }
  if (functionIn(member) && ts.isMethodDeclaration(inherited)) {
    return `This is a field that holds a function, and it hides ${theirs} from every subclass too. ` +
      `Write a method instead: \`${member.name!.getText()}() { … }\`.`;
  }
  if (ts.isPropertyDeclaration(member) && !hasModifier(inherited, ts.ModifierFlags.Abstract)) {
    return `Here it is the same field as ${theirs}, with a new value. In Java it would be a ` +
      "second field, which the parent never sees. Set it in a constructor instead.";
  }
  if (!ts.isMethodDeclaration(member) || !ts.isMethodDeclaration(inherited)) return undefined;
  const overloads = `Here it overrides ${theirs}. In Java it would be an overload, and never run ` +
    "in its place.";
  if (member.parameters.length !== inherited.parameters.length) {
    return `This has a different number of parameters. ${overloads}`;
  }
  const isNarrower = member.parameters.some((parameter, at) =>
    isSubclass(
      checker.getNonNullableType(checker.getTypeAtLocation(parameter)),
      checker.getNonNullableType(checker.getTypeAtLocation(inherited.parameters[at])),
    )
  );
  return isNarrower
    ? `This asks for a narrower parameter, but may still be given any. ${overloads}`
    : undefined;
}

function aboutCast(cast: ts.AssertionExpression, checker: ts.TypeChecker): string | undefined {
  const from = checker.getNonNullableType(checker.getTypeAtLocation(cast.expression));
  if (!isSubclass(checker.getTypeAtLocation(cast), from)) return undefined;
  return `Nothing checks that this really is a \`${cast.type.getText()}\`. If it is not, its ` +
    "missing fields read as `undefined`, where Java would throw a `ClassCastException`.";
}

function aboutAssignment(value: ts.Expression, checker: ts.TypeChecker): string | undefined {
  const isClass = (type: ts.Type | undefined): type is ts.Type =>
    ((type?.getSymbol()?.flags ?? 0) & ts.SymbolFlags.Class) !== 0;
  const wanted = checker.getContextualType(value);
  if (!isClass(wanted)) return;
  const given = checker.getTypeAtLocation(value);
  if (!isClass(given) || wanted.symbol === given.symbol) return;
  if (
    isSubclass(checker.getApparentType(given), wanted) || given.getConstructSignatures().length > 0
  ) return;
  if (!checker.isTypeAssignableTo(given, wanted)) return;
  const [asked, got] = [wanted.symbol.name, given.symbol.name];
  const why = isSubclass(wanted, given)
    ? `\`${asked}\` adds no member.`
    : `they have the same members. If it should be one, write \`class ${got} extends ${asked}\`; if not, declare another type.`;
  return `A \`${got}\` is not a \`${asked}\`, and Java would refuse this. TypeScript lets it pass only because ${why}`;
}

function isHandedOver(node: ts.Expression): boolean {
  const { parent } = node;
  if (ts.isCallOrNewExpression(parent)) return parent.expression !== node;
  if (ts.isBinaryExpression(parent)) {
    return parent.right === node && parent.operatorToken.kind === ts.SyntaxKind.EqualsToken;
  }
  return ts.isReturnStatement(parent) || ts.isArrayLiteralExpression(parent) ||
    (ts.isVariableDeclaration(parent) || ts.isPropertyDeclaration(parent)) &&
      parent.initializer === node;
}

function isSubclass(child: ts.Type, ancestor: ts.Type): boolean {
  const declared = (child as ts.TypeReference).target ?? child;
  const parent = declared.isClass() ? declared.getBaseTypes()?.[0] : undefined;
  return parent !== undefined &&
    (parent.symbol === ancestor.symbol || isSubclass(parent, ancestor));
}
