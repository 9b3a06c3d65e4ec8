import type { Adviser } from "../../compiler/advice/adviser.ts";
import { type Channel, Stopped } from "../channel/channel.ts";

/** Honest code takes a fraction of a second. A type can be written that takes years. */
export const COMPILER_SECONDS = 10;

type Method = (...args: never[]) => unknown;

export interface AdviserQuestion {
  readonly topic: string;
  readonly args: readonly unknown[];
}

/** Calls the methods of an `Adviser`, or of another user of the compiler, across a channel. */
export class AdviserLine<Service extends Record<keyof Service, Method> = Adviser> {
  constructor(private readonly channel: Channel) {}

  async ask<Asked extends keyof Service>(
    topic: Asked,
    ...args: Parameters<Service[Asked]>
  ): Promise<ReturnType<Service[Asked]>> {
    try {
      return await this.channel.ask({ topic, args }) as ReturnType<Service[Asked]>;
    } catch (error) {
      throw error instanceof Stopped ? new Error(`The compiler ${causeOf(error)}.`) : error;
    }
  }
}

function causeOf({ ending, detail }: Stopped): string {
  if (ending === "too slow") return `gave up after ${COMPILER_SECONDS} seconds`;
  if (ending === "threw") return `could not read this code (${detail})`;
  return detail === undefined ? "ran out of memory" : `stopped (${detail})`;
}
