/** When several fixtures share a tile, a walker meets those of the lowest step first. */
export const STEPS = { fence: 1, pool: 2, sign: 3, pad: 4, tree: 5, pile: 6, last: 7 } as const;
