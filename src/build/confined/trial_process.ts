// Runs with no permissions. It starts the script that it is fed in a worker, as the sandbox does,
// and prints the worker's first message.

/** The heap's own limit does not count typed arrays, so the whole process is weighed too. */
const MAX_BYTES = 512 * 1024 * 1024;
const MILLISECONDS_BETWEEN_WEIGHINGS = 10;

const script = await new Response(Deno.stdin.readable).text();
const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
new Worker(address, { type: "module" }).onmessage = ({ data }) => {
  console.log(JSON.stringify(data));
  Deno.exit(0);
};
setInterval(
  () => Deno.memoryUsage().rss > MAX_BYTES && Deno.exit(1),
  MILLISECONDS_BETWEEN_WEIGHINGS,
);

export {};
