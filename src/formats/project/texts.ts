import { textOf } from "../text.ts";
import { bytesIn, type Content, isCodePath, isTextPath, type ProjectFiles } from "./files.ts";

const decoded = new WeakMap<Uint8Array, string>();

/** How a file that has just been read is kept in a project. */
export function contentOf(path: string, bytes: Uint8Array): Content {
  if (!isTextPath(path)) return bytes;
  const text = textIn(bytes);
  const again = bytesIn(text);
  const isPlain = again.length === bytes.length && again.every((byte, at) => byte === bytes[at]);
  return isPlain ? text : bytes;
}

/** A file as the editor and the compiler see it, with plain line ends. */
export function textIn(content: Content): string {
  if (typeof content === "string") return content;
  if (!decoded.has(content)) decoded.set(content, textOf(content).replace(/\r\n?/g, "\n"));
  return decoded.get(content)!;
}

/** The text of each `.ts` file: the `files` of the compiler's `Code`. */
export function sourcesOf(files: ProjectFiles): Record<string, string> {
  const code = Object.entries(files).filter(([path]) => isCodePath(path));
  return Object.fromEntries(code.map(([path, content]) => [path, textIn(content)]));
}
