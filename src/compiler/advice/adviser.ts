import ts from "typescript";
import type { GuestProgram, SourceIndex, Span } from "../../xray/source_index.ts";
import { sampleOfBreaks } from "../breaks/breaks.ts";
import { functionIn, spanOf } from "../classes.ts";
import {
  applyEdits,
  type Code,
  type Edit,
  entriesOf,
  GUEST_FOLDER,
  isForTheTerminal,
  isTestFile,
} from "../code.ts";
import type { Compiler, Complaint } from "../compiler.ts";
import { critique } from "../design/critique.ts";
import { skeletonFor } from "../skeleton/skeleton.ts";
import type { Skeleton, Sketch } from "../skeleton/sketch.ts";
import { guestPathOf, originalOf } from "../workspace.ts";
import { compileBench, type CompiledBench } from "./bench_code.ts";
import { Casting } from "./casting.ts";
import { isHiddenSymbol } from "./hidden_names.ts";
import { constructOf } from "./house_rules.ts";
import { editsToImport, importablesFor } from "./imports.ts";
import { type OverrideMenu, overridesAt } from "./overrides.ts";
import type { Compilation, Diagnostic } from "./diagnostic.ts";
import { editsForMoves, rename, type Renaming } from "./renaming.ts";
import { importableFor, review } from "./review.ts";
import { inheritedVersionOf, nodeAt, nodesOf, parentTypeOf } from "./syntax.ts";

/** Of the language's own hundreds of global names, a beginner wants these. */
const USEFUL_GLOBALS = [
  "console",
  "Deno",
  "prompt",
  "confirm",
  "Promise",
  "Math",
  "Map",
  "Set",
  "Number",
  "String",
  "Array",
  "Error",
];
/** The `sortText` from which the compiler ranks the language's own names, after those in scope. */
const GLOBALS_AND_KEYWORDS = "15";
/** How many breaks of a project its own tests are tried on. */
const BREAKS_DRAWN = 24;

export interface Suggestion {
  readonly name: string;
  readonly kind: string;
  /** For a name that is not imported yet: the edits that import it. */
  readonly edits?: readonly Edit[];
}

export interface Description {
  readonly start: number;
  readonly end: number;
  readonly signature: string;
  readonly doc: string;
}

/**
 * Answers an editor's questions. Each is given the whole code, and a position is in the file at
 * `path`.
 */
export class Adviser {
  constructor(private readonly compiler: Compiler) {}

  review(code: Code): Diagnostic[] {
    return review(code, this.compiler);
  }

  compile(code: Code, wantsCritique = false): Compilation {
    const diagnostics = this.review(code);
    const faulty = diagnostics.filter(({ severity }) => severity === "error").map(({ file }) =>
      file
    );
    if (!faulty.every((path) => isTestFile(path) || isForTheTerminal(code.files[path]))) {
      return { diagnostics };
    }
    if (faulty.length > 0) {
      // Broken syntax in a test hides every other complaint, so the rest is looked at again.
      const rest = Object.entries(code.files).filter(([path]) => !faulty.includes(path));
      const without = this.compile({ ...code, files: Object.fromEntries(rest) }, wantsCritique);
      return {
        ...without,
        diagnostics: without.compiled
          ? [...diagnostics, ...without.diagnostics]
          : [...without.diagnostics, ...diagnostics],
      };
    }
    const entries = entriesOf(code);
    const sources = this.compiler.open(code).filter((file) => entries.includes(guestPathOf(file)));
    const { placeable, worlds } = new Casting(
      sources,
      this.compiler.checker,
      code.hasGlobals === true,
    );
    const compiled = {
      program: this.compiler.compileGuest(code),
      placeable,
      worlds,
      testFiles: Object.keys(code.files).filter(isTestFile).sort(),
      functions: sources.flatMap(functionsIn),
      constructs: [...new Set(sources.flatMap(nodesOf).flatMap((node) => constructOf(node) ?? []))],
      critique: wantsCritique && sources.length > 0
        ? critique(sources, this.compiler.checker)
        : undefined,
      breaks: wantsCritique && Object.keys(code.files).some(isTestFile)
        ? sampleOfBreaks(sources, this.compiler.checker, BREAKS_DRAWN)
        : undefined,
    };
    return { diagnostics, compiled };
  }

  /** Code that has compiled, made so that the X-ray can stop it at any statement. */
  compileWithSteps(code: Code): GuestProgram {
    return this.compiler.compileGuest(code, { hasSteps: true });
  }

  compileBench(code: Code, typed: readonly string[]): CompiledBench {
    return compileBench(code, typed, this.compiler);
  }

  outline(code: Code): SourceIndex {
    return this.compiler.outline(code);
  }

  suggest(code: Code, position: number, path: string): Suggestion[] {
    const { file, files, checker } = this.open(code, path);
    const found = this.compiler.workspace.service
      .getCompletionsAtPosition(file.fileName, position, { includeSymbol: true });
    const inScope = (found?.entries ?? [])
      .filter(({ name, kind, sortText }) =>
        sortText < GLOBALS_AND_KEYWORDS || kind === "keyword" || USEFUL_GLOBALS.includes(name) ||
        this.compiler.publicNames.includes(name)
      )
      .filter(({ symbol }) => symbol === undefined || !isHiddenSymbol(symbol, checker))
      .map(({ name, kind }) => ({ name, kind }));
    const isForAName = found?.entries.some(({ name }) => name === "Array");
    if (!isForAName || code.hasGlobals) return inScope;
    const known = new Set(inScope.map(({ name }) => name));
    const others = [...importablesFor(file, files, this.compiler).values()]
      .filter(({ name }) => !known.has(name))
      .map((it) => ({ name: it.name, kind: it.from, edits: editsToImport(file, [it]) }));
    return [...inScope, ...others];
  }

  describe(code: Code, position: number, path: string): Description | undefined {
    const { file } = this.open(code, path);
    const info = this.compiler.workspace.service.getQuickInfoAtPosition(file.fileName, position);
    return info && {
      start: info.textSpan.start,
      end: info.textSpan.start + info.textSpan.length,
      signature: ts.displayPartsToString(info.displayParts).replace(/^\(alias\) |\nimport .*/g, ""),
      doc: ts.displayPartsToString(info.documentation),
    };
  }

  /** Where the name at a position is declared, in the learner's files or in ours. */
  findDefinition(code: Code, position: number, path: string): Span | undefined {
    const { file, checker } = this.open(code, path);
    return spanAmong([declarationAt(nodeAt(file, position), checker)]);
  }

  /** The same if that is in another file, or else the parent's version of what is around it. */
  findSource(code: Code, position: number, path: string): Span | undefined {
    const { file, checker } = this.open(code, path);
    const node = nodeAt(file, position);
    const named = declarationAt(node, checker);
    const member = ts.findAncestor(node, ts.isClassElement);
    const owner = ts.findAncestor(node, ts.isClassDeclaration) ??
      file.statements.find(ts.isClassDeclaration);
    return spanAmong([
      named?.getSourceFile() === file ? undefined : named,
      member && inheritedVersionOf(member, checker),
      owner && parentTypeOf(owner, checker)?.symbol?.valueDeclaration,
    ]);
  }

  listOverrides(code: Code, position: number, path: string): OverrideMenu | undefined {
    const { file, checker } = this.open(code, path);
    return overridesAt(file, position, checker);
  }

  rename(code: Code, position: number, path: string, newName: string): Renaming {
    const renaming = rename(this.open(code, path).file, position, newName, this.compiler);
    if ("refusal" in renaming) return renaming;
    // This finds the clashes that no place of the old name can see, as with a member of a subclass.
    const errorsBefore = this.compiler.check(code);
    const isNew = ({ file, line, code }: Complaint): boolean =>
      !errorsBefore.some((it) => it.file === file && it.line === line && it.code === code);
    const clash = this.compiler.check({ ...code, files: applyEdits(code.files, renaming.edits) })
      .find(isNew);
    return clash === undefined ? renaming : {
      refusal:
        `The name “${newName}” would cause an error in ${clash.file} on line ${clash.line}. Choose another name.`,
    };
  }

  /** The edits that keep imports right when files get new paths. Make them before the move. */
  editsForMoves(code: Code, moves: Readonly<Record<string, string>>): Edit[] {
    return editsForMoves(this.compiler.open(code), moves);
  }

  /** The edits that import every name which the code uses, and has not imported. */
  missingImports(code: Code): Edit[] {
    const complaints = Map.groupBy(this.compiler.check(code), ({ file }) => file);
    const files = this.compiler.open(code);
    const edits = files.flatMap((file) => {
      const wanted = (complaints.get(guestPathOf(file)) ?? [])
        .flatMap((complaint) => importableFor(complaint, files, this.compiler) ?? []);
      return editsToImport(file, [...new Map(wanted.map((it) => [it.name, it])).values()]);
    });
    const distinct = [...new Map(edits.map((edit) => [JSON.stringify(edit), edit])).values()];
    // Where both go in at the very top of a file, the import must come before the `export`.
    return distinct.sort((a, b) => Number(a.text === "export ") - Number(b.text === "export "));
  }

  /** The code for something that is drawn on the diagram. */
  skeletonFor(code: Code, sketch: Sketch): Skeleton {
    return skeletonFor(code, sketch, this.compiler, this);
  }

  private open(
    code: Code,
    path: string,
  ): { file: ts.SourceFile; files: ts.SourceFile[]; checker: ts.TypeChecker } {
    const files = this.compiler.open(code);
    const { workspace, checker } = this.compiler;
    return { file: workspace.file(GUEST_FOLDER + path), files, checker };
  }
}

function declarationAt(node: ts.Node, checker: ts.TypeChecker): ts.Declaration | undefined {
  const isNamed = ts.isIdentifier(node) || ts.isStringLiteral(node);
  const symbol = isNamed ? checker.getSymbolAtLocation(node) : undefined;
  return symbol && originalOf(symbol, checker).declarations?.[0];
}

/** The first of the declarations that has source to show. */
function spanAmong(declarations: readonly (ts.Declaration | undefined)[]): Span | undefined {
  const found = declarations.find((it) => it && !it.getSourceFile().isDeclarationFile);
  return found && spanOf(found, true);
}

/** The functions at the top of a file, however they are written. */
function functionsIn({ statements }: ts.SourceFile): string[] {
  return statements.flatMap((statement) => {
    if (ts.isFunctionDeclaration(statement)) return statement.name?.text ?? [];
    const declarations = ts.isVariableStatement(statement)
      ? [...statement.declarationList.declarations]
      : [];
    return declarations.filter(functionIn).map(({ name }) => name.getText());
  });
}
