import type { Note, Tunes } from "./notes.ts";

/** Twenty shots in one moment should sound like one. In seconds. */
const SHORTEST_REPEAT = 0.07;
const SILENCE = 0.001;
const LOUDNESS = 0.6;

/** Synthesizes a game's sound effects. There are no recordings. */
export class Speaker {
  isMuted = false;
  private context: AudioContext | undefined;
  private noise: AudioBuffer | undefined;
  private readonly lastPlayed = new Map<string, number>();

  constructor(private readonly tunes: Tunes) {}

  /** Plays the tune of that name, if there is one. */
  play(name: string): void {
    // Browsers refuse sound until the page has been clicked or typed in.
    if (this.isMuted || !Object.hasOwn(this.tunes, name)) return;
    if (navigator.userActivation?.hasBeenActive === false) return;
    const context = this.context ??= new AudioContext();
    if (context.state === "suspended") void context.resume();
    if (context.currentTime - (this.lastPlayed.get(name) ?? -Infinity) < SHORTEST_REPEAT) return;
    this.lastPlayed.set(name, context.currentTime);
    for (const note of this.tunes[name]) this.sound(note, context);
  }

  close(): void {
    void this.context?.close();
    this.context = undefined;
    this.lastPlayed.clear();
  }

  private sound({ wave, pitch, length, volume, delay }: Note, context: AudioContext): void {
    const start = context.currentTime + delay;
    const end = start + length;
    const source = wave === "noise"
      ? new AudioBufferSourceNode(context, { buffer: this.noise ??= noiseFor(context) })
      : new OscillatorNode(context, { type: wave });
    const filter = new BiquadFilterNode(context, {
      type: wave === "noise" ? "lowpass" : "allpass",
    });
    const { frequency } = source instanceof OscillatorNode ? source : filter;
    frequency.setValueAtTime(pitch[0], start).exponentialRampToValueAtTime(pitch[1], end);
    const fader = new GainNode(context);
    fader.gain.setValueAtTime(volume * LOUDNESS, start).exponentialRampToValueAtTime(SILENCE, end);
    source.connect(filter).connect(fader).connect(context.destination);
    source.start(start);
    source.stop(end);
  }
}

/** One second of hiss. */
function noiseFor(context: AudioContext): AudioBuffer {
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ length: sampleRate, sampleRate });
  buffer.copyToChannel(Float32Array.from({ length: sampleRate }, () => Math.random() * 2 - 1), 0);
  return buffer;
}
