import { useLayoutEffect, useState } from "preact/hooks";

/** The address after `#`: `#/lessons/03-overriding/2?x=1` has three parts and a query. */
export interface Route {
  readonly parts: readonly string[];
  readonly query: URLSearchParams;
}

export interface ScreenProps {
  readonly route: Route;
}

function currentRoute(): Route {
  const [path, ...query] = location.hash.replace(/^#\/?/, "").split("?");
  return {
    parts: path.split("/").filter(Boolean).map(readable),
    query: new URLSearchParams(query.join("?")),
  };
}

/** A browser spells letters outside ASCII with `%`. Those in ASCII are left as they were given. */
function readable(part: string): string {
  try {
    return part.replace(/(%[89a-f][\da-f])+/gi, decodeURIComponent);
  } catch {
    return part;
  }
}

/** The address without its query, such as `lessons/03-overriding/2`. */
export function currentPath(): string {
  return currentRoute().parts.join("/");
}

/** The `href` of a path such as `forest`. Query entries that are undefined are left out. */
export function linkTo(
  path: string,
  query: Record<string, string | number | undefined> = {},
): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const text = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return `#/${path}${text && `?${text}`}`;
}

/** Goes to a link. With `replace`, Back will skip the address that it leaves. */
export function navigate(link: string, { replace = false } = {}): void {
  if (replace) location.replace(link);
  else location.hash = link;
}

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useLayoutEffect(() => {
    const follow = (): void => setRoute(currentRoute());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}
