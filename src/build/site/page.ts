import { createHash } from "node:crypto";
import { SANDBOX_SCRIPT } from "../../sandbox/channel/frame_port.ts";
import { BROWSER_CHECK } from "../bundling/oldest_browsers.ts";
import { readProjectFile } from "../bundling/project_files.ts";

/** Every release has had this line, so it also tells our pages from other people's. */
export const DESCRIPTION =
  `<meta name="description" content="Three small games that let a class see inheritance.">`;

export interface PageParts {
  /** What goes at the end of `<head>`: the style sheet and the script. */
  readonly head: string;
  /** Scripts that stand in the page itself. The policy allows exactly these. */
  readonly inlineScripts?: readonly string[];
}

/** The app's one HTML page. Its policy allows no request to anywhere else. */
export function page({ head, inlineScripts = [] }: PageParts): string {
  const hashes = [BROWSER_CHECK, SANDBOX_SCRIPT, ...inlineScripts]
    .map((script) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`);
  const policy = [
    "default-src 'none'",
    `script-src 'self' ${hashes.join(" ")}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "font-src data:",
    "connect-src 'self'",
    "worker-src 'self' blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  const icon = readProjectFile("assets/art/common/logo.svg");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
${DESCRIPTION}
<title>Heirloom</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(icon)}">
<script>${BROWSER_CHECK}</script>
${head}
</head>
<body><noscript>Heirloom needs JavaScript to be switched on.</noscript></body>
</html>
`;
}
