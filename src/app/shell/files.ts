import { addressToShare, type Reach, reachOf } from "./link_reach.ts";
import { notify } from "./notices.tsx";

const RELEASE_AFTER_MILLISECONDS = 10_000;

/** Offers text or bytes to the user as a file to save. */
export function download(name: string, content: string | Uint8Array, type = "text/plain"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), RELEASE_AFTER_MILLISECONDS);
}

/** Asks the user for a file. Gives undefined if they cancel. */
export function chooseFile(accept: string): Promise<File | undefined> {
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement("input"), { type: "file", accept });
    input.onchange = input.oncancel = () => resolve(input.files?.[0]);
    input.click();
  });
}

export async function bytesOf(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}

const HOW_TO_OPEN = "paste it into “Open a link”, at the top of Heirloom.";
const ADVICE: Readonly<Record<Reach, string>> = {
  "file":
    `It is no web address, because Heirloom runs from a file here. To open it, ${HOW_TO_OPEN}`,
  "this computer": `Its address means this computer. On another one, ${HOW_TO_OPEN}`,
  "others": "",
};

/** Copies a link and says who can open it. Where the clipboard is out of reach, it shows the link. */
export async function copyLink(link: string, tell: typeof notify = notify): Promise<void> {
  const address = addressToShare(new URL(link, location.href));
  const advice = ADVICE[reachOf(location)];
  try {
    await navigator.clipboard.writeText(address);
    tell(`Link copied. ${advice}`.trim(), { brief: advice === "" });
  } catch {
    prompt(`Copy this link. ${advice}`.trim(), address);
  }
}
