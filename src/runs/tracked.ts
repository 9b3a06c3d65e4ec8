import { type Signal, signal } from "@preact/signals";

/**
 * Keeps an `accessor` field in a signal, so that a component or effect that reads it runs again
 * when it changes.
 */
export function tracked<This, Value>(
  field: ClassAccessorDecoratorTarget<This, Value>,
  _context: ClassAccessorDecoratorContext<This, Value>,
): ClassAccessorDecoratorResult<This, Value> {
  const signalOf = (owner: This): Signal<Value> => field.get.call(owner) as Signal<Value>;
  return {
    init: (value) => signal(value) as Value,
    get(): Value {
      return signalOf(this).value;
    },
    set(value): void {
      signalOf(this).value = value;
    },
  };
}
