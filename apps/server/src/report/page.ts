import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { REPORT_ELEMENT, type ReportData, type Status } from "@screens/model";
import { badInput, type Workspace, watchedProject } from "@screens/workspace";
import { packagePath } from "../package-path.ts";
import { dataUrl, recordProject } from "./record.ts";

function built(path: string): Buffer {
  return readFileSync(packagePath("dist", "web", path));
}

function assets(extension: string): string {
  return readdirSync(packagePath("dist", "web", "assets"))
    .filter((name) => name.endsWith(extension))
    .map((name) => built(`assets/${name}`).toString())
    .join("\n");
}

/** The built dashboard and its data as one page, which may make no request at all. */
function reportPage(data: ReportData): string {
  const script = assets(".js").replace(/<(?=\/script|!--)/gi, "\\x3c");
  const styles = assets(".css").replace(/\/assets\/[\w.-]+\.woff2/g, (font) =>
    dataUrl({ type: "font/woff2", bytes: built(font) }),
  );
  const hash = createHash("sha256").update(script).digest("base64");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="content-security-policy" content="default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; img-src data: blob:; font-src data:; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="generator" content="reversa-screens">
<link rel="icon" href="${dataUrl({ type: "image/svg+xml", bytes: built("favicon.svg") })}">
<title>reversa-screens</title>
<style>${styles}</style>
</head>
<body>
<div id="root"><noscript>This report needs JavaScript.</noscript></div>
<script type="application/json" id="${REPORT_ELEMENT}">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>
<script type="module">${script}</script>
</body>
</html>
`;
}

export function reportOf(workspace: Workspace, status: Status): string {
  if (status.phase === "new") throw badInput("There is nothing to report yet. Run `scan` first.");
  return reportPage(recordProject(watchedProject(workspace), status));
}
