import type { MemberInfo } from "../source_index.ts";
import type { Box, Diagram, Link } from "./diagram.ts";
import { layOut } from "./geometry.ts";
import { signatureOf, stereotypeOf, titleOf } from "./notation.ts";
import { toSvg } from "./svg.ts";

export const FORMAT_NAMES = ["svg", "mermaid", "plantuml"] as const;

export interface Format {
  readonly title: string;
  readonly extension: string;
  write(diagram: Diagram): string | Promise<string>;
}

export const FORMATS: Readonly<Record<typeof FORMAT_NAMES[number], Format>> = {
  svg: { title: "SVG", extension: "svg", write: async (diagram) => toSvg(await layOut(diagram)) },
  mermaid: {
    title: "Mermaid",
    extension: "mmd",
    write: ({ boxes, links }) =>
      ["classDiagram", ...boxes.map(mermaidClass), ...links.map(mermaidArrow)].join("\n"),
  },
  plantuml: {
    title: "PlantUML",
    extension: "puml",
    write: ({ boxes, links }) =>
      [
        "@startuml",
        "skinparam classAttributeIconSize 0",
        ...boxes.map(plantUmlClass),
        ...links.map(arrow),
        "@enduml",
      ]
        .join("\n"),
  },
};

/** Both languages write a link the same way. */
function arrow({ kind, from, to, role, multiplicity }: Link): string {
  if (kind === "holds") return `${from} --> "${multiplicity}" ${to} : ${role}`;
  return `${to} <|${kind === "extends" ? "--" : ".."} ${from}`;
}

function mermaidArrow(link: Link): string {
  return arrow({ ...link, from: mermaidId(link.from), to: mermaidId(link.to) });
}

/** A learner's class may have a `$` in its name, or be called by one of Mermaid's own words. */
function mermaidId(name: string): string {
  if (/^[A-Z]\w*$/.test(name)) return name;
  return `Class_${name.replace(/\W/g, (letter) => `_${letter.charCodeAt(0)}`)}`;
}

function mermaidClass({ info, attributes, operations }: Box): string {
  const id = mermaidId(info.name);
  const title = titleOf(info).replace(/[<>"]/g, (letter) => `#${letter.charCodeAt(0)};`);
  const heading = id === title ? `class ${id}` : `class ${id}["${title}"]`;
  const stereotype = stereotypeOf(info);
  const lines = [...attributes, ...operations].map(mermaidMember);
  return block(heading, stereotype ? [`<<${stereotype}>>`, ...lines] : lines);
}

/** Mermaid writes generics between tildes, and puts its own colon before a result. */
function mermaidMember(member: MemberInfo): string {
  const written = signatureOf(member).replace(/[<>]/g, "~");
  // Any round bracket would make a field pass for a method.
  const signature = member.kind === "field"
    ? written.replaceAll("(", "[").replaceAll(")", "]")
    : written.replace("): ", ") ");
  return signature + (member.isAbstract ? "*" : member.isStatic ? "$" : "");
}

function plantUmlClass({ info, attributes, operations }: Box): string {
  const keyword = info.isEnum
    ? "enum"
    : info.isInterface
    ? "interface"
    : info.isAbstract
    ? "abstract class"
    : "class";
  const lines = [...attributes, ...operations].map((member) =>
    (member.isAbstract ? "{abstract} " : member.isStatic ? "{static} " : "") + signatureOf(member)
  );
  return block(`${keyword} ${titleOf(info)}`, lines);
}

function block(heading: string, lines: readonly string[]): string {
  return lines.length === 0
    ? heading
    : [`${heading} {`, ...lines.map((line) => `  ${line}`), "}"].join("\n");
}
