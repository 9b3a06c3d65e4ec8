/** The script of the worker that runs a world, with both copies of the classes. Written by the build. */
export const ENGINE_SCRIPT: string;
