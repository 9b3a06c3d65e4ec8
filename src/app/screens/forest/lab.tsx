import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { writePicture } from "../../../formats/forest_picture.ts";
import { recoverMissingPart } from "../../shell/missing_part.ts";
import { requireReadableSize } from "../../../formats/lines.ts";
import type { RunSpec } from "../../../runs/run_spec.ts";
import { bytesOf, chooseFile, copyLink, download } from "../../shell/files.ts";
import { Icon } from "../../shell/icon.tsx";
import { complain, notify } from "../../shell/notices.tsx";
import { useFileDrop } from "../../shell/use_file_drop.ts";
import { usePlayback } from "../../world/use_playback.ts";
import { useScene, WorldView } from "../../world/world_view.tsx";
import { linkFor } from "./address.ts";
import { Brushes } from "./brushes.tsx";
import { face } from "./face.ts";
import { dabsIn, historyOf } from "./painting.ts";
import { Population } from "./population.tsx";
import { SettingsForm, type SettingsHandle } from "./settings_form.tsx";
import { dabsWithin, readingOf, SEED_DIAL, settingsOf, type Setup, sizeOf } from "./setup.ts";
import { useAddress } from "./use_address.ts";

const NO_LINK_WITH_CALLS =
  "A link cannot hold a method that was called by hand, so it would show another run. Press Restart to take the call back.";

/**
 * The forest, with everything that is needed to experiment on it. A change takes effect at once, so
 * that the click that ends some typing acts on the new run, and the address follows.
 */
export function Lab({ addressed }: { addressed: Setup }): JSX.Element {
  const [changed, setChanged] = useState<{ readonly from: Setup; readonly to: Setup }>();
  const setup = changed?.from === addressed ? changed.to : addressed;
  const writeAddress = useAddress(addressed);
  const form = useRef<SettingsHandle>(null);
  const spec = useMemo((): RunSpec => ({
    world: "forest",
    seed: readingOf(SEED_DIAL, setup),
    settings: settingsOf(setup),
    history: historyOf(dabsWithin(setup)),
    keepsLaterCommands: true,
  }), [setup]);
  const playback = usePlayback(face, spec);
  const scene = useScene(face, playback);
  const currentSetup = (): Setup => {
    if (playback.report === undefined) return setup;
    const within = new Set(dabsWithin(setup));
    const dabs = [...dabsIn(playback.history), ...setup.dabs.filter((dab) => !within.has(dab))];
    return { ...setup, dabs: dabs.sort((a, b) => a.tick - b.tick) };
  };
  const change = (changes: Partial<Setup>): void => {
    const to = { ...currentSetup(), ...changes };
    setChanged({ from: addressed, to });
    writeAddress(to, true);
  };
  const hasCalls = (): boolean => playback.history.some(({ command }) => command.type === "call");
  const share = (): void => {
    const mistake = form.current?.mistake;
    if (mistake) notify(`There is no link yet. ${mistake}`);
    else if (hasCalls()) notify(NO_LINK_WITH_CALLS);
    else linkFor(currentSetup()).then(copyLink, complain);
  };
  const open = async (file: File | undefined): Promise<void> => {
    if (file === undefined) return;
    try {
      requireReadableSize(file.size);
      const { readPicture } = await import("../../../formats/text.ts").catch(recoverMissingPart);
      change({ picture: readPicture(await bytesOf(file)), dabs: [] });
    } catch (error) {
      notify(`“${file.name}” was not opened. ${(error as Error).message}`);
    }
  };
  const save = (): void =>
    download(
      `forest-turn-${playback.tick}.txt`,
      writePicture(playback.frame?.status.picture ?? []),
    );
  useFileDrop(open);
  // What is painted goes into the address, so that a reload keeps it.
  useLayoutEffect(() =>
    playback.onReport(({ historyChange, jumped }) => {
      if (historyChange && !jumped) writeAddress(currentSetup(), false);
    }), [playback]);
  const side = (
    <>
      <Population playback={playback} currentSetup={currentSetup} />
      <Brushes playback={playback} scene={scene} size={sizeOf(setup)} />
      <div class="card row">
        <button type="button" onClick={share}>
          <Icon name="link" />Link
        </button>
        <button
          type="button"
          title="Open a picture"
          onClick={() => chooseFile(".txt,.csv").then(open)}
        >
          <Icon name="open" />Open
        </button>
        <button type="button" title="Download this turn's picture" onClick={save}>
          <Icon name="download" />Download
        </button>
      </div>
      <SettingsForm setup={setup} onChange={change} handle={form} />
    </>
  );
  // The usual restart would drop what was painted too. Calls made by hand are dropped.
  const rewind = (): void => {
    const { history, tick } = playback;
    const painting = history.filter(({ command }) => command.type !== "call");
    if (!hasCalls() && !playback.failure?.isFatal) return void playback.seek(0);
    void playback.restart(painting);
    if (painting.length === history.length) return;
    notify("Restarted, without the methods that you called by hand.", {
      undo: () => void playback.restart(history).then(() => playback.seek(tick)),
    });
  };
  return (
    <WorldView
      face={face}
      playback={playback}
      scene={scene}
      side={side}
      onRestart={rewind}
      picksOnClick
    />
  );
}
