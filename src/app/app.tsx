import type { ComponentType, JSX } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { pictureUrl } from "../scenes/art.ts";
import { live } from "./live/session.ts";
import { Icon } from "./shell/icon.tsx";
import { Notices } from "./shell/notices.tsx";
import { OpenLinkButton } from "./shell/open_link.tsx";
import { Problem } from "./shell/problem.tsx";
import { linkTo, type Route, useRoute } from "./shell/route.ts";
import { Navigation } from "./navigation.tsx";
import { SCREENS } from "./routes.ts";
import { manualPageFor } from "./site_map.ts";
import { switchTheme, themeSlot } from "./storage/theme.ts";
import { useLoaded } from "./shell/use_loaded.ts";
import { Warnings } from "./shell/warnings.tsx";
import { store } from "./storage/browser_store.ts";
import { SaveButton } from "./screens/work/save_button.tsx";

/** The bar at the top, and whichever screen the address names. */
export function App({ ClassBar }: { ClassBar?: ComponentType }): JSX.Element {
  const route = useRoute();
  const [name = ""] = route.parts;
  const theme = themeSlot.value;
  const main = useRef<HTMLElement>(null);
  const isFirstScreen = useRef(true);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  useLayoutEffect(() => {
    document.title = `${SCREENS.get(name)?.title ?? "Not found"} · Heirloom`;
    // Otherwise the keyboard would stay on the link that was clicked, and Space would not play.
    if (!isFirstScreen.current) main.current?.focus({ preventScroll: true });
    isFirstScreen.current = false;
  }, [name]);
  return (
    <>
      <header class="top-bar">
        <button type="button" class="skip" onClick={() => main.current?.focus()}>
          Skip to the page
        </button>
        <a class="brand" href={linkTo("")}>
          <img src={pictureUrl("logo")} alt="" />Heirloom
        </a>
        {/* A live class is listed under Teach, which is no place for its students. */}
        <Navigation path={live.student && name === "class" ? "" : route.parts.join("/")} />
        <SaveButton />
        <a class="button quiet" href={linkTo("work")} aria-label="My work" title="My work">
          <Icon name="box" />
        </a>
        <OpenLinkButton />
        <a
          class="button quiet"
          href={linkTo(`manual/${manualPageFor(route.parts.join("/"))}`)}
          aria-label="Manual"
          title="The manual for this screen"
        >
          <Icon name="help" />
        </a>
        <button
          type="button"
          class="quiet"
          aria-label="Switch between light and dark"
          title="Light or dark"
          onClick={switchTheme}
        >
          <Icon name="theme" />
        </button>
      </header>
      {ClassBar && <ClassBar />}
      <Warnings />
      <main ref={main} tabIndex={-1}>
        <CurrentScreen key={`${name} ${store.era}`} name={name} route={route} />
      </main>
      <Notices />
    </>
  );
}

function CurrentScreen({ name, route }: { name: string; route: Route }): JSX.Element {
  const [error, retry] = useErrorBoundary((caught) => console.error(caught));
  useLayoutEffect(() => error && retry(), [route]);
  if (error) {
    return (
      <Problem title="This screen could not be shown">{String(error.message ?? error)}</Problem>
    );
  }
  if (!SCREENS.has(name)) {
    return <Problem title="There is no such page">Nothing here is called “{name}”.</Problem>;
  }
  return <LoadedScreen name={name} route={route} />;
}

function LoadedScreen({ name, route }: { name: string; route: Route }): JSX.Element | null {
  const loaded = useLoaded(SCREENS.get(name)!.load, name);
  return loaded ? <loaded.Screen route={route} /> : null;
}
