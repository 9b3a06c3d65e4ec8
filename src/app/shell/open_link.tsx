import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "./dialog.tsx";
import { Icon } from "./icon.tsx";
import { routeIn } from "./link_reach.ts";
import { navigate } from "./route.ts";

const TITLE = "Open a link";

/** Opens here a link that was made in another copy of Heirloom, whatever address that one had. */
export function OpenLinkButton(): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button
        type="button"
        class="quiet"
        aria-label={TITLE}
        title={TITLE}
        onClick={() => setAsking(true)}
      >
        <Icon name="link" />
      </button>
      {isAsking && <OpenLinkDialog onClose={() => setAsking(false)} />}
    </>
  );
}

function OpenLinkDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const [isWrong, setWrong] = useState(false);
  const open = (form: HTMLFormElement): void => {
    const route = routeIn(String(new FormData(form).get("link")));
    if (route === undefined) return setWrong(true);
    onClose();
    navigate(route);
  };
  return (
    <Dialog title={TITLE} onClose={onClose}>
      <p>Paste a link from anybody's Heirloom. It opens in this one.</p>
      <form
        class="row"
        onSubmit={(event) => {
          event.preventDefault();
          open(event.currentTarget);
        }}
      >
        <input
          class="grow"
          type="text"
          name="link"
          aria-label="The link"
          autocomplete="off"
          autofocus
          onInput={() => setWrong(false)}
        />
        <button type="submit" class="primary">Open</button>
      </form>
      {isWrong && (
        <p role="alert">
          That is not a link to Heirloom: it has no <code>#/</code> in it. Copy all of it.
        </p>
      )}
    </Dialog>
  );
}
