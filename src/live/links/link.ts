import { tracked } from "../../runs/tracked.ts";
import type { Refusal } from "../protocol/messages.ts";

/** A page's end of the connection. Whoever owns the socket tells it what happens there. */
export abstract class Link<Incoming extends { readonly type: string }, Outgoing> {
  /** Whether the server has answered since the socket last opened, and has a class. */
  @tracked
  accessor isConnected = false;
  /** Why the server last turned this page away, until it lets it in again. */
  @tracked
  accessor refusal: string | undefined;
  private write: ((text: string) => void) | undefined;

  constructor(protected readonly now: () => number) {}

  opened(write: (text: string) => void): void {
    this.write = write;
    this.isConnected = false;
    this.onOpened();
    this.beat();
  }

  closed(): void {
    this.write = undefined;
    this.isConnected = false;
  }

  receive(text: string): void {
    const message: Incoming | Refusal = JSON.parse(text);
    if (message.type === "refusal") this.onRefused(message as Refusal);
    else this.onMessage(message as Incoming);
  }

  /** Call this every few seconds. It sends again what has not been confirmed. */
  abstract beat(): void;

  /** Without a socket the message is dropped. */
  protected send(message: Outgoing): void {
    this.write?.(JSON.stringify(message));
  }

  protected onRefused({ reason }: Refusal): void {
    this.refusal = reason;
    this.closed();
  }

  protected abstract onOpened(): void;

  protected abstract onMessage(message: Incoming): void;
}
