import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { readPicture, writePicture } from "../../formats/forest_picture.ts";
import { requireReadableSize } from "../../formats/lines.ts";
import type { RunSpec } from "../../runs/run_spec.ts";
import { bytesOf, chooseFile, copyLink, download } from "../shell/files.ts";
import { Icon } from "../shell/icon.tsx";
import { complain, notify } from "../shell/notices.tsx";
import { navigate } from "../shell/route.ts";
import { useFileDrop } from "../shell/use_file_drop.ts";
import { usePlayer } from "../world/use_player.ts";
import { useScene, WorldView } from "../world/world_view.tsx";
import { addressFor, linkFor } from "./address.ts";
import { Brushes } from "./brushes.tsx";
import { face } from "./face.ts";
import { dabsIn, historyOf } from "./painting.ts";
import { Population } from "./population.tsx";
import { SettingsForm } from "./settings_form.tsx";
import { readingOf, SEED_DIAL, settingsOf, type Setup, sizeOf } from "./setup.ts";

/** Browsers refuse to change the address very often, so it waits for the brush to rest. */
const ADDRESS_DELAY_MILLISECONDS = 200;

/** The forest, with everything that is needed to experiment on it. */
export function Lab({ setup }: { setup: Setup }): JSX.Element {
  const spec = useMemo((): RunSpec => ({
    world: "forest",
    seed: readingOf(SEED_DIAL, setup),
    settings: settingsOf(setup),
    history: historyOf(setup.dabs),
  }), [setup]);
  const player = usePlayer(face, spec);
  const scene = useScene(face, player);
  const currentSetup = (): Setup =>
    player.report ? { ...setup, dabs: dabsIn(player.history) } : setup;
  const change = (changes: Partial<Setup>): Promise<void> =>
    addressFor({ ...currentSetup(), ...changes }).then(navigate, complain);
  const open = async (file: File | undefined): Promise<void> => {
    if (file === undefined) return;
    try {
      requireReadableSize(file.size);
      await change({ picture: readPicture(await bytesOf(file)), dabs: [] });
    } catch (error) {
      notify(`“${file.name}” was not opened. ${(error as Error).message}`);
    }
  };
  const save = (): void =>
    download(`forest-turn-${player.tick}.txt`, writePicture(player.frame?.status.picture ?? []));
  useFileDrop(open);
  useLayoutEffect(() => {
    // What is painted goes into the address, so that a reload keeps it.
    let timer: ReturnType<typeof setTimeout> | undefined;
    let address = location.hash;
    const update = (): Promise<void> =>
      addressFor(currentSetup()).then((painted) => {
        if (location.hash === address) history.replaceState(null, "", address = painted);
      }, complain);
    return player.onReport((report) => {
      if (report.history === undefined || report.jumped) return;
      clearTimeout(timer);
      timer = setTimeout(update, ADDRESS_DELAY_MILLISECONDS);
    });
  }, [player]);
  const side = (
    <>
      <Population player={player} currentSetup={currentSetup} />
      <Brushes player={player} scene={scene} size={sizeOf(setup)} />
      <SettingsForm setup={setup} onChange={change} />
      <div class="card row">
        <button type="button" onClick={() => linkFor(currentSetup()).then(copyLink, complain)}>
          <Icon name="link" />Link
        </button>
        <button
          type="button"
          title="Open a picture"
          onClick={() => chooseFile(".txt,.csv").then(open)}
        >
          <Icon name="open" />Open
        </button>
        <button type="button" title="Save this turn's picture" onClick={save}>
          <Icon name="download" />Save
        </button>
      </div>
    </>
  );
  // Going back to turn 0 keeps what was painted, where the usual restart would drop it.
  const rewind = (): void => void (player.failure?.isFatal ? player.restart() : player.seek(0));
  return (
    <WorldView
      face={face}
      player={player}
      scene={scene}
      side={side}
      onRestart={rewind}
      picksOnClick
    />
  );
}
