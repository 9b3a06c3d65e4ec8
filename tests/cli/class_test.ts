import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { request } from "node:http";
import { writeHandIn } from "../../src/formats/hand_in.ts";
import { isFromOwnPage, networkUrls } from "../../src/cli/server/addresses.ts";
import { writeFiles } from "../../src/build/projects/project_folder.ts";
import {
  cookieFrom,
  simulatedStudent,
  simulatedTeacher,
  socketTo,
  startClass,
  until,
} from "../support/class_server.ts";
import { heirloom, inTempFolder, withServer } from "../support/heirloom.ts";
import { permittedTest } from "../support/permissions.ts";
import { DRAWING, ZOO_LESSON } from "../support/teachers_folder.ts";

/** The status with which the server answers a request for a WebSocket. */
function statusOfUpgrade(url: string, headers: Record<string, string>) {
  const upgrade = {
    connection: "Upgrade",
    upgrade: "websocket",
    "sec-websocket-version": "13",
    "sec-websocket-key": btoa("0123456789abcdef"),
  };
  return new Promise<number | undefined>((resolve, reject) =>
    request(url, { headers: { ...upgrade, ...headers } })
      .on("response", (response) => resolve(response.resume().statusCode))
      .on("upgrade", (response, socket) => resolve(socket.destroy() && response.statusCode))
      .on("error", reject).end()
  );
}

const textAt = async (url: string, cookie = "") =>
  await (await fetch(url, { headers: { cookie } })).text();

async function firstAnswerTo(socket: WebSocket, message: string | Uint8Array<ArrayBuffer>) {
  socket.onopen = () => socket.send(message);
  const { data } = await new Promise<MessageEvent>((resolve) => socket.onmessage = resolve);
  socket.close();
  return JSON.parse(data);
}

permittedTest("only a page with the key can teach, and only our own page can connect", async () => {
  await using server = await startClass();
  const { url, port, teacherLink } = server;
  const cookie = await cookieFrom(teacherLink);
  const roleWith = async (given: string) =>
    /name="live-class" content="(.+?)"/.exec(await textAt(url, given))![1];
  const wrongCookie = cookie.slice(0, -1) + "x";
  assertEquals([await roleWith(cookie), await roleWith(wrongCookie), await roleWith("")], [
    "teacher",
    "student",
    "student",
  ]);
  assertEquals(await cookieFrom(`${teacherLink}0`), "");
  assertStringIncludes(
    (await fetch(teacherLink, { redirect: "manual" })).headers.get("set-cookie")!,
    "HttpOnly",
  );

  const facts = JSON.stringify({ type: "facts", facts: [], isVisible: true });
  const refused = await firstAnswerTo(
    socketTo(url, "class/teacher", { cookie: wrongCookie }),
    facts,
  );
  assertStringIncludes(refused.reason, "does not have the server's key");
  const { invitation } = await firstAnswerTo(socketTo(url, "class/teacher", { cookie }), facts);
  assertEquals(
    await roleWith(await cookieFrom(url + invitation.secondScreenPath)),
    "second screen",
  );
  assert(!invitation.secondScreenPath.includes(cookie.split("=")[1]));
  const bytes = await firstAnswerTo(socketTo(url, "class/student"), new Uint8Array(3));
  assertStringIncludes(bytes.reason, "did not understand");

  for (const path of ["class/teacher", "class/student"]) {
    const statusFrom = (headers: Record<string, string>) =>
      statusOfUpgrade(url + path, { cookie, ...headers });
    assertEquals(await statusFrom({ origin: new URL(url).origin }), 101);
    assertEquals(await statusFrom({}), 403);
    for (const origin of ["http://other.example", "null", `http://127.0.0.1:${port + 1}`]) {
      assertEquals(await statusFrom({ origin }), 403, origin);
    }
    assertEquals(
      await statusFrom({ origin: `http://other.example:${port}`, host: `other.example:${port}` }),
      403,
    );
  }
});

permittedTest(
  "behind HTTPS, the public address is the one that is given and accepted",
  async () => {
    const address = new URL("https://class.school.test/oop/");
    await using server = await startClass({ args: ["--address", "https://class.school.test/oop"] });
    assertStringIncludes(server.printed, `Students join at ${address}\n`);
    const from = (origin: string) =>
      isFromOwnPage(new Request(server.url, { headers: { origin } }), address);
    assertEquals([from(address.origin), from("http://class.school.test")], [true, false]);
    assertStringIncludes(
      (await heirloom("class", "--address", "school:8420")).err,
      "starts with http://",
    );
    assertEquals(networkUrls("http://0.0.0.0:8420/").at(-1), "http://127.0.0.1:8420/");
  },
);

permittedTest("plain heirloom has no class", () =>
  withServer([], async (url) => {
    assert(!(await textAt(url)).includes("live-class"));
    assertEquals(
      await statusOfUpgrade(`${url}class/student`, { origin: new URL(url).origin }),
      404,
    );
  }));

permittedTest(
  "a class leaves nothing about its students on disk or in the terminal",
  () =>
    inTempFolder(async (folder) => {
      await using server = await startClass({
        denoFlags: ["--deny-write"],
        env: { TMPDIR: folder },
      });
      using teacher = await simulatedTeacher(server);
      using student = await simulatedStudent(server, "Ada Lovelace", teacher.link.identity!.code);
      student.link.handIn("exercises", writeHandIn("Ada Lovelace", {}));
      await until(() =>
        student.link.outcomeOf({ type: "hand-in", task: "exercises" })!.isPending === false
      );
      assertEquals(teacher.handIns.map(({ name }) => name), ["Ada Lovelace"]);
      assertEquals([...Deno.readDirSync(folder)], []);
      assert(!(await server.stop()).includes("Ada"));
    }),
);

permittedTest(
  "a teacher's notes reach only the page that has the key",
  () =>
    inTempFolder(async (folder) => {
      writeFiles(folder, {
        "30-zoo.md": ZOO_LESSON.split("## The cat walks")[0],
        "pictures/the pond.svg": DRAWING,
      });
      await using server = await startClass({ args: ["--lessons", folder] });
      const cookie = await cookieFrom(server.teacherLink);
      const course = /course-\w+\.js[^"]*/.exec(await textAt(server.url, cookie))![0];
      assertStringIncludes(await textAt(server.url + course, cookie), "ONLY FOR THE TEACHER");
      const forStudents = await textAt(server.url + course);
      assertStringIncludes(forStudents, "Is a pond an animal?");
      assert(!forStudents.includes("ONLY FOR THE TEACHER"));
    }),
);
