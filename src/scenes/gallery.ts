// Importing this file makes the gallery's pictures available. A first world does without them.
import { BACKGROUNDS, GALLERY } from "built:gallery";
import { addDrawings } from "./art.ts";

addDrawings({ ...GALLERY, ...BACKGROUNDS });

export { BACKGROUNDS, GALLERY };
