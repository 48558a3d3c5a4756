import { resolve } from "node:path";
import { badInput } from "@screens/workspace";
import open from "open";
import { startDashboard } from "../../http/dashboard.ts";
import type { CommonOptions } from "../outcome.ts";
import { perform } from "../perform.ts";

export type ServeOptions = CommonOptions & {
  port?: number;
  host?: string;
  publicUrl?: string;
  open: boolean;
};

function publicUrlOf(text: string | undefined): URL | undefined {
  if (text === undefined) return undefined;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url;
  throw badInput(
    "--public-url takes an address with no path, such as https://screens.example.com.",
  );
}

export function serveCommand(dir: string | undefined, options: ServeOptions): Promise<void> {
  return perform({ ...options, C: resolve(options.C, dir ?? ".") }, async (workspace) => {
    const { link, close } = await startDashboard(workspace, {
      host: options.host ?? "127.0.0.1",
      port: options.port,
      publicUrl: publicUrlOf(options.publicUrl),
    });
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
