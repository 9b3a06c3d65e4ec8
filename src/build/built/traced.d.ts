/** Declares the instrumented copy of our classes, to go before the engine's script. */
export const TRACED_SCRIPT: string;
