import { effect, untracked } from "@preact/signals";
import { type Archive, type StoredClass, TeacherLink } from "../../../live/links/teacher_link.ts";
import { CLASS_PATHS } from "../../../live/protocol/roles.ts";
import { isSafelyStored, loadLargeEntries, store } from "../../storage/browser_store.ts";
import { teacherToolsSlot } from "../../storage/teacher_tools.ts";
import { keepConnected } from "../socket.ts";
import { fetchWholeAppOnceConnected } from "../whole_app.ts";
import { isDeleted, noteDeleted } from "./deleted_classes.ts";
import { lastClass, noteRunning } from "./last_class.ts";
import { addToClass, slotOfClass, storedClasses } from "./stored_classes.ts";

export { TeacherBar } from "./teacher_bar.tsx";

/** Makes this page one of the teacher's. Only those on the teacher's own computer store the class. */
export async function teach(canStore: boolean): Promise<TeacherLink> {
  const link = new TeacherLink(canStore ? await openArchive() : undefined, Date.now);
  const noteVisibility = (): void => {
    link.isVisible = !document.hidden;
    link.beat();
  };
  noteVisibility();
  document.addEventListener("visibilitychange", noteVisibility);
  keepConnected(link, CLASS_PATHS.teacherSocket);
  fetchWholeAppOnceConnected(link);
  if (canStore) {
    teacherToolsSlot.set(true);
    followDeletions(link);
  }
  return link;
}

/** The link has a copy of the class, and would otherwise go on showing it. */
function followDeletions(link: TeacherLink): void {
  store.onCleared(() => {
    if (link.identity) noteDeleted([link.identity]);
    link.beat();
  });
  effect(() => {
    void store.names;
    untracked(() => link.dropDeletedClass());
  });
}

async function openArchive(): Promise<Archive> {
  // This is loaded now, because the server may be gone by the time that a hand-in is stored.
  const [{ storeHandIn }] = await Promise.all([
    import("../../screens/marking/live_hand_ins.ts"),
    loadLargeEntries(),
  ]);
  return { latest: latestClass, isDeleted, store: storeClass, storeHandIn };
}

function latestClass(): StoredClass | undefined {
  const last = lastClass();
  const stored = last && untracked(() => slotOfClass(last.id).value);
  return stored && !isDeleted(stored.identity) ? stored : undefined;
}

async function storeClass(stored: StoredClass): Promise<boolean> {
  const slot = slotOfClass(stored.identity.id);
  if (slot.value === null) forgetClassesWithNoVotes(stored);
  addToClass(stored);
  noteRunning(stored.identity);
  return await isSafelyStored(slot.format.name) && !isDeleted(stored.identity);
}

/** Such a class has nothing for "What to teach again", so there is no reason to keep its names. */
function forgetClassesWithNoVotes(current: StoredClass): void {
  const hasVotes = ({ facts }: StoredClass): boolean =>
    facts.some(({ type }) => type === "vote" || type === "hands");
  for (const earlier of storedClasses()) {
    if (hasVotes(earlier) || earlier.identity.began >= current.identity.began) continue;
    const slot = slotOfClass(earlier.identity.id);
    // Another tab may have stored votes of which this one has not heard.
    slot.update((latest) => latest && hasVotes(latest) ? latest : null);
    store.eraseCopies((name) => name === slot.format.name);
  }
}
