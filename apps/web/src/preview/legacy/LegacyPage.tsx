import { type ReactNode, use, useEffect, useState } from "react";
import type { Size } from "../../ui/size.ts";
import { RoomContext } from "../Stage.tsx";
import { litOf, SelectionContext } from "../selection.ts";

interface LegacyPageProps {
  /** The reader's cleaned `style` and `body`. */
  document: string;
  title: string;
  /** The media query of the variant on view. */
  media?: string | undefined;
  still?: boolean | undefined;
  onSelect?: ((control: string | undefined) => void) | undefined;
}

/** In a narrower window, many style sheets switch to their layout for phones. */
const NARROWEST = 800;
const LARGEST = { width: 2048, height: 8000 };
const POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; img-src data:; form-action 'none'; base-uri 'none'";
const MARKS = `
html:not([data-all]) [data-hidden]:not([data-lit], :has([data-lit])) { display: none !important }
[data-all] [data-hidden], [data-hidden]:is([data-lit], :has([data-lit])) {
  display: revert !important; visibility: visible !important; opacity: 1 !important; position: static !important }
[data-lit] { outline: 2px solid #ff5a1f !important; outline-offset: -1px; scroll-margin: 48px }
[data-lit=partner] { outline-style: dashed !important }
[data-control]:hover:not([data-lit], :has([data-control]:hover)) { outline: 1px solid #ff5a1f99 }
x-value { padding: 0 3px; border-radius: 3px; background: #8884; font-size: 90%; font-style: italic }
x-box { display: block; min-height: 32px; padding: 8px; border: 1px dashed #888; color: #666; font: 12px sans-serif }`;

/** A browser window that fills the room, and is shrunk as little as can be. */
function windowFor(room: Size, media: string | undefined): Size {
  const [, bound, pixels = 0] = /(max|min)-(?:device-)?width\s*:\s*(\d+)px/.exec(media ?? "") ?? [];
  const width =
    bound === "max" ? Number(pixels) : Math.floor(Math.max(Number(pixels), NARROWEST, room.width));
  return { width, height: Math.floor(room.height * Math.max(1, width / room.width)) };
}

/** Elements of the frame are not instances of this window's `Element`. */
function isElement(target: EventTarget | null): target is Element {
  return target !== null && "closest" in target;
}

/** A web page in its own markup and styles. The frame runs no script, so we listen from outside. */
export function LegacyPage({
  document,
  title,
  media,
  still,
  onSelect,
}: LegacyPageProps): ReactNode {
  const { control, partner, showHidden } = use(SelectionContext);
  const [page, setPage] = useState<Document | null>(null);
  const room = use(RoomContext);
  const { width, height } = windowFor(room, media);
  const [overflow, setOverflow] = useState<Size & { of: string }>();
  // It was measured in one window, and says nothing about another.
  const shape = `${width} ${height} ${showHidden}`;
  const grown = overflow?.of === shape ? overflow : { width, height };

  useEffect(() => {
    if (!page || still) return undefined;
    const select = (event: MouseEvent): void => {
      event.preventDefault();
      const clicked = isElement(event.target) ? event.target.closest("[data-control]") : null;
      const id = clicked?.getAttribute("data-control") ?? undefined;
      onSelect?.(id === control ? undefined : id);
    };
    const stay = (event: Event): void => event.preventDefault();
    const listening = new AbortController();
    page.addEventListener("click", select, listening);
    for (const type of ["submit", "auxclick", "mousedown"])
      page.addEventListener(type, stay, listening);
    return () => listening.abort();
  }, [page, still, control, onSelect]);

  useEffect(() => {
    if (!page || still) return undefined;
    page.documentElement.toggleAttribute("data-all", showHidden === true);
    for (const element of page.querySelectorAll("[data-control]")) {
      const lit = litOf(element.getAttribute("data-control"), { control, partner });
      if (lit) element.setAttribute("data-lit", lit);
      else element.removeAttribute("data-lit");
    }
    const measuring = requestAnimationFrame(() => {
      const { scrollWidth, scrollHeight } = page.documentElement;
      setOverflow({
        of: shape,
        width: Math.min(scrollWidth, LARGEST.width),
        height: Math.min(scrollHeight, LARGEST.height),
      });
    });
    return () => cancelAnimationFrame(measuring);
  }, [page, still, control, partner, showHidden, shape]);

  // Only once the frame has grown to hold the page: it is the stage that scrolls.
  useEffect(() => {
    if (overflow) page?.querySelector("[data-lit=chosen]")?.scrollIntoView({ block: "nearest" });
  }, [page, overflow]);

  if (room.width === 0) return null;
  return (
    <iframe
      title={title}
      sandbox="allow-same-origin"
      srcDoc={`<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><style>${MARKS}</style>${document}`}
      tabIndex={-1}
      scrolling="no"
      onLoad={({ currentTarget }) => setPage(currentTarget.contentDocument)}
      style={{
        display: "block",
        width: media ? width : grown.width,
        height: grown.height,
        border: 0,
        background: "white",
        colorScheme: "light",
        boxShadow: "0 0 0 1px #8884",
        // Drawn at full size and then shrunk, so that no thin border falls between two pixels.
        willChange: still ? undefined : "transform",
        pointerEvents: still ? "none" : undefined,
      }}
    />
  );
}
