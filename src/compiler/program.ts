import ts from "typescript";
import { PUBLIC_MODULE } from "./traced_modules.ts";

/** File texts by path: ours as `core/actor.ts`, the compiler's own as `lib.es5.d.ts`. */
export type Sources = Readonly<Record<string, string>>;

export const GUEST_FILE = "workshop.ts";
export const STANDARD_LIBRARY = "lib.es2023.d.ts";

const COMPILER_OPTIONS: ts.CompilerOptions = {
  strict: true,
  noImplicitOverride: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  allowImportingTsExtensions: true,
  allowUmdGlobalAccess: true,
  skipLibCheck: true,
  noEmit: true,
  types: [],
  paths: { heirloom: [`/${PUBLIC_MODULE}`] },
};

/** Our classes and a learner's file, held open so that each edit is checked quickly. */
export class Project {
  readonly service: ts.LanguageService;
  private readonly texts = new Map<string, string>();
  private readonly versions = new Map<string, number>();

  constructor(sources: Sources) {
    for (const [path, text] of Object.entries(sources)) this.write(path, text);
    this.service = ts.createLanguageService({
      getCompilationSettings: () => COMPILER_OPTIONS,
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
    this.versions.set(name, (this.versions.get(name) ?? 0) + 1);
  }

  file(path: string): ts.SourceFile {
    return this.program.getSourceFile(`/${path}`)!;
  }
}

export function pathOf(file: ts.SourceFile): string {
  return file.fileName.slice(1);
}
