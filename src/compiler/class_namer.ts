import ts from "typescript";
import { aliasOf } from "../xray/shadowing.ts";
import { isTestFile } from "./code.ts";
import { isGuestNode, originalOf, pathOf } from "./workspace.ts";

export type TypeDeclaration = ts.ClassDeclaration | ts.InterfaceDeclaration | ts.EnumDeclaration;

export function typesIn(file: ts.SourceFile): TypeDeclaration[] {
  return file.statements
    .filter((it) =>
      ts.isClassDeclaration(it) || ts.isInterfaceDeclaration(it) || ts.isEnumDeclaration(it)
    )
    .filter((node) => node.name !== undefined);
}

/** Gives each class the one name that it has in an index, whatever it was imported as. */
export class ClassNamer {
  private readonly guestNames: ReadonlySet<string>;

  constructor(readonly checker: ts.TypeChecker, guestFiles: readonly ts.SourceFile[]) {
    const types = guestFiles.filter((file) => !isTestFile(pathOf(file))).flatMap(typesIn);
    this.guestNames = new Set(types.map(({ name }) => name!.text));
  }

  /** A learner's names are their own, so it is ours that makes way. */
  nameOf(symbol: ts.Symbol | undefined): string | undefined {
    const declaration = symbol && originalOf(symbol, this.checker).declarations?.[0];
    if (declaration === undefined) return undefined;
    const name = ts.getNameOfDeclaration(declaration)?.getText() ?? symbol!.name;
    return !isGuestNode(declaration) && this.guestNames.has(name) ? aliasOf(name) : name;
  }
}
