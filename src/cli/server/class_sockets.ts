import { MAX_JOINING_MILLISECONDS, MAX_STUDENT_CONNECTIONS } from "../../live/protocol/limits.ts";
import type { Invitation, Refusal } from "../../live/protocol/messages.ts";
import type { Role } from "../../live/protocol/roles.ts";
import type { Connection, Line } from "../../live/room/connection.ts";
import { Room } from "../../live/room/room.ts";
import { StudentConnection } from "../../live/room/student_connection.ts";
import { TeacherConnection } from "../../live/room/teacher_connection.ts";

/** Votes that arrive within this time go to the teacher in one message. */
const GATHERING_MILLISECONDS = 20;
/** A page that does not answer a ping for this long has gone. */
const IDLE_SECONDS = 20;

/** Connects each WebSocket to the room. */
export class ClassSockets {
  private readonly room: Room;
  private readonly teachers = new Set<Connection<never>>();
  private readonly students = new Set<Connection<never>>();

  constructor(invitation: () => Invitation) {
    const soon = (callback: () => void): void => void setTimeout(callback, GATHERING_MILLISECONDS);
    this.room = new Room({ now: Date.now, soon, invitation });
  }

  connectTeacher(request: Request, role: Role): Response {
    if (role === "student") return turnAway(request);
    const canStore = role === "teacher";
    return upgrade(
      request,
      this.teachers,
      (line) => new TeacherConnection(line, canStore, this.room),
    );
  }

  connectStudent(request: Request, address: string): Response {
    if (this.students.size >= MAX_STUDENT_CONNECTIONS) {
      return new Response("There are too many connections.", { status: 503 });
    }
    return upgrade(request, this.students, (line) => {
      const connection = new StudentConnection(line, address, this.room);
      Deno.unrefTimer(
        setTimeout(() => connection.hasJoined || connection.close(), MAX_JOINING_MILLISECONDS),
      );
      return connection;
    });
  }

  closeAll(): void {
    for (const connection of [...this.teachers, ...this.students]) connection.close();
  }
}

/** A browser does not tell a page why it got no socket, so the reason is sent over one. */
function turnAway(request: Request): Response {
  const { socket, response } = Deno.upgradeWebSocket(request, { idleTimeout: IDLE_SECONDS });
  const reason =
    "This page does not have the server's key. The key changes at each start, so open the newest link.";
  socket.onopen = () => {
    socket.send(JSON.stringify({ type: "refusal", reason, isFinal: false } satisfies Refusal));
    socket.close();
  };
  return response;
}

/** The connection is in `open` for as long as its socket is. */
function upgrade(
  request: Request,
  open: Set<Connection<never>>,
  connect: (line: Line) => Connection<never>,
): Response {
  const { socket, response } = Deno.upgradeWebSocket(request, { idleTimeout: IDLE_SECONDS });
  const connection = connect({
    send: (text) => void (socket.readyState === WebSocket.OPEN && socket.send(text)),
    close: () => socket.close(),
  });
  open.add(connection);
  socket.onmessage = ({ data }) => connection.receive(data);
  socket.onclose = socket.onerror = () => {
    open.delete(connection);
    connection.close();
  };
  return response;
}
