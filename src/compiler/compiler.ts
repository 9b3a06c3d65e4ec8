import ts from "typescript";
import type { CallSite, GuestProgram, SourceIndex } from "../xray/source_index.ts";
import { PUBLIC_MODULE } from "./traced_modules.ts";
import { classesIn } from "./classes.ts";
import { instrument } from "./instrument.ts";
import { GUEST_FILE, Project, type Sources } from "./program.ts";
import { BLAME, safeguard } from "./safeguard.ts";
import { Wrappers } from "./wrappers.ts";

/** Keeps a learner's call sites clear of the numbers of ours. */
const FIRST_GUEST_SITE = 1_000_000;

/** Our classes, ready for the X-ray. */
export interface Textbook {
  readonly index: SourceIndex;
  /** The text of a `TracedModules` object. */
  readonly script: string;
}

/** Something that the compiler refuses in a learner's file. */
export interface Complaint {
  readonly code: number;
  readonly message: string;
  readonly line: number;
  readonly start: number;
  readonly end: number;
}

/** Indexes and instruments source: ours and a learner's go through the same transform. */
export class Compiler {
  readonly project: Project;
  /** The names that a learner may use without importing them. */
  readonly publicNames: readonly string[];
  private readonly publicValues: readonly string[];
  private readonly ownPaths: readonly string[];

  constructor(sources: Sources) {
    this.ownPaths = Object.keys(sources).filter((path) => !path.endsWith(".d.ts")).sort();
    this.project = new Project(sources);
    const checker = this.project.program.getTypeChecker();
    const module = checker.getSymbolAtLocation(this.project.file(PUBLIC_MODULE))!;
    const exported = checker.getExportsOfModule(module);
    this.publicNames = exported.map(({ name }) => name);
    this.publicValues = exported.filter((symbol) => isValue(symbol, checker)).map(({ name }) =>
      name
    );
    this.project.write("heirloom.d.ts", `export * from "heirloom"; export as namespace Heirloom;`);
    this.project.write(
      "globals.d.ts",
      this.publicNames.map((name) => `import ${name} = Heirloom.${name};\n`).join("") +
        "declare const console: { log(...values: unknown[]): void };",
    );
  }

  compileTextbook(): Textbook {
    const sites: Record<number, CallSite> = {};
    const modules = this.ownPaths.map((path) => {
      const code = this.transform(path, sites, 0);
      return `${JSON.stringify(path)}: function (exports, require, $probe) {\n${code}\n}`;
    });
    const taught = this.ownPaths.filter((path) => /^(core|worlds)\//.test(path));
    return { index: this.indexOf(taught, sites), script: `{${modules.join(",\n")}}` };
  }

  /** Makes this the learner's file. The added line makes it a module, so its names are its own. */
  openGuest(source: string): void {
    this.project.write(GUEST_FILE, `${source}\nexport {};`);
  }

  /** What strict TypeScript says against a learner's file. */
  check(source: string): Complaint[] {
    this.openGuest(source);
    const { service } = this.project;
    const broken = service.getSyntacticDiagnostics(`/${GUEST_FILE}`);
    const found = broken.length > 0 ? broken : service.getSemanticDiagnostics(`/${GUEST_FILE}`);
    return found.map(({ code, messageText, start = 0, length = 0 }) => ({
      code,
      message: ts.flattenDiagnosticMessageText(messageText, "\n"),
      line: source.slice(0, start).split("\n").length,
      start: Math.min(start, source.length),
      end: Math.min(start + length, source.length),
    }));
  }

  /** Compiles a learner's file, which should have passed `check`. */
  compileGuest(source: string): GuestProgram {
    this.openGuest(source);
    const sites: Record<number, CallSite> = {};
    const code = this.transform(GUEST_FILE, sites, FIRST_GUEST_SITE);
    const script = `function (exports, require, $probe, $guard) { "use strict";
const { ${this.publicValues.join(", ")} } = require("heirloom"), { console } = $guard;
let $line = 0; try {\n${code}\n}${BLAME} }`;
    return {
      script,
      index: { ...this.indexOf([GUEST_FILE], sites), files: { [GUEST_FILE]: source } },
    };
  }

  private transform(path: string, sites: Record<number, CallSite>, firstSite: number): string {
    const file = this.project.file(path);
    const wrappers = new Wrappers(file);
    let next = firstSite + Object.keys(sites).length;
    if (path === GUEST_FILE) safeguard(file, wrappers);
    instrument(file, this.project.program.getTypeChecker(), wrappers, (site) => {
      sites[next] = site;
      return next++;
    });
    const compilerOptions = {
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.CommonJS,
      removeComments: true,
    };
    return ts.transpileModule(wrappers.toString(), { compilerOptions }).outputText;
  }

  private indexOf(paths: readonly string[], sites: Record<number, CallSite>): SourceIndex {
    const checker = this.project.program.getTypeChecker();
    const classes = paths.flatMap((path) => classesIn(this.project.file(path), checker));
    const shown = new Set(classes.map(({ span }) => span.file));
    const files = Object.fromEntries(
      [...shown].map((path) => [path, this.project.file(path).text]),
    );
    return { files, classes, sites };
  }
}

function isValue(symbol: ts.Symbol, checker: ts.TypeChecker): boolean {
  const original = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  return (original.flags & ts.SymbolFlags.Value) !== 0;
}
