export interface Caption {
  text: string;
  accessKey?: string;
}

/** Reads a caption as Windows draws it: `&S` is an access key, and `&&` is one ampersand. */
export function readCaption(raw: string, marker: "&" | "_" = "&"): Caption {
  if (!raw.includes(marker)) return { text: raw };
  let accessKey: string | undefined;
  const text = raw.replace(marker === "&" ? /&([^]?)/g : /_([^]?)/g, (_, next: string) => {
    if (next !== marker && /[\p{L}\p{N}]/u.test(next)) accessKey ??= next;
    return next;
  });
  return accessKey ? { text, accessKey } : { text };
}
