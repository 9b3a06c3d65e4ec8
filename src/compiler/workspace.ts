import ts from "typescript";
import { GUEST_FOLDER } from "./code.ts";
import { ASSERT_MODULE, ASSERT_SPECIFIERS, PUBLIC_MODULE } from "./traced_modules.ts";

/** File texts by path: ours as `core/actor.ts`, the compiler's own as `lib.es5.d.ts`. */
export type Sources = Readonly<Record<string, string>>;

export const STANDARD_LIBRARY = "lib.es2024.d.ts";

const COMPILER_OPTIONS: ts.CompilerOptions = {
  strict: true,
  noImplicitOverride: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  allowImportingTsExtensions: true,
  allowUmdGlobalAccess: true,
  skipLibCheck: true,
  noEmit: true,
  types: [],
  paths: {
    heirloom: [`/${PUBLIC_MODULE}`],
    ...Object.fromEntries(ASSERT_SPECIFIERS.map((name) => [name, [`/${ASSERT_MODULE}`]])),
  },
};

/** Our classes and a learner's files, held open so that each edit is checked quickly. */
export class Workspace {
  readonly service: ts.LanguageService;
  private readonly texts = new Map<string, string>();
  private readonly versions = new Map<string, number>();
  private changes = 0;

  constructor(sources: Sources) {
    for (const [path, text] of Object.entries(sources)) this.write(path, text);
    this.service = ts.createLanguageService({
      getCompilationSettings: () => COMPILER_OPTIONS,
      getProjectVersion: () => String(this.changes),
      getCurrentDirectory: () => "/",
      getDefaultLibFileName: () => `/${STANDARD_LIBRARY}`,
      getScriptFileNames: () => [...this.texts.keys()].filter((name) => !name.startsWith("/lib.")),
      getScriptVersion: (name) => String(this.versions.get(name)),
      getScriptSnapshot: (name) => {
        const text = this.texts.get(name);
        return text === undefined ? undefined : ts.ScriptSnapshot.fromString(text);
      },
      fileExists: (name) => this.texts.has(name),
      readFile: (name) => this.texts.get(name),
    });
  }

  get program(): ts.Program {
    return this.service.getProgram()!;
  }

  write(path: string, text: string): void {
    const name = `/${path}`;
    if (this.texts.get(name) === text) return;
    this.texts.set(name, text);
    this.versions.set(name, ++this.changes);
  }

  remove(path: string): void {
    if (this.texts.delete(`/${path}`)) this.changes++;
  }

  file(path: string): ts.SourceFile {
    return this.program.getSourceFile(`/${path}`)!;
  }
}

export function pathOf(file: ts.SourceFile): string {
  return file.fileName.slice(1);
}

export function isGuestNode(node: ts.Node): boolean {
  return pathOf(node.getSourceFile()).startsWith(GUEST_FOLDER);
}

/** The path of a node's file within the learner's project. */
export function guestPathOf(node: ts.Node): string {
  return pathOf(node.getSourceFile()).slice(GUEST_FOLDER.length);
}

export function lineOf(node: ts.Node, position = node.getStart()): number {
  return node.getSourceFile().getLineAndCharacterOfPosition(position).line + 1;
}

/** The symbol itself, or the one that it is an import of. */
export function originalOf(symbol: ts.Symbol, checker: ts.TypeChecker): ts.Symbol {
  return symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}
