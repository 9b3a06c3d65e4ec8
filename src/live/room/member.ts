import type { FromStudent, ToStudent, Vote } from "../protocol/messages.ts";
import { type FactOf, keyOf } from "../protocol/facts.ts";
import type { StudentStatus } from "../protocol/fields.ts";
import { openRoundAt } from "../protocol/poll.ts";
import type { Allowance } from "./allowance.ts";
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
    readonly allowance: Allowance,
    private readonly liveClass: LiveClass,
    private readonly room: Room,
  ) {}

  connect(connection: Connection<ToStudent>): void {
    this.connections.add(connection);
    this.reportPresence();
  }

  disconnect(connection: Connection<ToStudent>): void {
    this.connections.delete(connection);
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
      case "vote":
        return this.vote(message);
      case "hand-in": {
        // Without a keeper it is dropped, and the student's page sends it again later.
        const { name } = this.liveClass.record.find("student", { student })!;
        return room.keeper?.passOn({ ...message, student, name });
      }
      case "sent code":
        room.take({ ...message, student });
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
