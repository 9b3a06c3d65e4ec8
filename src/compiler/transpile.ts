import ts from "typescript";

/** Enough for our own files and a large project. */
const MAX_REMEMBERED = 1_000;
const remembered = new Map<string, string>();

const COMPILER_OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.CommonJS,
  moduleDetection: ts.ModuleDetectionKind.Force,
  removeComments: true,
};

/** A file's TypeScript as the body of a function. A file that has not changed costs nothing. */
export function transpile(source: string): string {
  const script = remembered.get(source) ?? ts.transpileModule(source, {
    compilerOptions: COMPILER_OPTIONS,
    transformers: { before: source.includes("import.meta") ? [replaceImportMeta] : [] },
  }).outputText;
  if (remembered.size >= MAX_REMEMBERED) remembered.clear();
  remembered.set(source, script);
  return script;
}

/** Only a real module has `import.meta`, so the sandbox stands in for it. */
const replaceImportMeta: ts.TransformerFactory<ts.SourceFile> = (context) => (file) => {
  const visit = (node: ts.Node): ts.Node =>
    ts.isMetaProperty(node) && node.keywordToken === ts.SyntaxKind.ImportKeyword
      ? ts.factory.createIdentifier("$importMeta($file)")
      : ts.visitEachChild(node, visit, context);
  return visit(file) as ts.SourceFile;
};
