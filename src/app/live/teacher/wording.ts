export function studentCount(count: number): string {
  return count === 1 ? "1 student" : `${count} students`;
}

export const ROUND_TITLES = { 1: "First vote", 2: "Second vote" } as const;
