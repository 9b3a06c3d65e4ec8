import { type Layout, Wall } from "heirloom";
import { Coin } from "./coin.ts";
import { Hero } from "./hero.ts";

export const LAYOUTS: Layout[] = [
  {
    background: "meadow",
    sprites: [
      [Hero, 2, 5],
      [Coin, 5, 5],
      [Coin, 12, 2],
      [Coin, 12, 9],
      [Wall, 8, 4],
      [Wall, 8, 5],
      [Wall, 8, 6],
    ],
  },
];
