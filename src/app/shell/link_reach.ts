/** Addresses that mean "this very computer" wherever they are opened. */
const THIS_COMPUTER = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1?\]|0\.0\.0\.0)$/;

/** Who can follow an address: nobody (it is a file here), this computer, or others too. */
export type Reach = "file" | "this computer" | "others";

export function reachOf({ protocol, hostname }: Pick<URL, "protocol" | "hostname">): Reach {
  if (protocol === "file:") return "file";
  return THIS_COMPUTER.test(hostname) ? "this computer" : "others";
}

/** An address as it is handed on. A file's folders are no use elsewhere, and hold a user's name. */
export function addressToShare(address: URL): string {
  return reachOf(address) === "file" ? `heirloom.html${address.hash}` : address.href;
}

/** The route in a link from any copy of Heirloom, even one that a mail program has wrapped. */
export function routeIn(link: string): string | undefined {
  const whole = link.replace(/\s*[\r\n]\s*/g, "");
  return /(?:#|%23)(\/[^\s<>"]*)/.exec(whole)?.[1].replace(/[.,;:!)]+$/, "").replace(/^/, "#");
}
