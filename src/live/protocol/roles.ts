/** A second screen sees the room and can manage it, but it stores nothing and does not present. */
export const ROLES = ["teacher", "second screen", "student"] as const;
export type Role = typeof ROLES[number];

/** The paths that the class server adds to the site. */
export const CLASS_PATHS = {
  /** Takes a key, and gives the browser a cookie. */
  enter: "class/enter",
  teacherSocket: "class/teacher",
  studentSocket: "class/student",
  /** Lists the files of the app, so that a page can fetch them before it needs them. */
  parts: "class/parts.json",
} as const;
