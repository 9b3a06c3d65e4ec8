/** Anything that says when it has changed. */
export interface Changing {
  /** Gives the function that stops the listening. */
  onChange(listener: () => void): () => void;
}

/** Keeps the listeners of something that changes. A subclass calls `changed` each time it does. */
export abstract class Notifier implements Changing {
  private readonly listeners = new Set<() => void>();

  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  protected changed(): void {
    for (const listener of this.listeners) listener();
  }

  protected forgetListeners(): void {
    this.listeners.clear();
  }
}
