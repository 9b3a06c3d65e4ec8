// A whole live class in one process: the real room and links, over a network that the test controls.
import { Random } from "../../src/core/random.ts";
import { StudentLink } from "../../src/live/links/student_link.ts";
import { type Archive, type StoredClass, TeacherLink } from "../../src/live/links/teacher_link.ts";
import { ClassRecord } from "../../src/live/protocol/class_record.ts";
import type { IncomingHandIn } from "../../src/live/protocol/messages.ts";
import type { Connection, Line } from "../../src/live/room/connection.ts";
import { Room } from "../../src/live/room/room.ts";
import { StudentConnection } from "../../src/live/room/student_connection.ts";
import { TeacherConnection } from "../../src/live/room/teacher_connection.ts";
import type { Ballot } from "../../src/live/votes/ballot.ts";
import { Polling } from "../../src/live/votes/polling.ts";

/** An answer counts for the option that its first letter names. The rest tells one vote from another. */
export const BALLOT: Ballot = {
  choices: [..."ABC"].map((letter) => ({ letter, answer: letter, isRight: letter === "B" })),
  allowsSeveral: false,
  rightAnswer: "B",
  lettersIn: (answer) => [answer[0]],
  isRight: (answer) => answer[0] === "B",
  wordsFor: (answer) => answer[0],
  errorsIn: () => [],
};

const PROMISE_DEPTH = 12;

export interface Device<Link = StudentLink | TeacherLink> {
  link: Link;
  readonly address: string;
  /** Every text that has reached it. */
  readonly heard: string[];
  readonly canStore?: boolean;
  socket?: Socket;
}

interface Socket {
  readonly connection: Connection<never>;
  isClosedByServer: boolean;
}

interface Packet {
  readonly socket: Socket;
  deliver(): void;
}

export class Classroom {
  time = Date.UTC(2026, 8, 1, 9);
  room = this.newRoom();
  packets: Packet[] = [];
  /** Timers and database writes that have not run yet. Writes keep their order. */
  timers: (() => void)[] = [];
  writes: { owner: object; finish(): void }[] = [];
  isDiskFull = false;
  readonly disk = {
    classes: new Map<string, StoredClass>(),
    handIns: new Map<string, IncomingHandIn>(),
  };
  readonly devices: Device[] = [];
  private readonly pageOf = new Map<TeacherLink, object>();

  readonly now = () => this.time;

  get storedRecord() {
    return new ClassRecord(this.latestClass()?.facts);
  }

  addTeacher({ canStore = true } = {}) {
    return this.add({
      link: this.teacherLink(canStore),
      address: "127.0.0.1",
      heard: [],
      canStore,
    });
  }

  addStudent(name: string, code: string, address = `10.0.0.${this.devices.length}`) {
    const link = new StudentLink(undefined, this.now);
    link.join(name, code);
    return this.add({ link, address, heard: [] });
  }

  /** Opens a poll, as presenting a prediction does. */
  ask({ link }: Device<TeacherLink>, step: string) {
    const polling = this.pollingOn(link, step);
    polling.open();
    link.state({
      type: "lead",
      lead: {
        path: step,
        title: step,
        poll: polling.id,
        lesson: { slug: "l", number: 1, firstNumber: 1 },
      },
    });
    return polling;
  }

  pollingOn(link: TeacherLink, step: string) {
    return new Polling(link, { type: "prediction", lesson: "l", step }, BALLOT);
  }

  connect(device: Device) {
    const { link } = device;
    if (device.socket || (link instanceof StudentLink && !link.wantsToConnect)) return;
    const line: Line = {
      send: (text) =>
        void this.packets.push({
          socket,
          deliver: () => {
            device.heard.push(text);
            link.receive(text);
          },
        }),
      close: () => void (socket.isClosedByServer = true),
    };
    const connection = link instanceof TeacherLink
      ? new TeacherConnection(line, device.canStore!, this.room)
      : new StudentConnection(line, device.address, this.room);
    const socket: Socket = device.socket = { connection, isClosedByServer: false };
    link.opened((text) => this.packets.push({ socket, deliver: () => connection.receive(text) }));
  }

  disconnect(device: Device) {
    const { socket } = device;
    if (socket === undefined) return;
    device.socket = undefined;
    device.link.closed();
    socket.connection.close();
    this.packets = this.packets.filter((packet) => packet.socket !== socket);
  }

  /** The page loses all that it has not stored. */
  reload(device: Device) {
    this.disconnect(device);
    const { link } = device;
    if (link instanceof StudentLink) {
      device.link = new StudentLink(JSON.parse(JSON.stringify(link.seat)), this.now);
    } else {
      const page = this.pageOf.get(link);
      this.pageOf.delete(link);
      this.writes = this.writes.filter(({ owner }) => owner !== page);
      device.link = this.teacherLink(device.canStore!);
    }
  }

  restartServer() {
    for (const device of this.devices) this.disconnect(device);
    this.timers = [];
    this.room = this.newRoom();
  }

  /** Lets everything through, in order, until nothing more happens. */
  async settle({ beats = 0 } = {}) {
    for (let beat = 0; beat <= beats; beat++) {
      for (const device of this.devices) {
        if (device.socket === undefined) this.connect(device);
        else if (beat > 0) device.link.beat();
      }
      this.time += beat > 0 ? 3_000 : 1;
      await this.runPromises();
      while (this.packets.length + this.timers.length + this.writes.length > 0) {
        for (const packet of this.packets.splice(0)) packet.deliver();
        for (const timer of this.timers.splice(0)) timer();
        for (const write of this.writes.splice(0)) write.finish();
        await this.runPromises();
      }
      for (const device of this.devices) {
        if (device.socket?.isClosedByServer) this.disconnect(device);
      }
    }
  }

  /** One thing happens, in no order. A message may be lost, or be left to arrive again. */
  async stir(random: Random) {
    this.time += random.between(1, 200);
    if (random.chance(0.15)) this.timers.shift()?.();
    if (random.chance(0.15)) this.writes.shift()?.finish();
    if (this.packets.length > 0) {
      const at = random.between(0, this.packets.length - 1);
      const [packet] = random.chance(0.15) ? [this.packets[at]] : this.packets.splice(at, 1);
      if (!random.chance(0.15)) packet.deliver();
    }
    await this.runPromises();
  }

  private async runPromises() {
    for (let depth = 0; depth < PROMISE_DEPTH; depth++) await Promise.resolve();
  }

  private add<Added extends Device>(device: Added) {
    this.devices.push(device);
    return device as Device<Added["link"]>;
  }

  private newRoom() {
    return new Room({
      now: () => this.time,
      soon: (callback) => this.timers.push(callback),
      invitation: () => ({ addresses: [], secondScreenPath: "" }),
    });
  }

  private latestClass() {
    return [...this.disk.classes.values()].sort((a, b) => b.identity.began - a.identity.began)[0];
  }

  private teacherLink(canStore: boolean) {
    const page = {};
    const write = (change: () => void) =>
      new Promise<boolean>((resolve) => {
        const finish = () => {
          if (!this.isDiskFull) change();
          resolve(!this.isDiskFull);
        };
        if (this.pageOf.has(link)) this.writes.push({ owner: page, finish });
      });
    const { classes, handIns } = this.disk;
    const archive: Archive = {
      latest: () => this.latestClass(),
      store: ({ identity, facts }) =>
        write(() => {
          const all = [...classes.get(identity.id)?.facts ?? [], ...facts];
          classes.set(identity.id, { identity, facts: new ClassRecord(all).lastingFacts });
        }),
      storeHandIn: async (handIn) => {
        const isLater = () => handIn.stamp > (handIns.get(handIn.student)?.stamp ?? 0);
        if (!await write(() => isLater() && handIns.set(handIn.student, handIn))) {
          throw new Error("It is full.");
        }
      },
    };
    const link: TeacherLink = new TeacherLink(canStore ? archive : undefined, this.now);
    this.pageOf.set(link, page);
    return link;
  }
}

/** A class that is open, with these students in it. */
export async function classOf(...names: string[]) {
  const classroom = new Classroom();
  const teacher = classroom.addTeacher();
  await classroom.settle();
  const { code } = teacher.link.identity!;
  const students = names.map((name) => classroom.addStudent(name, code));
  await classroom.settle();
  return { classroom, teacher, code, students };
}
