import { useState } from "preact/hooks";
import type { Hierarchy } from "../../xray/hierarchy.ts";
import type { MemberInfo } from "../../xray/source_index.ts";
import { whyNotSwitchOff } from "../../xray/what_if.ts";

interface WhatIf {
  /** Starts a replay without the member, or else sets `refusal`. */
  readonly tryWithout: (member: MemberInfo) => void;
  readonly refusal: string | undefined;
}

export function useWhatIf(hierarchy: Hierarchy, onWhatIf: (id: string) => void): WhatIf {
  const [refusal, setRefusal] = useState<string>();
  const tryWithout = (member: MemberInfo): void => {
    const why = whyNotSwitchOff(member, hierarchy);
    setRefusal(why);
    if (why === undefined) onWhatIf(member.id);
  };
  return { tryWithout, refusal };
}
