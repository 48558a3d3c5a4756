import { resolveCatalog } from "@screens/model";
import { createContext, type ReactNode, use } from "react";

/** Default-language text by catalog key. */
export const CatalogContext = createContext<ReadonlyMap<string, string>>(new Map());

const PLACEHOLDER = /\{\{([^{}]+)\}\}/;

/** A screen's text: catalog entries resolved, `{{values}}` as chips, the access key underlined. */
export function Caption({
  text = "",
  accessKey,
}: {
  text?: string;
  accessKey?: string;
}): ReactNode {
  const catalog = use(CatalogContext);
  const parts = resolveCatalog(text, (key) => catalog.get(key)).split(PLACEHOLDER);
  return parts.map((part, index) => {
    if (index % 2 === 1)
      return (
        <span key={index} className="placeholder-chip">
          {part}
        </span>
      );
    const at = accessKey && index === 0 ? part.toLowerCase().indexOf(accessKey.toLowerCase()) : -1;
    if (at < 0) return part;
    return (
      <span key={index}>
        {part.slice(0, at)}
        <u>{part.charAt(at)}</u>
        {part.slice(at + 1)}
      </span>
    );
  });
}
