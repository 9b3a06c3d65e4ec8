/** The page that plays a published game, with a gap for the game. Written by the build. */
export const PLAYER_PAGE: string;
