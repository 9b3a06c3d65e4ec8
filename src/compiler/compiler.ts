import ts from "typescript";
import type { CallSite, GuestProgram, SourceIndex } from "../xray/source_index.ts";
import { AMBIENT_DECLARATIONS } from "./ambient.ts";
import { logBenchLines } from "./bench.ts";
import { ClassNamer } from "./class_namer.ts";
import { classesIn } from "./classes.ts";
import { BENCH_FILE, type Code, entriesOf, GUEST_FOLDER, isTestFile } from "./code.ts";
import { instrument } from "./instrument.ts";
import { BLAME, exportedConstantsOf, safeguard } from "./safeguard.ts";
import { addBreakpointChecks, addSteps, TOP_FRAME } from "./stepping.ts";
import { ASSERT_MODULE, PUBLIC_MODULE, SANDBOX_NAMES, type TracedGuest } from "./traced_modules.ts";
import { transpile } from "./transpile.ts";
import {
  guestPathOf,
  isGuestNode,
  originalOf,
  pathOf,
  type Sources,
  Workspace,
} from "./workspace.ts";
import { Wrappers } from "./wrappers.ts";

/** Each of a learner's files numbers its call sites in a range of its own, clear of ours. */
const SITES_PER_GUEST_FILE = 100_000;

/** Our classes, ready for the X-ray. */
export interface Textbook {
  readonly index: SourceIndex;
  /** The text of a `TracedModules` object. */
  readonly script: string;
}

/** Something that the compiler refuses in a learner's code. */
export interface Complaint {
  readonly code: number;
  readonly message: string;
  readonly file: string;
  readonly line: number;
  readonly start: number;
  readonly end: number;
}

interface GuestOptions {
  /** Lets it stop at every statement. */
  readonly hasSteps?: boolean;
  /** The paths to compile. Left out: all. */
  readonly only?: ReadonlySet<string>;
}

/** Indexes and instruments source: ours and a learner's go through the same transform. */
export class Compiler {
  readonly workspace: Workspace;
  /** The names that "heirloom" exports. */
  readonly publicNames: readonly string[];
  /** The names that "@std/assert" exports. */
  readonly assertNames: readonly string[];
  private readonly publicValues: readonly string[];
  private readonly ownPaths: readonly string[];
  private guestPaths: readonly string[] = [];

  constructor(sources: Sources) {
    this.ownPaths = Object.keys(sources).filter((path) => !path.endsWith(".d.ts")).sort();
    this.workspace = new Workspace(sources);
    const { checker } = this;
    const exportsOf = (path: string): ts.Symbol[] =>
      checker.getExportsOfModule(checker.getSymbolAtLocation(this.workspace.file(path))!);
    const exported = exportsOf(PUBLIC_MODULE);
    this.publicNames = exported.map(({ name }) => name);
    this.assertNames = exportsOf(ASSERT_MODULE).map(({ name }) => name);
    this.publicValues = exported
      .filter((symbol) => originalOf(symbol, checker).flags & ts.SymbolFlags.Value)
      .map(({ name }) => name);
    this.workspace.write(
      "heirloom.d.ts",
      `export * from "heirloom"; export as namespace Heirloom;`,
    );
    this.workspace.write("ambient.d.ts", AMBIENT_DECLARATIONS);
  }

  get checker(): ts.TypeChecker {
    return this.workspace.program.getTypeChecker();
  }

  compileTextbook(): Textbook {
    const sites: Record<number, CallSite> = {};
    const namer = new ClassNamer(this.checker, []);
    const files = this.ownPaths.map((path) => this.workspace.file(path));
    const modules = files.map((file) => {
      const body = this.transform(file, namer, sites, Object.keys(sites).length);
      return `${JSON.stringify(pathOf(file))}: function (exports, require, $probe) {\n${body}\n}`;
    });
    const taught = files.filter((file) => /^(core|worlds)\//.test(pathOf(file)));
    return { index: indexOf(taught, namer, sites), script: `{${modules.join(",\n")}}` };
  }

  /** Makes this the learner's code, in place of any other, and gives its files in order of name. */
  open({ files, hasGlobals }: Code): ts.SourceFile[] {
    const paths = Object.keys(files).sort();
    for (const path of this.guestPaths) {
      if (!Object.hasOwn(files, path)) this.workspace.remove(GUEST_FOLDER + path);
    }
    for (const path of paths) this.workspace.write(GUEST_FOLDER + path, files[path]);
    this.guestPaths = paths;
    const globals = hasGlobals ? this.publicNames : [];
    this.workspace.write(
      "globals.d.ts",
      globals.map((it) => `import ${it} = Heirloom.${it};`).join(""),
    );
    return paths.map((path) => this.workspace.file(GUEST_FOLDER + path));
  }

  /** What strict TypeScript says against the code. Broken syntax anywhere is all that it says. */
  check(code: Code, onlyPath?: string): Complaint[] {
    const files = this.open(code).filter((file) =>
      guestPathOf(file) === (onlyPath ?? guestPathOf(file))
    );
    const { program } = this.workspace;
    const broken = files.flatMap((file) => program.getSyntacticDiagnostics(file));
    const found = broken.length > 0
      ? broken
      : files.flatMap((it) => program.getSemanticDiagnostics(it));
    // A complaint with no file is about a type that our library lacks, as `using` brings about.
    return found.filter(({ file }) => file).map((
      { code, messageText, file, start = 0, length = 0 },
    ) => ({
      code,
      message: ts.flattenDiagnosticMessageText(messageText, "\n").replaceAll(
        `/${GUEST_FOLDER}`,
        "",
      ),
      file: guestPathOf(file!),
      line: file!.getLineAndCharacterOfPosition(start).line + 1,
      start,
      end: start + length,
    }));
  }

  /** The classes that the code declares, as far as they can be made out. It need not compile. */
  outline(code: Code): SourceIndex {
    const files = this.open(code);
    return indexOf(files, new ClassNamer(this.checker, files), {});
  }

  /** Compiles code that has passed `check`. */
  compileGuest(code: Code, { hasSteps = false, only }: GuestOptions = {}): GuestProgram {
    const files = this.open(code).filter((file) => only?.has(guestPathOf(file)) ?? true);
    const namer = new ClassNamer(this.checker, files);
    const sites: Record<number, CallSite> = {};
    const modules = files.map((file, at) => {
      const path = JSON.stringify(guestPathOf(file));
      const body = this.transform(file, namer, sites, (at + 1) * SITES_PER_GUEST_FILE, hasSteps);
      return `[${path}]: function (exports, require, $probe) {
const $file = ${path}; ${TOP_FRAME} let $line = 0;
$guardConstants(exports, ${
        JSON.stringify(exportedConstantsOf(file))
      }); try {\n${body}\n}${BLAME} }`;
    });
    const globals = code.hasGlobals ? this.publicValues : [];
    const index = indexOf(files, namer, sites);
    const facts: Omit<TracedGuest, "filesFor"> = {
      entries: entriesOf(code),
      classNames: index.classes.map(({ name }) => name),
      printsTests: code.printsTests === true,
    };
    const script = `{ ...${JSON.stringify(facts)}, filesFor($ours, $sandbox) { "use strict";
const { ${globals.join(", ")} } = $ours, { ${SANDBOX_NAMES.join(", ")} } = $sandbox;
return {${modules.join(",\n")}}; } }`;
    return { script, index, isFromWorkshop: code.hasGlobals };
  }

  private transform(
    file: ts.SourceFile,
    namer: ClassNamer,
    sites: Record<number, CallSite>,
    firstSite: number,
    hasSteps = false,
  ): string {
    const wrappers = new Wrappers(file);
    let next = firstSite;
    if (pathOf(file) === GUEST_FOLDER + BENCH_FILE) logBenchLines(file, wrappers);
    if (isGuestNode(file)) safeguard(file, wrappers, namer.checker);
    const numberSite = (site: CallSite): number => {
      sites[next] = site;
      return next++;
    };
    const addStops = hasSteps ? addSteps : addBreakpointChecks;
    instrument(file, namer, wrappers, numberSite, isGuestNode(file) ? addStops : undefined);
    return transpile(wrappers.toString());
  }
}

/** The classes of test files are left out: two tests may well each have a `Dummy`. */
function indexOf(
  files: readonly ts.SourceFile[],
  namer: ClassNamer,
  sites: Record<number, CallSite>,
): SourceIndex {
  const classes = files.filter((file) => !isTestFile(pathOf(file))).flatMap((file) =>
    classesIn(file, namer)
  );
  const declaring = new Set(classes.map(({ span }) => span.file));
  const shown = files.filter((file) => isGuestNode(file) || declaring.has(pathOf(file)));
  return { files: Object.fromEntries(shown.map((it) => [pathOf(it), it.text])), classes, sites };
}
