import { Wall } from "heirloom";

export class Ground extends Wall {}
