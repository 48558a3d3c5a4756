import { resolve } from "node:path";
import open from "open";
import { startDashboard } from "../../http/dashboard.ts";
import type { CommonOptions } from "../outcome.ts";
import { perform } from "../perform.ts";

export type ServeOptions = CommonOptions & { port?: number; host?: string; open: boolean };

export function serveCommand(dir: string | undefined, options: ServeOptions): Promise<void> {
  return perform({ ...options, C: resolve(options.C, dir ?? ".") }, async (workspace) => {
    const { link, close } = await startDashboard(
      workspace,
      options.host ?? "127.0.0.1",
      options.port,
    );
    for (const signal of ["SIGINT", "SIGTERM"])
      process.once(signal, () => close().then(() => process.exit()));
    // The link is printed in any case, so a machine with no browser loses nothing.
    if (options.open)
      await open(link).then(
        (browser) => browser.on("error", () => {}),
        () => {},
      );
    return {
      document: { url: link },
      lines: [link],
      next: "Open that link. Ctrl+C stops the dashboard.",
    };
  });
}
