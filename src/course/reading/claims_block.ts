import type { Listing } from "../exercise.ts";
import type { Claims } from "../lesson.ts";
import { type Entry, group, listOf, TEXT, TEXTS } from "./entries.ts";
import { Form } from "./form.ts";
import type { Surroundings } from "./surroundings.ts";

/** A scene has these among its settings. A step with no scene has them in a `claims` block. */
export const CLAIM_ENTRIES = {
  expect: TEXTS,
  change: listOf(group({ from: TEXT, to: TEXT, expect: TEXTS })),
};

interface Written {
  readonly expect: string[];
  readonly change: { from: string; to: string; expect: string[] }[];
}

export function readClaims({ code, line }: Listing, warn: Surroundings["warn"]): Claims {
  const form = new Form(code, line, group(CLAIM_ENTRIES), warn);
  if (form.values.change.length > 1) throw form.mistake(["change"], "can be given only once");
  if (form.values.change.length === 0 && form.values.expect.length === 0) {
    form.doubt(["expect"], "has no claim, so this block checks nothing");
  }
  return claimsIn(form);
}

export function claimsIn(form: Form<Entry<Written>>): Claims {
  const { expect, change: [change] } = form.values;
  return {
    expect: form.claims(["expect"], expect),
    change: change && {
      ...change,
      line: form.lineOf(["change"]),
      expect: form.claims(["change", 0, "expect"], change.expect),
    },
  };
}
