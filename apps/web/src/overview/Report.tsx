import { REPORT_FILE } from "@screens/model";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { useAction } from "../data/queries.ts";
import { Button } from "../ui/Button.tsx";
import { Failure } from "../ui/Failure.tsx";

/** A browser reads the address some time after the click. */
const KEPT_MS = 60_000;

export function Report(): ReactNode {
  const download = useAction(async (source) => {
    const href = URL.createObjectURL(await source.report());
    Object.assign(document.createElement("a"), { href, download: REPORT_FILE }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
  });
  return (
    <section className="card padded stack">
      <div className="row">
        <div className="grow">
          <h2>Report</h2>
          <p className="muted">
            These pages as one read-only file, without the legacy's source. It opens with no server.
          </p>
        </div>
        <Button busy={download.isPending} onClick={() => download.mutate()}>
          <Download /> Download the report
        </Button>
      </div>
      <Failure error={download.error} />
    </section>
  );
}
