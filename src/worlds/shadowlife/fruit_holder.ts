/** Anything that a walker can take fruit from. Trees and piles share this, but no code. */
export interface FruitHolder {
  readonly hasFruit: boolean;

  /** Parts with one fruit. Call it only while `hasFruit` is true. */
  giveFruit(): void;

  /** Starts it off with so much fruit, in place of its usual amount. */
  stock(fruit: number): void;
}
