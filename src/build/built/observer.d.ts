/** The instrumented classes, and the worker that tries a submission on them. Written by the build. */
export const MODULES_SCRIPT: string;
export const OBSERVER_SCRIPT: string;
