import type { ComponentType } from "preact";
import { type Role, ROLES } from "../../live/protocol/roles.ts";
import { live } from "./session.ts";

/** Connects this page to the class, in the role that the server gave it. Returns the bar to show. */
export async function startLiveClass(given: string): Promise<ComponentType> {
  const role: Role = ROLES.find((it) => it === given) ?? "student";
  live.role = role;
  if (role === "student") {
    const { attend, StudentBar } = await import("./student/attend.ts");
    live.student = attend();
    return StudentBar;
  }
  const { teach, TeacherBar } = await import("./teacher/teach.ts");
  live.teacher = await teach(role === "teacher");
  return TeacherBar;
}
