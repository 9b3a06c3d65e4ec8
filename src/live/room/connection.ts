import type { Refusal } from "../protocol/messages.ts";

/** The way to one page. In the product it is a WebSocket. */
export interface Line {
  send(text: string): void;
  close(): void;
}

/** The server's end of the connection to one page. */
export abstract class Connection<Outgoing> {
  private isOpen = true;

  constructor(private readonly line: Line) {}

  /** The most characters that the next message may have. */
  protected abstract get sizeLimit(): number;

  /** Takes a message from the page. A WebSocket can also deliver bytes, which no page sends. */
  receive(text: unknown): void {
    if (!this.isOpen) return;
    if (typeof text !== "string") this.refuseInvalid();
    else if (text.length > this.sizeLimit) {
      this.refuse("This page sent a message that is too long.");
    } else this.onMessage(text);
  }

  send(message: Outgoing | Refusal): void {
    if (this.isOpen) this.line.send(JSON.stringify(message));
  }

  refuse(reason: string, { isFinal = false } = {}): void {
    this.send({ type: "refusal", reason, isFinal });
    this.close();
  }

  /** Call this too when the page has gone. */
  close(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.line.close();
    this.onClosed();
  }

  protected refuseInvalid(): void {
    this.refuse("The server did not understand this page. Reload the page.");
  }

  protected abstract onMessage(text: string): void;

  protected abstract onClosed(): void;
}
