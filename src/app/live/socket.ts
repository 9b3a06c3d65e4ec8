import ReconnectingWebSocket from "partysocket/ws";
import type { Link } from "../../live/links/link.ts";
import { BEAT_MILLISECONDS } from "../../live/protocol/limits.ts";

/** The server answers every beat. After this many with no answer, the connection is taken for dead. */
const MOST_SILENT_BEATS = 3;
const RECONNECTING = {
  minReconnectionDelay: 500,
  maxReconnectionDelay: 3_000,
  maxEnqueuedMessages: 0,
};

/** Keeps a link connected to the class server. Returns the function that stops doing so. */
export function keepConnected(link: Link<never, unknown>, path: string): () => void {
  const address = new URL(path, location.href);
  address.protocol = address.protocol.replace("http", "ws");
  const socket = new ReconnectingWebSocket(address.href, [], RECONNECTING);
  let silentBeats = 0;
  let unsent = 0;
  socket.onopen = () => {
    silentBeats = 0;
    link.opened((text) => socket.send(text));
  };
  socket.onmessage = ({ data }) => {
    silentBeats = 0;
    link.receive(data);
  };
  socket.onclose = () => link.closed();
  const beat = (): void => {
    // On a slow network, a beat would wait behind a large hand-in.
    const isUploading = socket.bufferedAmount > 0 && socket.bufferedAmount !== unsent;
    unsent = socket.bufferedAmount;
    if (socket.readyState !== socket.OPEN || isUploading) return;
    if (++silentBeats > MOST_SILENT_BEATS) socket.reconnect();
    else link.beat();
  };
  const beating = setInterval(beat, BEAT_MILLISECONDS);
  // A phone that wakes finds out at the next beat whether its connection has lasted.
  const onWaking = (): void => {
    if (document.hidden) return;
    silentBeats = MOST_SILENT_BEATS - 1;
    beat();
  };
  document.addEventListener("visibilitychange", onWaking);
  return () => {
    clearInterval(beating);
    document.removeEventListener("visibilitychange", onWaking);
    socket.close();
    link.closed();
  };
}
