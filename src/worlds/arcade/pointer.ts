/**
 * The mouse or a finger, as a game sees it in one tick. Its place is in the game's squares.
 * @background
 */
export class Pointer {
  isDown = false;
  /** True for one tick each time that it goes down. */
  wasClicked = false;

  constructor(public x: number, public y: number) {}
}
