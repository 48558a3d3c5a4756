import { counted, formatLocation, type ScanRequest } from "@screens/model";
import { listsOf, scan, statusOf, watchedProject } from "@screens/workspace";
import { nextStepOf } from "../next-step.ts";
import { type CommonOptions, columns } from "../outcome.ts";
import { perform } from "../perform.ts";

export function scanCommand(options: CommonOptions & ScanRequest): Promise<void> {
  return perform(options, (workspace) => {
    const detection = scan(workspace, options);
    const project = watchedProject(workspace);
    const status = statusOf(project);
    const { origin, confidence, candidates, diagnostics, leftOut } = detection;
    const screens = options.json ? [] : listsOf(project).screens();
    return {
      document: detection,
      lines: [
        ...columns(
          screens.map(({ id, name, title, at }) => [
            id,
            name,
            title?.slice(0, 40) ?? "",
            formatLocation(at),
          ]),
        ),
        origin === "none"
          ? "No user interface was found."
          : `Origin: ${origin} (${confidence?.toUpperCase() ?? "UNKNOWN"}), ${counted(detection.screens, "screen")}.`,
        ...candidates.flatMap(({ label, screens: count, evidence: [first] }) =>
          first
            ? `  ${label}: ${counted(count, "screen")}; ${first.signature} at ${formatLocation(first)}`
            : [],
        ),
        ...(leftOut.length > 0
          ? [
              `Left out: ${counted(leftOut.length, "file or folder", "files and folders")}. --json says why.`,
            ]
          : []),
        ...diagnostics.map(
          ({ code, file, line, message }) =>
            `${code}: ${file}${line ? `:${line}` : ""}: ${message}`,
        ),
      ],
      notices: status.notices,
      next: nextStepOf(status),
    };
  });
}
