import ts from "typescript";

/** Enough for our own files and a large project. */
const MAX_REMEMBERED = 1_000;
const remembered = new Map<string, string>();

const COMPILER_OPTIONS: ts.CompilerOptions = {
  useDefineForClassFields: true,
  module: ts.ModuleKind.CommonJS,
  moduleDetection: ts.ModuleDetectionKind.Force,
  removeComments: true,
};

/** A file's TypeScript as the body of a function. A file that has not changed costs nothing. */
export function transpile(source: string): string {
  const script = remembered.get(source) ?? ts.transpileModule(source, {
    compilerOptions: { ...COMPILER_OPTIONS, target: targetFor(source) },
    transformers: {
      before: [importFirst, .../import\.meta|await/.test(source) ? [standInForAModule] : []],
    },
  }).outputText;
  if (remembered.size >= MAX_REMEMBERED) remembered.clear();
  remembered.set(source, script);
  return script;
}

/** Written as it was before the language had `async`, such code uses the sandbox's promises. */
export function targetFor(source: string): ts.ScriptTarget {
  return /\basync\b/.test(source) ? ts.ScriptTarget.ES2016 : ts.ScriptTarget.ES2022;
}

/** A module's imports are loaded before any of its statements run, wherever they are written. */
const importFirst: ts.TransformerFactory<ts.SourceFile> = ({ factory }) => (file) => {
  const loads = (it: ts.Statement): boolean =>
    ts.isImportDeclaration(it) || ts.isExportDeclaration(it) && it.moduleSpecifier !== undefined;
  const others = file.statements.filter((it) => !loads(it));
  return factory.updateSourceFile(file, [...file.statements.filter(loads), ...others]);
};

/** Only a real module has `import.meta`, and `await` outside a function. The sandbox stands in. */
const standInForAModule: ts.TransformerFactory<ts.SourceFile> = (context) => (file) => {
  const { factory } = context;
  const visit = (node: ts.Node): ts.Node => {
    if (ts.isMetaProperty(node) && node.keywordToken === ts.SyntaxKind.ImportKeyword) {
      return factory.createIdentifier("$importMeta($file)");
    }
    if (ts.isAwaitExpression(node) && !ts.findAncestor(node, ts.isFunctionLike)) {
      const promise = visit(node.expression) as ts.Expression;
      return factory.createCallExpression(factory.createIdentifier("$loop.waitFor"), [], [promise]);
    }
    return ts.visitEachChild(node, visit, context);
  };
  return visit(file) as ts.SourceFile;
};
