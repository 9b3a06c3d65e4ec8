import { studentIdOf } from "../protocol/codes.ts";
import {
  CHARACTERS_PER_MESSAGE,
  MAX_CONNECTIONS_OF_A_STUDENT,
  MAX_HELLO_CHARACTERS,
  MAX_STUDENT_MESSAGE_CHARACTERS,
  MESSAGES_A_SECOND,
  MESSAGES_IN_A_BURST,
} from "../protocol/limits.ts";
import { FROM_STUDENT, type Hello, messageIn, type ToStudent } from "../protocol/messages.ts";
import { RateLimit } from "./rate_limit.ts";
import { Connection, type Line } from "./connection.ts";
import { Member } from "./member.ts";
import type { Room } from "./room.ts";

const SECOND = 1_000;

/** A page with no key. Until its hello is accepted, it can do nothing and is told nothing. */
export class StudentConnection extends Connection<ToStudent> {
  private member: Member | undefined;
  private readonly rateLimit = new RateLimit(MESSAGES_IN_A_BURST, MESSAGES_A_SECOND / SECOND);

  constructor(line: Line, private readonly address: string, private readonly room: Room) {
    super(line);
  }

  get hasJoined(): boolean {
    return this.member !== undefined;
  }

  protected override get sizeLimit(): number {
    return this.hasJoined ? MAX_STUDENT_MESSAGE_CHARACTERS : MAX_HELLO_CHARACTERS;
  }

  protected override onMessage(text: string): void {
    const rateLimit = this.member?.rateLimit ?? this.rateLimit;
    if (!rateLimit.spend(1 + text.length / CHARACTERS_PER_MESSAGE, this.room.now)) {
      return this.refuse("This page sent too many messages. It will connect again in a moment.");
    }
    const message = messageIn(text, FROM_STUDENT);
    if (message === undefined) this.refuseInvalid();
    else if (this.member) this.member.hear(message);
    else if (message.type === "hello") this.join(message);
  }

  protected override onClosed(): void {
    this.member?.disconnect(this);
  }

  private join(hello: Hello): void {
    const { room, address } = this;
    const { current, members } = room;
    if (current === undefined) return this.send({ type: "waiting" });
    const student = studentIdOf(hello.secret, current.identity.id);
    const obstacle = room.door.obstacleTo({ hello, student, address }, current, room.now);
    if (obstacle) return this.refuse(obstacle, { isFinal: true });
    // The limit stays with the student, so that connecting again does not renew it.
    const member = members.get(student) ?? new Member(student, this.rateLimit, current, room);
    if (member.connections.size >= MAX_CONNECTIONS_OF_A_STUDENT) {
      return this.refuse("You have this class open in too many tabs. Close some of them.");
    }
    member.enrol(hello);
    members.set(student, member);
    this.member = member;
    member.connect(this);
    member.sendView();
  }
}
