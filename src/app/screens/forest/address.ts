import { InputError } from "../../../core/input_error.ts";
import { pictureFromLines, writePicture } from "../../../formats/forest_picture.ts";
import { linesIn } from "../../../formats/lines.ts";
import { linkTo } from "../../shell/route.ts";
import { packForLink, unpackFromLink } from "../../../formats/links.ts";
import { readDabs, writeDabs } from "./painting.ts";
import { DIALS, numbersIn, SEED_DIAL, settingsOf, type Setup } from "./setup.ts";

const LINK_VERSION = 1;
/** Stands in the address for a picture that is too large for one. */
const HELD = "held";

let heldPicture: readonly string[] | undefined;
let lastSetup: Setup | undefined;

export function rememberSetup(setup: Setup): void {
  lastSetup = setup;
}

/** The address of the forest that was last on show, if somebody had painted it or opened a picture. */
export function addressOfOwnForest(): Promise<string> | undefined {
  const isOwn = lastSetup && (lastSetup.dabs.length > 0 || lastSetup.picture !== undefined);
  return isOwn ? addressFor(lastSetup!) : undefined;
}

/** A link that repeats the run anywhere. Throws an `InputError` if it would be too long. */
export async function linkFor(setup: Setup): Promise<string> {
  return addressWith(setup, setup.picture && await pack(writePicture(setup.picture)));
}

/** The same, except that a picture too large for a link is held in this tab. */
export function addressFor(setup: Setup): Promise<string> {
  return linkFor(setup).catch(() => {
    heldPicture = setup.picture;
    return addressWith(setup, setup.picture && HELD);
  });
}

/** The setup that an address names. Throws an `InputError` that says what is wrong with it. */
export async function setupIn(query: URLSearchParams): Promise<Setup> {
  const picture = await pictureIn(query.get("picture"));
  const unpainted = { numbers: numbersIn(query), picture, dabs: [] };
  settingsOf(unpainted);
  const paint = query.get("paint");
  const dabs = paint === null ? [] : readDabs(await unpack(paint));
  return { ...unpainted, dabs };
}

async function addressWith({ numbers, dabs }: Setup, picture?: string): Promise<string> {
  const unusual = DIALS.filter((dial) => dial === SEED_DIAL || numbers[dial.key] !== dial.usual);
  return linkTo("forest", {
    ...Object.fromEntries(unusual.map(({ key }) => [key, numbers[key]])),
    picture,
    paint: dabs.length > 0 ? await pack(writeDabs(dabs)) : undefined,
  });
}

async function pictureIn(packed: string | null): Promise<readonly string[] | undefined> {
  if (packed === null) return undefined;
  if (packed !== HELD) return pictureFromLines(linesIn(await unpack(packed)));
  if (heldPicture) return heldPicture;
  throw new InputError("That picture was too large to keep in the address. Open its file again.");
}

function pack(text: string): Promise<string> {
  return packForLink(text, LINK_VERSION);
}

async function unpack(packed: string): Promise<string> {
  return (await unpackFromLink(packed, LINK_VERSION)).text;
}
