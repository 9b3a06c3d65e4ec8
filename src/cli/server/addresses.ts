import { isIP } from "node:net";
import { hostname as nameOfThisComputer } from "node:os";

export const LOOPBACK = "127.0.0.1";
export const EVERY_ADDRESS = "0.0.0.0";

const THIS_COMPUTER = [LOOPBACK, "localhost", "::1", "[::1]"];
const ANY_ADDRESS = [EVERY_ADDRESS, "[::]"];
/** A classroom's own network is likelier to be one of these than a VPN or a container is. */
const LIKELIEST_FIRST = [/^192\.168\./, /^10\./, /^(?!169\.254\.)/, /^/];

export function isThisComputer(host: string): boolean {
  return THIS_COMPUTER.includes(host);
}

/** The addresses at which a server can be reached, with those that a class can reach first. */
export function networkUrls(listeningUrl: string): string[] {
  const { hostname, port } = new URL(listeningUrl);
  if (!ANY_ADDRESS.includes(hostname)) return [listeningUrl];
  const rankOf = (address: string): number => LIKELIEST_FIRST.findIndex((it) => it.test(address));
  const outward = Deno.networkInterfaces()
    .filter(({ family, address }) => family === "IPv4" && address !== LOOPBACK)
    .map(({ address }) => address).sort((a, b) => rankOf(a) - rankOf(b));
  return [...outward, LOOPBACK].map((address) => `http://${address}:${port}/`);
}

/** The address for this computer's own browser, under which its stored work is kept. */
export function ownUrlOf(listeningUrl: string): string {
  return networkUrls(listeningUrl).at(-1)!;
}

/**
 * Whether a request comes from a page that this server served. Another site can point its own name
 * at this computer, so only a number, this computer's name or the public address is accepted.
 */
export function isFromOwnPage({ headers }: Request, publicAddress?: URL): boolean {
  const origin = URL.parse(headers.get("origin") ?? "");
  if (origin === null) return false;
  if (origin.origin === publicAddress?.origin) return true;
  const ownName = nameOfThisComputer().toLowerCase().replace(/\.local$/, "");
  const isOurs = isIP(origin.hostname.replace(/^\[|\]$/g, "")) !== 0 ||
    ["localhost", ownName, `${ownName}.local`].includes(origin.hostname);
  return isOurs && origin.host === headers.get("host")?.toLowerCase();
}
