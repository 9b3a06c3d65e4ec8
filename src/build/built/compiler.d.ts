/** The script of the editor's worker: TypeScript, with our classes' source. Written by the build. */
export const COMPILER_SCRIPT: string;
