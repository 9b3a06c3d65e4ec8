/** A class that questions can use, and the words that go with it. */
export interface Kin {
  readonly name: string;
  readonly parent?: string;
  /** What its version of the family's `action` prints. */
  readonly says: string;
  /** What its version of the family's `query` returns. */
  readonly answers: string;
  /** A method that no other class of the family declares. */
  readonly skill: string;
}

export interface Family {
  /** The top class, its subclass, a subclass of that, and a second subclass of the top class. */
  readonly kin: readonly Kin[];
  /** A method that prints. */
  readonly action: string;
  /** A method that returns a string. */
  readonly query: string;
  /** Three fields that hold numbers. */
  readonly numbers: readonly string[];
  /** A method that adds to the first of those fields. */
  readonly grow: string;
  /** A class outside the hierarchy, which one of the family has as a field. */
  readonly part: string;
}

const PARENTS = [undefined, 0, 1, 0];

/** Each row is a class's name, what it says, what it answers, and its skill. */
function family(words: Omit<Family, "kin">, ...rows: string[][]): Family {
  const kin = rows.map(([name, says, answers, skill], at) => {
    const parentAt = PARENTS[at];
    const parent = parentAt === undefined ? undefined : rows[parentAt][0];
    return { name, parent, says, answers, skill };
  });
  return { ...words, kin };
}

export const FAMILIES: readonly Family[] = [
  family(
    {
      action: "speak",
      query: "food",
      numbers: ["age", "weight", "speed"],
      grow: "grow",
      part: "Collar",
    },
    ["Animal", "Hello", "food", "sleep"],
    ["Dog", "Woof", "meat", "fetch"],
    ["Puppy", "Yip", "milk", "play"],
    ["Cat", "Meow", "fish", "purr"],
  ),
  family(
    { action: "draw", query: "label", numbers: ["size", "x", "y"], grow: "enlarge", part: "Pen" },
    ["Shape", "outline", "shape", "move"],
    ["Rectangle", "four sides", "rectangle", "flip"],
    ["Square", "equal sides", "square", "tile"],
    ["Circle", "round", "circle", "roll"],
  ),
  family(
    {
      action: "report",
      query: "plan",
      numbers: ["balance", "limit", "fee"],
      grow: "deposit",
      part: "Card",
    },
    ["Account", "Open", "basic", "close"],
    ["Savings", "Saving", "silver", "addInterest"],
    ["Pension", "Locked", "gold", "retire"],
    ["Loan", "Owing", "credit", "repay"],
  ),
  family(
    {
      action: "signal",
      query: "fuel",
      numbers: ["speed", "seats", "price"],
      grow: "speedUp",
      part: "Wheel",
    },
    ["Vehicle", "Look out", "energy", "stop"],
    ["Car", "Beep", "petrol", "park"],
    ["Taxi", "Honk", "diesel", "pickUp"],
    ["Bicycle", "Ring", "muscle", "pedal"],
  ),
  family(
    {
      action: "act",
      query: "colour",
      numbers: ["energy", "steps", "age"],
      grow: "feed",
      part: "Nest",
    },
    ["Creature", "wait", "grey", "rest"],
    ["Red", "run", "red", "charge"],
    ["DarkRed", "jump", "dark red", "hide"],
    ["Blue", "turn", "blue", "swim"],
  ),
  family(
    {
      action: "work",
      query: "title",
      numbers: ["pay", "hours", "bonus"],
      grow: "raise",
      part: "Desk",
    },
    ["Employee", "Working", "staff", "signIn"],
    ["Teacher", "Teaching", "teacher", "mark"],
    ["Tutor", "Helping", "tutor", "advise"],
    ["Cook", "Cooking", "cook", "bake"],
  ),
  family(
    { action: "show", query: "text", numbers: ["n", "k", "v"], grow: "add", part: "E" },
    ["A", "A", "a", "f"],
    ["B", "B", "b", "g"],
    ["C", "C", "c", "h"],
    ["D", "D", "d", "j"],
  ),
];
