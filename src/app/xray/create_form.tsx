import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Playback } from "../../runs/playback.ts";
import type { WorldScene } from "../../scenes/world_scene.ts";
import type { ClassInfo } from "../../xray/source_index.ts";
import { Icon } from "../shell/icon.tsx";
import { useSceneEvents } from "../world/use_scene_events.ts";

/** Makes an object of any class, at the place that was last clicked. */
export function CreateForm(
  { playback, scene, classes }: {
    playback: Playback;
    scene: WorldScene;
    classes: readonly ClassInfo[];
  },
): JSX.Element {
  const kinds = playback.opening?.kinds ?? [];
  const [kind, setKind] = useState(kinds[0]);
  const [place, setPlace] = useState({ x: 0, y: 0 });
  useSceneEvents(scene, {
    click: (point, event) => {
      event.preventDefault();
      setPlace(scene.toWorld(point));
    },
  });
  const create = (event: SubmitEvent): void => {
    event.preventDefault();
    playback.pause();
    void playback.command({ type: "create", kind, ...place });
  };
  return (
    <form class="card stack" onSubmit={create}>
      <h3>Make an object</h3>
      <p class="faint">Click the scene to choose its place. Then watch its constructors run.</p>
      <div class="row">
        <select
          aria-label="Class"
          value={kind}
          onChange={(event) => setKind(event.currentTarget.value)}
        >
          {classes.map(({ name, isAbstract }) => (
            <option key={name} value={name} disabled={!kinds.includes(name)}>
              {name}
              {isAbstract && " (abstract)"}
            </option>
          ))}
        </select>
        {(["x", "y"] as const).map((axis) => (
          <label key={axis} class="row">
            {axis}
            <input
              class="xray-number"
              type="number"
              required
              value={place[axis]}
              onChange={(event) =>
                setPlace({ ...place, [axis]: event.currentTarget.valueAsNumber })}
            />
          </label>
        ))}
        <button type="submit">
          <Icon name="plus" />new {kind}()
        </button>
      </div>
    </form>
  );
}
