import { MAIN_FILE, resolvePath } from "../compiler/code.ts";
import { type Exports, PUBLIC_MODULE, type TracedModules } from "../compiler/traced_modules.ts";
import type { Tracer } from "../xray/probe.ts";
import { shareSecrets } from "../xray/secrets.ts";
import { AliasingTracer, aliasOf } from "../xray/shadowing.ts";
import { isClass } from "../xray/value.ts";
import { BenchLog } from "./bench_log.ts";
import { Declarations } from "./declarations.ts";
import { Exit } from "./exit.ts";
import { guardConstants } from "./exported_constants.ts";
import { checkSize } from "./limits/size_limit.ts";
import type { Sandbox, SandboxOptions } from "./sandbox.ts";
import { printByName } from "./terminal/print_by_name.ts";
import { TestList } from "./testing/test_list.ts";
import { EventLoop } from "./waiting/event_loop.ts";

/** Our classes whose objects `console.log` shows by name. */
const PRINTED_BY_NAME = ["Actor", "World", "Direction"];

/**
 * A fresh instrumented copy of our classes, and a learner's files on top of it. Playing, stepping,
 * testing and marking all load code in this way. No two copies share anything.
 */
export class LoadedProgram {
  /** What each of our files exports, by its path. */
  readonly ourFiles: ReadonlyMap<string, Exports>;
  /** What the learner's code can import from us. */
  readonly ours: Exports;
  /** Our classes whose names the learner's classes have taken, by the aliases that they now have. */
  readonly aliased = new Map<string, unknown>();
  readonly declarations: Declarations = new Declarations();
  readonly tests: TestList = new TestList();
  readonly loop: EventLoop;
  readonly bench: BenchLog;

  /** Loads our classes. None of the learner's code runs until `run` is called. */
  constructor(readonly sandbox: Sandbox) {
    const { modules, guest, probe, options } = sandbox;
    this.loop = new EventLoop(sandbox.time, sandbox.calendar);
    this.bench = new BenchLog(sandbox);
    const taken = new Set(guest?.classNames);
    this.ourFiles = runFiles(
      modules,
      Object.keys(modules),
      taken.size > 0 ? new AliasingTracer(probe, taken) : probe,
    );
    const everything = exportsOf(this.ourFiles);
    for (const name of PRINTED_BY_NAME) printByName(everything[name] as { prototype: object });
    for (const name of [...taken].filter((name) => isClass(everything[name]))) {
      Object.defineProperty(everything[name], "name", { value: aliasOf(name) });
      this.aliased.set(aliasOf(name), everything[name]);
    }
    this.ours = lend(this.ourFiles, options);
  }

  /** Runs the learner's files. With `entries`, it runs only those and the files that they import. */
  run(entries?: readonly string[]): this {
    const { sandbox } = this;
    if (sandbox.guest === undefined) return this;
    const starts = entries ?? sandbox.guest.entries;
    const exit = (code = 0): never => sandbox.time.interrupt(new Exit(code));
    const Deno = { test: this.tests.add, args: [], exit };
    const scope = { ...sandbox.globals, ...this.loop.globals, Deno };
    const files = sandbox.guest.filesFor(this.ours, {
      ...scope,
      globalThis: new Proxy(scope, {
        get: (own, name) => Reflect.get(name in own ? own : globalThis, name),
      }),
      // A test gives its own answers by assigning to `globalThis.prompt`, as it would in Deno.
      prompt: (...args: string[]) => scope.prompt(...args),
      confirm: (message?: string) => scope.confirm(message),
      alert: (message?: string) => scope.alert(message),
      $loop: this.loop,
      $bench: this.bench,
      $checkSize: checkSize,
      $guardConstants: guardConstants,
      $shareSecrets: shareSecrets,
      $breakpoints: sandbox.breakpoints,
      $time: sandbox.time,
      $crowd: sandbox.crowd,
      $blame: sandbox.blame,
      $stepper: sandbox.stepper,
      $declarations: this.declarations,
      $importMeta: (path: string) => ({ main: path === MAIN_FILE && starts.includes(path) }),
    });
    sandbox.beginWork();
    runFiles(files, starts, sandbox.probe, this.ours);
    this.loop.runJobs();
    return this;
  }
}

/** Runs files as modules: each once, in the order that their imports ask for. */
function runFiles(
  files: TracedModules,
  entries: readonly string[],
  probe: Tracer,
  library: Exports = {},
): Map<string, Exports> {
  const loaded = new Map<string, Exports>();
  const load = (path: string): Exports => {
    if (!loaded.has(path)) {
      const require = (specifier: string): Exports =>
        specifier.startsWith(".") ? load(resolvePath(specifier, path)) : library;
      loaded.set(path, {});
      files[path](loaded.get(path)!, require, probe);
    }
    return loaded.get(path)!;
  };
  entries.forEach(load);
  return loaded;
}

function exportsOf(files: ReadonlyMap<string, Exports>): Exports {
  return Object.assign({}, ...files.values(), files.get(PUBLIC_MODULE));
}

/** The exports that are given. Reading any other one throws an error that says so. */
function lend(
  files: ReadonlyMap<string, Exports>,
  { isGiven = () => true, freezesOurs }: SandboxOptions,
): Exports {
  const given = exportsOf(new Map([...files].filter(([path]) => isGiven(path))));
  if (freezesOurs) Object.values(given).forEach(freezeWithPrototype);
  const withheld = [...files].flatMap(([path, all]) => isGiven(path) ? [] : Object.keys(all));
  for (const name of withheld) {
    if (!(name in given)) Object.defineProperty(given, name, { get: () => refuse(name) });
  }
  return freezesOurs ? Object.freeze(given) : given;
}

function refuse(name: string): never {
  throw new Error(`\`${name}\` from "heirloom" is not given in this assignment. Write your own.`);
}

export function freezeWithPrototype(value: unknown): void {
  Object.freeze(value);
  if (typeof value === "function") Object.freeze(value.prototype);
}
