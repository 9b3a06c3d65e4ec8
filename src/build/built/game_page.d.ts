/** The page that plays a published game, with a gap for the game. Written by the build. */
export const GAME_PAGE: string;
