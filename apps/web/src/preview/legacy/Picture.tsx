import type { Widget } from "@screens/model";
import { Image } from "lucide-react";
import { createContext, type ReactNode, use } from "react";

export const AssetsContext = createContext<ReadonlyMap<string, string>>(new Map());

/** The widget's picture or, where the source holds none that we can show, a stand-in. */
export function Picture({ image }: { image: Widget["image"] }): ReactNode {
  const address = use(AssetsContext).get(image?.asset ?? "");
  if (!address?.startsWith("data:image/")) return <Image className="legacy-no-picture" />;
  return (
    <img
      className={`legacy-picture ${image?.fit ?? "none"}`}
      src={address}
      alt=""
      draggable={false}
    />
  );
}
