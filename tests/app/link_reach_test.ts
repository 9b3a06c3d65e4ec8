import { assertEquals } from "@std/assert";
import { addressToShare, reachOf, routeIn } from "../../src/app/shell/link_reach.ts";

const ROUTE = "#/workshop/forest?code=1.eJw-_A";

Deno.test("a link says who can follow it, and never gives away a path on the disk", () => {
  const cases = [
    ["file:///C:/Users/Ada/heirloom%20(1).html", "file", "heirloom.html"],
    ["http://127.0.0.1:8420/", "this computer", "http://127.0.0.1:8420/"],
    ["http://[::1]:8420/", "this computer", "http://[::1]:8420/"],
    ["http://192.168.1.7:8420/", "others", "http://192.168.1.7:8420/"],
  ];
  for (const [page, reach, shared] of cases) {
    const address = new URL(page + ROUTE);
    assertEquals([reachOf(address), addressToShare(address)], [reach, shared + ROUTE]);
  }
});

Deno.test("a link's route is found however the link was passed on", () => {
  const links = [
    ROUTE,
    `heirloom.html${ROUTE}`,
    `file:///home/ada/my files/heirloom.html${ROUTE}`,
    `Try this (http://127.0.0.1:8420/${ROUTE}).`,
    `<https://school.test/cs/${ROUTE.slice(0, 20)}\r\n ${ROUTE.slice(20)}>`,
    `heirloom.html${ROUTE.replace("#", "%23")}`,
  ];
  assertEquals(links.map(routeIn), links.map(() => ROUTE));
  assertEquals(routeIn("https://school.test/#top"), undefined);
});
