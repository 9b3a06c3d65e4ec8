import { notify } from "./notices.tsx";

const RELEASE_AFTER_MILLISECONDS = 10_000;

/** Offers text to the user as a file to save. */
export function download(name: string, text: string, type = "text/plain"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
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

/** Copies a link to this app, or shows it for copying where the clipboard is out of reach. */
export async function copyLink(link: string): Promise<void> {
  const address = new URL(link, location.href).href;
  try {
    await navigator.clipboard.writeText(address);
    notify("Link copied.", { brief: true });
  } catch {
    prompt("Copy this link:", address);
  }
}
