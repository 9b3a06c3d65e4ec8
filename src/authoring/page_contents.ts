// The one-file app keeps what it teaches in a block of its own, apart from its code. So a page can
// write another such file, with other lessons in it, by replacing that block.

export const CONTENTS_ID = "contents";
/** The globals in which the one-file app finds its own text, and its contents. */
export const OWN_PAGE = "HEIRLOOM_PAGE";
export const OWN_CONTENTS = "HEIRLOOM_CONTENTS";
export const SINGLE_FILE = "heirloom.html";

/** `packed` is the exports of the course's modules as JSON, compressed with gzip, in base 64. */
export function contentsBlock(packed: string): string {
  return `<script type="text/plain" id="${CONTENTS_ID}">${packed}</script>`;
}

export function withContents(page: string, packed: string): string {
  const block = new RegExp(contentsBlock("[^<]*"));
  if (!block.test(page)) throw new Error(`This ${SINGLE_FILE} is from another release.`);
  return page.replace(block, () => contentsBlock(packed));
}
