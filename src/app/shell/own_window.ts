import { notify } from "./notices.tsx";

const WINDOW_FEATURES = "popup,width=1100,height=720";

/** Opens a link in a window for the teacher's own screen. Null if the browser blocks it. */
export function openOwnWindow(link: string, name: "notes" | "room"): Window | null {
  const opened = open(link, `heirloom-${name}`, WINDOW_FEATURES);
  if (opened === null) {
    notify(`The browser blocked the ${name} window. Allow pop-ups for this page, then try again.`);
  }
  return opened;
}
