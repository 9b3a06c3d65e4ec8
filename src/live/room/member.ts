import type { FromStudent, Hello, ToStudent, Vote } from "../protocol/messages.ts";
import { type FactOf, keyOf } from "../protocol/facts.ts";
import type { StudentStatus } from "../protocol/fields.ts";
import { openRoundAt } from "../protocol/poll.ts";
import type { RateLimit } from "./rate_limit.ts";
import type { Connection } from "./connection.ts";
import type { LiveClass } from "./live_class.ts";
import type { Room } from "./room.ts";

const TOO_LATE = "The vote had closed, so that answer was not counted.";

/** A student who has joined, with all the tabs that they have open. They act only as themselves. */
export class Member {
  readonly connections = new Set<Connection<ToStudent>>();
  private status: StudentStatus | undefined;
  private statusStamp = -1;
  private clockGap = 0;
  private viewsSent = 0;

  constructor(
    private readonly id: string,
    readonly rateLimit: RateLimit,
    private readonly liveClass: LiveClass,
    private readonly room: Room,
  ) {}

  /** One browser is one student, whatever names it joins with. So it never has two votes. */
  enrol({ name, classId }: Hello): void {
    const { id: student, liveClass: { record }, room } = this;
    const known = record.find("student", { student });
    const isRenamed = classId === undefined && name !== known?.name;
    if (!known || known.hasLeft || isRenamed) room.state({ type: "student", student, name });
    if (record.isRemoved(student)) room.state({ type: "removal", student, isRemoved: false });
  }

  connect(connection: Connection<ToStudent>): void {
    this.connections.add(connection);
    this.reportPresence();
  }

  disconnect(connection: Connection<ToStudent>): void {
    this.connections.delete(connection);
    // The status may have been that tab's. The next one from any other tab takes its place.
    this.statusStamp = -1;
    this.reportPresence();
  }

  hear(message: FromStudent): void {
    const { id: student, room } = this;
    switch (message.type) {
      case "hello":
        return this.sendView();
      case "status":
        if (message.stamp > this.statusStamp) {
          this.status = message.status;
          this.statusStamp = message.stamp;
          this.clockGap = room.now - message.now;
          this.reportPresence();
        }
        return this.sendView();
      case "leave":
        return room.state({ type: "student", student, name: this.name, hasLeft: true });
      case "vote":
        return this.vote(message);
      case "hand-in":
        // Without a keeper it is dropped, and the student's page sends it again later.
        return room.keeper?.passOn({ ...message, student, name: this.name });
      case "sent code":
        room.take({ ...message, student, name: this.name });
        return this.send({ type: "receipt", key: keyOf(message), stamp: message.stamp });
    }
  }

  send(message: ToStudent): void {
    for (const connection of this.connections) connection.send(message);
  }

  sendView(): void {
    if (this.connections.size === 0) return;
    const view = this.liveClass.viewFor(this.id, this.room.keeper !== undefined);
    this.send({ type: "view", number: ++this.viewsSent, view });
  }

  confirmVote({ type, poll, round, stamp }: FactOf<"vote">): void {
    this.sendView();
    this.send({ type: "receipt", key: keyOf({ type, poll, round }), stamp });
  }

  dismiss(reason: string): void {
    for (const connection of this.connections) connection.refuse(reason, { isFinal: true });
  }

  private get name(): string {
    return this.liveClass.record.find("student", { student: this.id })!.name;
  }

  private vote(vote: Vote): void {
    const { id: student, liveClass, room } = this;
    const { poll, round, stamp } = vote;
    const known = liveClass.record.find("vote", { poll, round, student });
    const stage = liveClass.record.find("poll", { poll })?.stage;
    if (known && known.stamp >= stamp) {
      if (liveClass.isStored(known)) this.confirmVote(known);
    } else if (stage && openRoundAt(stage) === round) room.take({ ...vote, student });
    else this.send({ type: "receipt", key: keyOf(vote), stamp, problem: TOO_LATE });
  }

  private reportPresence(): void {
    const { id: student, status, clockGap } = this;
    const isConnected = this.connections.size > 0;
    this.room.state({ type: "presence", student, isConnected, status, clockGap });
  }
}
