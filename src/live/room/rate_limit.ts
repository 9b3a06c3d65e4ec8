/** A limit on how often something may happen. It fills up again at a steady rate. */
export class RateLimit {
  private left: number;
  private lastTime = -Infinity;

  constructor(private readonly most: number, private readonly perMillisecond: number) {
    this.left = most;
  }

  has(amount: number, now: number): boolean {
    const elapsed = Math.max(0, now - this.lastTime);
    this.left = Math.min(this.most, this.left + elapsed * this.perMillisecond);
    this.lastTime = now;
    return this.left >= amount;
  }

  /** Says whether there was enough. If there was not, it takes nothing. */
  spend(amount: number, now: number): boolean {
    if (!this.has(amount, now)) return false;
    this.left -= amount;
    return true;
  }
}
