import type { Detection } from "@screens/model";
import { type ReactNode, useState } from "react";
import { useAction } from "../data/queries.ts";
import { FormDialog } from "../ui/Dialog.tsx";

const CODE_PAGES = {
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  cp437: "DOS, United States",
  cp850: "DOS, Western European",
  gbk: "Simplified Chinese",
  big5: "Traditional Chinese",
  shift_jis: "Japanese",
  "euc-kr": "Korean",
};

/** Scans with another origin or code page than the one that was found. */
export function ScanDialog({
  detection,
  onClose,
}: {
  detection: Detection;
  onClose: () => void;
}): ReactNode {
  const [origin, setOrigin] = useState("");
  const [encoding, setEncoding] = useState("");
  const request = { origin: origin || undefined, encoding: encoding.trim() || undefined };
  const scan = useAction((source) => source.scan(request));
  return (
    <FormDialog
      title="Scan differently"
      submit="Scan"
      valid={Boolean(request.origin ?? request.encoding)}
      action={scan}
      onSubmit={() => scan.mutate(undefined, { onSuccess: onClose })}
      onClose={onClose}
    >
      {detection.candidates.length > 1 && (
        <label className="field">
          Migrate from
          <select value={origin} onChange={({ target }) => setOrigin(target.value)}>
            <option value="">Leave as it is</option>
            {detection.candidates.map(({ origin, label }) => (
              <option key={origin} value={origin}>
                {label}
              </option>
            ))}
          </select>
        </label>
      )}
      <label className="field">
        Code page
        <input
          list="code-pages"
          placeholder="Leave as it is"
          value={encoding}
          onChange={({ target }) => setEncoding(target.value)}
        />
      </label>
      <datalist id="code-pages">
        {Object.entries(CODE_PAGES).map(([name, label]) => (
          <option key={name} value={name} label={label} />
        ))}
      </datalist>
      <p className="muted">
        Name a code page if accents or letters come out wrong. It applies to the files that are not
        Unicode. What you choose is kept in <code>screens/config.yaml</code>.
      </p>
    </FormDialog>
  );
}
