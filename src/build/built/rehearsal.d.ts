/** `rehearsal_worker.ts`, bundled. Written by the build. */
export const REHEARSAL_SCRIPT: string;
