import type { StudentLink } from "../../live/links/student_link.ts";
import type { TeacherLink } from "../../live/links/teacher_link.ts";
import type { Role } from "../../live/protocol/roles.ts";

/** This page's part in a live class. It is set before the first screen is drawn, and is empty with no class server. */
export const live: { role?: Role; teacher?: TeacherLink; student?: StudentLink } = {};
