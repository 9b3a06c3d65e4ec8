import { type Fact, keyOf } from "../protocol/facts.ts";
import {
  MAX_HAND_IN_CHARACTERS_UNDER_WAY,
  MAX_TEACHER_MESSAGE_CHARACTERS,
} from "../protocol/limits.ts";
import {
  FROM_TEACHER,
  type FromTeacher,
  type IncomingHandIn,
  type Invitation,
  messageIn,
  type ToTeacher,
} from "../protocol/messages.ts";
import { Outbox } from "../protocol/outbox.ts";
import { Connection, type Line } from "./connection.ts";
import type { Room } from "./room.ts";

const BEATS_BEFORE_SENDING_AGAIN = 2;

type Message<Type> = Extract<FromTeacher, { type: Type }>;

/** A page that has shown a key. A second screen is one that cannot store. */
export class TeacherConnection extends Connection<ToTeacher> {
  readonly outbox = new Outbox<Fact>(() => BEATS_BEFORE_SENDING_AGAIN);
  isVisible = false;
  /** The length of each hand-in that this page has not answered yet. */
  private readonly handInsUnderWay = new Map<string, number>();
  private isAnswerDue = false;
  private invitation: Invitation | undefined;

  constructor(line: Line, readonly canStore: boolean, private readonly room: Room) {
    super(line);
  }

  protected override get sizeLimit(): number {
    return MAX_TEACHER_MESSAGE_CHARACTERS;
  }

  /** Another class has been opened. */
  startAfresh(): void {
    this.outbox.clear();
    this.isAnswerDue = true;
  }

  sendNews(): void {
    const facts = this.outbox.takeDue();
    if (facts.length === 0 && !this.isAnswerDue) return;
    this.isAnswerDue = false;
    const { current, keeper, now, surroundings } = this.room;
    const { identity } = current!;
    const invitation = this.invitation ??= surroundings.invitation();
    this.send({ type: "news", identity, invitation, facts, isKeeper: keeper === this, now });
  }

  /** The server holds no hand-in back. One that does not fit now is sent again by its student. */
  passOn(handIn: IncomingHandIn): void {
    const key = keyOf(handIn);
    const others = [...this.handInsUnderWay].filter(([other]) => other !== key);
    const length = others.reduce((sum, [, length]) => sum + length, handIn.text.length);
    if (length > MAX_HAND_IN_CHARACTERS_UNDER_WAY) return;
    this.handInsUnderWay.set(key, handIn.text.length);
    this.send(handIn);
  }

  protected override onMessage(text: string): void {
    const message = messageIn(text, FROM_TEACHER);
    if (message === undefined) return this.refuseInvalid();
    if (message.type === "facts") return this.takeFacts(message);
    const identity = this.room.current?.identity;
    if (identity === undefined) return;
    if (message.type === "hand-in answer") return this.takeAnswer(message);
    if (message.classId !== identity.id) return;
    if (message.type === "heard") this.noteHeard(message);
    else this.room.beginClass(identity);
  }

  protected override onClosed(): void {
    this.room.removeTeacher(this);
  }

  /** A page's first message holds all that it remembers, so no student meets half a class. */
  private takeFacts({ identity, facts, isVisible }: Message<"facts">): void {
    const { room } = this;
    if (this.canStore) room.resume(identity);
    if (room.current === undefined) return this.send({ type: "waiting" });
    if (identity?.id === room.current.identity.id) facts.forEach((fact) => room.take(fact));
    this.isVisible = isVisible;
    this.isAnswerDue = true;
    this.outbox.countBeat();
    room.addTeacher(this);
    room.sendSoon();
  }

  private noteHeard({ stamps, areStored }: Message<"heard">): void {
    const isProof = areStored && this.canStore;
    if (!isProof && this.room.keeper === this) return;
    for (const [key, stamp] of stamps) {
      this.outbox.confirm(key, stamp);
      if (isProof) this.room.noteStored(key, stamp);
    }
  }

  private takeAnswer({ student, name, task, stamp, problem }: Message<"hand-in answer">): void {
    const handIn = { type: "hand-in", student, name, task, stamp } as const;
    if (!this.canStore) return;
    this.handInsUnderWay.delete(keyOf(handIn));
    const key = keyOf({ type: "hand-in", task });
    this.room.members.get(student)?.send({ type: "receipt", key, stamp, problem });
    if (problem === undefined) this.room.take(handIn);
  }
}
