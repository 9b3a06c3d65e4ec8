import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { SOUNDS, TUNES } from "../../../arcade/tunes.ts";
import { Icon } from "../../../shell/icon.tsx";
import { Speaker } from "../../../sound/speaker.ts";

/** A button to hear each sound that a sprite can play, and the code that plays it. */
export function SoundList(): JSX.Element {
  const speaker = useMemo(() => new Speaker(TUNES), []);
  const [heard, setHeard] = useState(SOUNDS[0]);
  useLayoutEffect(() => () => speaker.close(), []);
  const play = (sound: string): void => {
    speaker.play(sound);
    setHeard(sound);
  };
  return (
    <section class="stack">
      <h2>Sounds</h2>
      <div class="row">
        {SOUNDS.map((sound) => (
          <button key={sound} type="button" onClick={() => play(sound)}>
            <Icon name="play" />
            {sound}
          </button>
        ))}
      </div>
      <p class="faint">
        In a <code>Sprite</code>, write <code>this.play("{heard}");</code>
      </p>
    </section>
  );
}
