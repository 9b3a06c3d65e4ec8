import {
  type About,
  type Fact,
  type FactOf,
  isLasting,
  keyOf,
  type LastingFact,
  type Lead,
  type Unstamped,
} from "./facts.ts";

/**
 * The facts about one class. The server and each of the teacher's pages have a copy. Copies that
 * have taken the same facts are the same, whatever the order in which they took them.
 */
export class ClassRecord {
  private readonly factsByType = new Map<Fact["type"], Map<string, Fact>>();

  constructor(facts: Iterable<Fact> = []) {
    for (const fact of facts) this.take(fact);
  }

  get facts(): Fact[] {
    return [...this.factsByType.values()].flatMap((facts) => [...facts.values()]);
  }

  get lastingFacts(): LastingFact[] {
    return this.facts.filter(isLasting);
  }

  /** Those who have joined, and have not left or been removed, the earliest first. */
  get students(): FactOf<"student">[] {
    return this.all("student").filter(({ student, hasLeft }) =>
      !hasLeft && !this.isRemoved(student)
    )
      .sort((a, b) => a.stamp - b.stamp);
  }

  get isLocked(): boolean {
    return this.find("door")?.isLocked ?? false;
  }

  get isWorkingAlone(): boolean {
    return this.find("working alone")?.isWorkingAlone ?? false;
  }

  /** Where the class is being led. Undefined while it works alone. */
  get lead(): Lead | undefined {
    return this.isWorkingAlone ? undefined : this.find("lead")?.lead;
  }

  isRemoved(student: string): boolean {
    return this.find("removal", { student })?.isRemoved ?? false;
  }

  /** Says whether the fact was news. */
  take(fact: Fact): boolean {
    const known = this.find(fact.type, fact as About);
    if (known && !outranks(fact, known)) return false;
    if (!this.factsByType.has(fact.type)) this.factsByType.set(fact.type, new Map());
    this.factsByType.get(fact.type)!.set(keyOf(fact), fact);
    return true;
  }

  /** Gives a new fact a stamp that is higher than that of the fact which it replaces. */
  stamped(fact: Unstamped<Fact>, now: number): Fact {
    const known = this.find(fact.type, fact as About);
    return { ...fact, stamp: Math.max(now, (known?.stamp ?? 0) + 1) };
  }

  find<Type extends Fact["type"]>(type: Type, about: About = {}): FactOf<Type> | undefined {
    return this.factsByType.get(type)?.get(keyOf({ ...about, type })) as FactOf<Type> | undefined;
  }

  all<Type extends Fact["type"]>(type: Type): FactOf<Type>[] {
    return [...this.factsByType.get(type)?.values() ?? []] as FactOf<Type>[];
  }
}

/** Two pages can use one stamp. Every copy must then choose the same fact, so the text decides. */
function outranks(fact: Fact, known: Fact): boolean {
  return fact.stamp === known.stamp ? textOf(fact) > textOf(known) : fact.stamp > known.stamp;
}

/** The same for equal facts, whatever the order of their fields. */
function textOf(fact: Fact): string {
  return JSON.stringify(fact, (_name, value) => {
    const isRecord = value?.constructor === Object;
    return isRecord
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a < b ? -1 : 1))
      : value;
  });
}
