// Turns are clockwise, and counted in quarters of a circle.
export const RIGHT_TURN = 1;
export const ABOUT_TURN = 2;
export const LEFT_TURN = 3;
