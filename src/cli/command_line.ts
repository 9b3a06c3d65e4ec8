import project from "../../deno.json" with { type: "json" };
import { InputError } from "../core/input_error.ts";
import type { Command } from "./command.ts";
import { print, warn } from "./system/output.ts";

const SUCCESS = 0;
const FAILURE = 1;

type CommandFile = () => Promise<{ command: Command }>;

// Loaded on demand, so that a quick command does not wait for the bundler or the compiler.
const serve: CommandFile = () => import("./serve.ts");
const COMMANDS = new Map<string, CommandFile>([
  ["class", () => import("./class.ts")],
  ["forest", () => import("./forest.ts")],
  ["shadowlife", () => import("./shadowlife.ts")],
  ["lawn", () => import("./lawn.ts")],
  ["new", () => import("./new.ts")],
  ["run", () => import("./run.ts")],
  ["publish", () => import("./publish.ts")],
  ["uml", () => import("./uml.ts")],
  ["exercise", () => import("./exercise.ts")],
  ["mark", () => import("./mark.ts")],
  ["quiz", () => import("./quiz.ts")],
  ["check", () => import("./check.ts")],
  ["build", () => import("./build.ts")],
]);

/** Runs the command that the arguments name, and gives its exit status. */
export async function runCommandLine(args: readonly string[]): Promise<number> {
  try {
    return await dispatch(args);
  } catch (error) {
    if (error instanceof Deno.errors.BrokenPipe) return SUCCESS;
    warn(`heirloom: ${error instanceof Error ? error.message : error}`);
    return FAILURE;
  }
}

async function dispatch(args: readonly string[]): Promise<number> {
  if (args[0] === "--version") {
    print(`heirloom ${project.version}`);
    return SUCCESS;
  }
  const isNamed = args.length > 0 && !args[0].startsWith("-");
  const file = isNamed ? COMMANDS.get(args[0]) : serve;
  if (file === undefined) {
    const known = [...COMMANDS.keys()].join(", ");
    throw new InputError(`There is no command "${args[0]}". The commands are ${known}.`);
  }
  const { command } = await file();
  // What follows `--` is not ours to read.
  const ours = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  if (ours.includes("--help") || ours.includes("-h")) {
    print(command.help);
    return SUCCESS;
  }
  return command.run(isNamed ? args.slice(1) : args);
}
