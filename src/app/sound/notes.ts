/** One note of a sound effect. Times are in seconds and pitches in hertz. */
export interface Note {
  readonly wave: OscillatorType | "noise";
  /** It slides from the first pitch to the second. For noise they set a filter. */
  readonly pitch: readonly [number, number];
  readonly length: number;
  readonly volume: number;
  readonly delay: number;
}

export function slide(
  wave: Note["wave"],
  from: number,
  to: number,
  length: number,
  volume: number,
): Note {
  return { wave, pitch: [from, to], length, volume, delay: 0 };
}

export function melody(
  wave: Note["wave"],
  pitches: readonly number[],
  beat: number,
  volume: number,
): Note[] {
  return pitches.map((pitch, index) => ({
    ...slide(wave, pitch, pitch, beat * 2, volume),
    delay: index * beat,
  }));
}

/** Sound effects by name. */
export type Tunes = Readonly<Record<string, readonly Note[]>>;
