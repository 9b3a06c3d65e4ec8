/** The colour of every outline in the art, as Phaser takes it and as a canvas or SVG does. */
export const INK = 0x2b2238;
export const INK_CSS = `#${INK.toString(16)}`;
