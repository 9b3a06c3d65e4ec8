import ts from "typescript";
import { hasModifier, spanOf } from "../classes.ts";
import type { Compiler, Complaint } from "../compiler.ts";
import { GUEST_FILE } from "../program.ts";
import type { Span } from "../../xray/source_index.ts";
import { explain } from "./explanations.ts";
import { isHiddenSymbol } from "./hidden_names.ts";
import { breachIn, constructOf, silencersIn } from "./house_rules.ts";
import { javaMeaningOf } from "./java_meanings.ts";
import { translateJava } from "./java_syntax.ts";
import { type OverrideMenu, overridesAt } from "./overrides.ts";
import { pitfallAt } from "./pitfalls.ts";
import { type Compilation, MAX_SOURCE_CHARACTERS, type Remark, TOO_LONG } from "./remark.ts";
import { inheritedVersionOf, needsArguments, nodeAt, nodesOf, parentTypeOf } from "./syntax.ts";

const GUEST_PATH = `/${GUEST_FILE}`;
/** Of the language's own hundreds of global names, a beginner wants these. */
const USEFUL_GLOBALS = ["console", "Math", "Map", "Set", "Number", "String", "Array", "Error"];
/** The `sortText` from which the compiler ranks the language's own names, after those in scope. */
const GLOBALS_AND_KEYWORDS = "15";

export interface Suggestion {
  readonly name: string;
  readonly kind: string;
}

export interface Description {
  readonly start: number;
  readonly end: number;
  readonly signature: string;
  readonly doc: string;
}

/** Answers an editor's questions about a learner's file. Each is given the whole text. */
export class Adviser {
  private readonly takenNames: ReadonlySet<string>;

  constructor(private readonly compiler: Compiler) {
    const ours = compiler.project.program.getSourceFiles()
      .filter(({ fileName }) => /^\/(core|worlds)\//.test(fileName))
      .flatMap((
        { text },
      ) => [...text.matchAll(/^export (?:abstract )?(?:class|function) (\w+)/gm)]);
    this.takenNames = new Set([...compiler.publicNames, ...ours.map(([, name]) => name)]);
  }

  /** Errors and warnings, in the order of the file. */
  review(source: string): Remark[] {
    if (source.length > MAX_SOURCE_CHARACTERS) {
      return [{ severity: "error", start: 0, end: 0, line: 1, advice: TOO_LONG }];
    }
    const complaints = explainAll(this.compiler.check(source), source);
    const { file, checker } = this.open(source);
    const nodes = nodesOf(file);
    const breaches = nodes.flatMap((node) => breachIn(node, this.takenNames) ?? []);
    const errors = [
      ...breaches,
      ...silencersIn(source),
      ...complaints.filter(({ line }) => !breaches.some((breach) => breach.line === line)),
    ];
    const remarks = errors.length > 0
      ? errors
      : nodes.flatMap((node) => javaMeaningOf(node, checker) ?? pitfallAt(node) ?? []);
    return remarks.sort((a, b) => a.start - b.start);
  }

  compile(source: string): Compilation {
    const remarks = this.review(source);
    if (remarks.some(({ severity }) => severity === "error")) return { remarks };
    const { file, checker } = this.open(source);
    const placeable = file.statements.filter(ts.isClassDeclaration).filter((node) =>
      !hasModifier(node, ts.ModifierFlags.Abstract) && !needsArguments(node, checker)
    );
    const functions = file.statements.filter(ts.isFunctionDeclaration);
    const compiled = {
      program: this.compiler.compileGuest(source),
      placeable: placeable.map(({ name }) => name!.text),
      functions: functions.flatMap(({ name }) => name?.text ?? []),
      constructs: [...new Set(nodesOf(file).flatMap((node) => constructOf(node) ?? []))],
    };
    return { remarks, compiled };
  }

  suggest(source: string, position: number): Suggestion[] {
    const { checker } = this.open(source);
    const found = this.compiler.project.service
      .getCompletionsAtPosition(GUEST_PATH, position, { includeSymbol: true });
    return (found?.entries ?? [])
      .filter(({ name, kind, sortText }) =>
        sortText < GLOBALS_AND_KEYWORDS || kind === "keyword" || USEFUL_GLOBALS.includes(name) ||
        this.takenNames.has(name)
      )
      .filter(({ symbol }) => symbol === undefined || !isHiddenSymbol(symbol, checker))
      .map(({ name, kind }) => ({ name, kind }));
  }

  describe(source: string, position: number): Description | undefined {
    this.compiler.openGuest(source);
    const info = this.compiler.project.service.getQuickInfoAtPosition(GUEST_PATH, position);
    return info && {
      start: info.textSpan.start,
      end: info.textSpan.start + info.textSpan.length,
      signature: ts.displayPartsToString(info.displayParts).replace(/^\(alias\) |\nimport .*/g, ""),
      doc: ts.displayPartsToString(info.documentation),
    };
  }

  /** Where the name at a position is declared, or else the parent's version of what is around it. */
  findSource(source: string, position: number): Span | undefined {
    const { file, checker } = this.open(source);
    const node = nodeAt(file, position);
    const symbol = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined;
    const isAlias = symbol !== undefined && (symbol.flags & ts.SymbolFlags.Alias) !== 0;
    const named = (isAlias ? checker.getAliasedSymbol(symbol) : symbol)?.declarations?.[0];
    const member = ts.findAncestor(node, ts.isClassElement);
    const owner = ts.findAncestor(node, ts.isClassDeclaration) ??
      file.statements.find(ts.isClassDeclaration);
    const found = [
      named?.getSourceFile() === file ? undefined : named,
      member && inheritedVersionOf(member, checker),
      owner && parentTypeOf(owner, checker)?.symbol?.valueDeclaration,
    ].find((declaration) => declaration && !declaration.getSourceFile().isDeclarationFile);
    return found && spanOf(found, true);
  }

  listOverrides(source: string, position: number): OverrideMenu | undefined {
    const { file, checker } = this.open(source);
    return overridesAt(file, position, checker);
  }

  private open(source: string): { file: ts.SourceFile; checker: ts.TypeChecker } {
    this.compiler.openGuest(source);
    const { project } = this.compiler;
    return { file: project.file(GUEST_FILE), checker: project.program.getTypeChecker() };
  }
}

/** One line of Java upsets the parser for many lines after it, so it is all that gets mentioned. */
function explainAll(complaints: readonly Complaint[], source: string): Remark[] {
  const lines = source.split("\n");
  const remarks = complaints.map((complaint): Remark => {
    const { start, end, line, message } = complaint;
    return { severity: "error", start, end, line, message, advice: explain(complaint) };
  });
  const inJava = [...new Set(remarks.map(({ line }) => line))].flatMap((line) => {
    const advice = translateJava(lines[line - 1]);
    return advice ? [{ ...remarks.find((remark) => remark.line === line)!, advice }] : [];
  });
  return inJava.length > 0 ? inJava : remarks;
}
