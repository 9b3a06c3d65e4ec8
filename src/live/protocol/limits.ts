import { MAX_SUBMISSION_BYTES } from "../../formats/hand_in.ts";

export const MAX_STUDENTS = 400;
export const MAX_STUDENT_CONNECTIONS = 1_200;
export const MAX_CONNECTIONS_OF_A_STUDENT = 5;
/** From one network address. */
export const MAX_WRONG_CODES_A_MINUTE = 20;
/** After a restart, an older class is not carried on. */
export const MAX_CLASS_HOURS = 12;

export const MESSAGES_A_SECOND = 5;
export const MESSAGES_IN_A_BURST = 100;
/** A long message counts as one more message for each so many characters. */
export const CHARACTERS_PER_MESSAGE = 200_000;

export const MAX_HELLO_CHARACTERS = 1_000;
/** A hand-in is JSON inside JSON, which can double its length. */
export const MAX_STUDENT_MESSAGE_CHARACTERS = 2 * MAX_SUBMISSION_BYTES + MAX_HELLO_CHARACTERS;
export const MAX_TEACHER_MESSAGE_CHARACTERS = 32_000_000;
/** How much of the hand-ins may be on its way to the teacher's page at once. */
export const MAX_HAND_IN_CHARACTERS_UNDER_WAY = 16_000_000;
export const MAX_ANSWER_CHARACTERS = 4_000;
export const MAX_SENT_CODE_CHARACTERS = 50_000;
/** For a title, a path or the ID of a poll. */
export const MAX_LABEL_CHARACTERS = 300;
export const MAX_CHECKS_REPORTED = 10;
export const MAX_HANDS = 999;

/** A page sends a message at least this often, and sends again whatever is not confirmed. */
export const BEAT_MILLISECONDS = 3_000;
/** A student's connection that has not joined by then is closed. A page that is waiting connects again. */
export const MAX_JOINING_MILLISECONDS = 10_000;
