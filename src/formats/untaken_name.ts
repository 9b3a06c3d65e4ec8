/** The name itself or, if that is taken, the first numbered form that is not, counting from 2. */
export function untakenName(
  name: string,
  isTaken: (name: string) => boolean,
  numbered: (number: number) => string = (number) => `${name} ${number}`,
): string {
  let free = name;
  for (let number = 2; isTaken(free); number++) free = numbered(number);
  return free;
}
