import type { Visibility } from "../../xray/source_index.ts";

export const TYPE_FORMS = ["class", "abstract class", "interface", "enum"] as const;

export interface TypeSketch {
  readonly kind: "type";
  readonly form: typeof TYPE_FORMS[number];
  /** With any type parameters, as in `Box<T>`. */
  readonly name: string;
  readonly parent?: string;
}

/** All that stands above a class, in place of what stood there. */
export interface ParentsSketch {
  readonly kind: "parents";
  readonly owner: string;
  readonly parent?: string;
  readonly interfaces: readonly string[];
}

export interface MemberSketch {
  /** A field of an enum is one of its values. */
  readonly kind: "field" | "method";
  readonly owner: string;
  readonly name: string;
  /** A field's type, or what a method returns. */
  readonly type: string;
  /** As between a method's brackets. */
  readonly parameters?: string;
  readonly visibility?: Visibility;
  readonly isStatic?: boolean;
  readonly isAbstract?: boolean;
}

/** One thing that a learner draws on the diagram. */
export type Sketch = TypeSketch | ParentsSketch | MemberSketch;

/** The new text of each file that a sketch changes or adds, or why it cannot be written. */
export type Skeleton =
  | { readonly files: Readonly<Record<string, string>> }
  | { readonly refusal: string };
