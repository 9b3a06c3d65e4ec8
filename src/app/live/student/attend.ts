import { computed, effect, untracked } from "@preact/signals";
import { StudentLink } from "../../../live/links/student_link.ts";
import { CLASS_PATHS } from "../../../live/protocol/roles.ts";
import { currentPath, linkTo, navigate } from "../../shell/route.ts";
import { keepConnected } from "../socket.ts";
import { fetchWholeAppOnceConnected } from "../whole_app.ts";
import { followTeacher } from "./following.ts";
import { handInNews } from "./hand_in_button.tsx";
import { keepSeatStored, storedSeat, ticketOf } from "./stored_seat.ts";

export { StudentBar } from "./student_bar.tsx";

/** A held arrow key changes the step many times a second. The teacher hears of the last. */
const SETTLE_MILLISECONDS = 300;

/** Makes this page a student's. It connects only while they are in a class, or are asking to join. */
export function attend(): StudentLink {
  const link = new StudentLink(storedSeat(), Date.now);
  keepSeatStored(link);
  const ticket = computed(() => link.wantsToConnect && ticketOf(link.seat));
  effect(() =>
    ticket.value ? untracked(() => keepConnected(link, CLASS_PATHS.studentSocket)) : undefined
  );
  if (currentPath() === "" && link.view === undefined) navigate(linkTo("class"), { replace: true });
  reportStatus(link);
  followTeacher(link);
  addEventListener("beforeunload", (event) => {
    if (handInNews(link)?.isSettled === false) event.preventDefault();
  });
  fetchWholeAppOnceConnected(link);
  return link;
}

function reportStatus(link: StudentLink): void {
  link.moveTo(currentPath());
  addEventListener("hashchange", () => link.moveTo(currentPath()));
  effect(() => {
    void link.statusStamp;
    const settling = setTimeout(() => link.sendStatus(), SETTLE_MILLISECONDS);
    return () => clearTimeout(settling);
  });
}
