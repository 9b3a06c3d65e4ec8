/**
 * A whole number as people read it, such as `20,000`. The first call of `toLocaleString` would hold
 * up a page while the browser loads its tables of languages.
 */
export function withCommas(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
