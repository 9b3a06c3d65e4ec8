import { Adviser } from "../../compiler/advice/adviser.ts";
import type { Compiled } from "../../compiler/advice/diagnostic.ts";
import { type Code, isForTheTerminal, isTestFile } from "../../compiler/code.ts";
import type { Compiler } from "../../compiler/compiler.ts";
import { InputError } from "../../core/input_error.ts";
import { OWN_GAME, OWN_WORLD, type RunSpec } from "../../runs/run_spec.ts";
import { WORLD_NAMES } from "../../library/recipes.ts";
import type { Hierarchy } from "../../xray/hierarchy.ts";
import type { GuestProgram } from "../../xray/source_index.ts";
import { lineOf, type Scene } from "../lesson.ts";
import { Mistake } from "../mistake.ts";

/** A project, with its text decoded already. The decoder is too large to go in the compiler's worker. */
export interface ProjectToStage extends Code {
  readonly pictures: RunSpec["pictures"];
}

interface CompiledProject extends ProjectToStage, Compiled {}

export interface StagedProject extends Code {
  readonly scene: Scene;
  readonly program: GuestProgram;
}

/** Compiles the projects that lessons' scenes name, each once. */
export class ProjectStager {
  private readonly compiled = new Map<string, CompiledProject>();

  /** `filesIn` reads a project's folder, or throws an `InputError`. */
  constructor(
    private readonly compiler: Compiler,
    private readonly textbook: Hierarchy,
    private readonly filesIn: (folder: string) => ProjectToStage,
  ) {}

  stage(scene: Scene): StagedProject {
    const folder = scene.project!;
    try {
      const project = this.compiled.get(folder) ?? this.compile(folder);
      this.compiled.set(folder, project);
      const { files, program, pictures } = project;
      const spec = { ...scene.spec, ...this.worldIn(project, scene), pictures };
      return { files, program, scene: { ...scene, spec } };
    } catch (error) {
      throw error instanceof InputError
        ? new Mistake(lineOf(scene, "project"), error.message)
        : error;
    }
  }

  /** Its tests and commands are left out, so they never reach a student. */
  private compile(folder: string): CompiledProject {
    const all = this.filesIn(folder);
    const files = Object.fromEntries(
      Object.entries(all.files)
        .filter(([path, text]) => !isTestFile(path) && !isForTheTerminal(text)),
    );
    if (Object.keys(files).length === 0) {
      throw new InputError(`"${folder}" has no .ts file to run.`);
    }
    const { compiled, diagnostics } = new Adviser(this.compiler).compile({ files });
    if (compiled) return { ...compiled, files, pictures: all.pictures };
    const { file, line, message, advice } = diagnostics.find(({ severity }) =>
      severity === "error"
    )!;
    throw new InputError(`${folder}/${file}:${line}: ${message ?? advice}`);
  }

  /** The project's world that a scene names, or else its first. One of ours needs no finding. */
  private worldIn({ worlds, program }: Compiled, scene: Scene): Partial<RunSpec> {
    const { world, ownWorld: named } = scene.spec;
    if (world !== OWN_WORLD && world !== OWN_GAME) return {};
    const ownWorld = worlds.find(({ className }) => className === (named?.className ?? className));
    if (ownWorld === undefined) {
      const known = [...worlds.map(({ className }) => className), ...WORLD_NAMES].join(", ");
      throw new Mistake(
        lineOf(scene, ["game", "world"].find((it) => it in scene.lines) ?? "project"),
        `The project has no world ${named ? `called ${named.className}` : "of its own"}. ` +
          `"world" can be ${known}.`,
      );
    }
    const homes = this.textbook.with(program.index).chainOf(ownWorld.className).map((it) =>
      it.home
    );
    const ours = ([OWN_GAME, ...WORLD_NAMES] as const).find((name) => homes.includes(name));
    return { world: ours ?? OWN_WORLD, ownWorld };
  }
}
