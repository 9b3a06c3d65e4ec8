/** The lines to stop at, by the learner's file. */
export type Breakpoints = Readonly<Record<string, readonly number[]>>;

export function isBreakpoint(breakpoints: Breakpoints, file: string, line: number): boolean {
  return Object.hasOwn(breakpoints, file) && breakpoints[file].includes(line);
}

/** Notices that code without steps has passed a breakpoint. The code itself goes on. */
export class BreakpointWatch {
  /** While this is false, the code only checks it and moves on. */
  on = false;
  /** Whether one has been passed since `watch` was last called. */
  wasPassed = false;
  private breakpoints: Breakpoints = {};

  watch(breakpoints: Breakpoints = {}): void {
    this.breakpoints = breakpoints;
    this.on = Object.keys(breakpoints).length > 0;
    this.wasPassed = false;
  }

  reach(file: string, line: number): void {
    if (isBreakpoint(this.breakpoints, file, line)) this.wasPassed = true;
  }
}
