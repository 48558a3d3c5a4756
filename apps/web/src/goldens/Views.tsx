import { type Bounds, counted, type GoldenDetail } from "@screens/model";
import { ChevronLeft, ChevronRight, ScanEye, ZoomIn, ZoomOut } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useAction } from "../data/queries.ts";
import { REPORT } from "../data/report-transport.ts";
import { useAddress } from "../shell/address.ts";
import { SHORTCUTS, useShortcut } from "../shell/shortcuts.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { Segmented } from "../ui/Segmented.tsx";
import { useSize } from "../ui/size.ts";
import { aimedAt, type Camera, confined, fitted, zoomed } from "./camera.ts";
import { ChangedCells, FailedContract } from "./Findings.tsx";
import { TextView } from "./TextView.tsx";
import type { Box, Scene } from "./Pane.tsx";
import { type Arrangement, Panes } from "./Panes.tsx";
import { inPixels, type Pair } from "./pair.tsx";
import { Regions } from "./Regions.tsx";

type View = Arrangement | "text";

const ARRANGEMENTS: Arrangement[] = ["side", "swipe", "onion", "diff"];
const ZOOM_STEP = 1.5;
const MOST_OUTLINES = 200;

function viewsOf(
  { terminal, page, pictures }: GoldenDetail,
  pair: Pair,
): { value: View; name: string; refusal?: string }[] {
  const needsBoth = "It needs a golden, and a result from the new system.";
  const views = ARRANGEMENTS.map((value) => {
    if (value === "side") return { value, name: SHORTCUTS.side.does };
    const unlike = terminal && pictures ? "A page cannot be laid over a terminal." : undefined;
    const refusal = pair.golden && pair.actual ? unlike : needsBoth;
    const noMask = value === "diff" && !pair.mask ? "No pixels are marked as changed." : undefined;
    return { value, name: SHORTCUTS[value].does, refusal: refusal ?? noMask };
  });
  if (terminal) {
    const refusal = terminal.golden || terminal.actual ? undefined : "Nothing has been captured.";
    return [...views, { value: "text", name: "Bytes", refusal }];
  }
  if (!page) return views;
  return [...views, { value: "text", name: "Text", refusal: page.text[0] ? undefined : needsBoth }];
}

/** The toolbar and the view that it picks. One camera serves all of them. */
export function Views({ golden, pair }: { golden: GoldenDetail; pair: Pair }): ReactNode {
  const [read, change] = useAddress();
  const [measure, room] = useSize();
  const [moved, setMoved] = useState<Camera>();
  const [blend, setBlend] = useState(0.5);
  const [outlined, setOutlined] = useState(true);
  const [visited, setVisited] = useState<Bounds>();
  const ignore = useAction((source, regions: Bounds[]) =>
    source.ignoreRegions(golden.id, { regions }),
  );

  const views = viewsOf(golden, pair);
  const offers = (wanted: string | undefined): View | undefined =>
    views.find(({ value, refusal }) => value === wanted && !refusal)?.value;
  const view = offers(read("view")) ?? "side";
  const show = (wanted: View): void => offers(wanted) && change({ view: wanted });
  const isDrawn = view !== "text" && Boolean(pair.golden ?? pair.actual);
  const canIgnore =
    !REPORT &&
    isDrawn &&
    Boolean(pair.golden) &&
    golden.comparison !== null &&
    golden.comparison !== "contract";
  const editing = canIgnore && read("edit") === "regions";
  const toggleEditing = (): void => change({ edit: editing || !canIgnore ? null : "regions" });

  const settled = (camera: Camera | undefined): Camera =>
    confined(camera ?? fitted(pair, room), pair, room);
  const onMove: Scene["onMove"] = (move) => setMoved((now) => move(settled(now)));
  const zoom = (factor: number): void => onMove((now) => zoomed(now, factor));
  const { changes } = pair;
  const place = visited ? changes.indexOf(visited) : -1;
  const visit = (bounds: Bounds | undefined): void => {
    setVisited(bounds);
    setMoved(bounds && aimedAt(inPixels(bounds, pair), room));
  };
  const next = (): void => visit(changes[(place + 1) % changes.length]);
  const previous = (): void => visit(changes.at(Math.max(place, 0) - 1));

  useShortcut("side", () => show("side"));
  useShortcut("swipe", () => show("swipe"));
  useShortcut("onion", () => show("onion"));
  useShortcut("diff", () => show("diff"));
  useShortcut("text", () => show("text"));
  useShortcut("zoomIn", () => zoom(ZOOM_STEP));
  useShortcut("zoomOut", () => zoom(1 / ZOOM_STEP));
  useShortcut("fit", () => visit(undefined));
  useShortcut("nextChange", next);
  useShortcut("previousChange", previous);
  useShortcut("outlines", () => setOutlined(!outlined));
  useShortcut("ignore", toggleEditing);

  // A region that is drawn while the last is being saved must not drop that one.
  const regions = ignore.isPending ? ignore.variables : golden.ignore;
  const boxes = [
    ...changes.slice(0, MOST_OUTLINES).map((bounds): Box => ({ kind: "change", bounds })),
    ...golden.varying.map((bounds): Box => ({ kind: "varying", bounds, caption: "varies" })),
    ...regions.map(
      (bounds, index): Box => ({
        kind: "ignored",
        bounds,
        caption: editing ? `${index + 1}` : "ignored",
      }),
    ),
  ];
  const scene: Scene = {
    pair,
    room,
    camera: settled(moved),
    boxes: outlined || editing ? boxes : [],
    onMove,
    onDraw: editing ? (region) => ignore.mutate([...regions, region]) : undefined,
  };
  return (
    <>
      <div className="bar golden-tools">
        <Segmented
          label="View"
          value={view}
          options={views.map(({ name, ...option }) => ({
            ...option,
            label: (
              <>
                {name} <kbd aria-hidden>{SHORTCUTS[option.value].key}</kbd>
              </>
            ),
          }))}
          onChange={show}
        />
        <span className="grow" />
        {isDrawn && changes.length > 0 && (
          <div className="row">
            <IconButton icon={ChevronLeft} label="Previous change" onClick={previous} />
            <span className="small">
              {place >= 0 && `${place + 1} of `}
              {counted(changes.length, "change")}
            </span>
            <IconButton icon={ChevronRight} label="Next change" onClick={next} />
          </div>
        )}
        {isDrawn && (
          <div className="row">
            {boxes.length > 0 && (
              <IconButton
                icon={ScanEye}
                label="Outline changes and regions"
                aria-pressed={outlined}
                onClick={() => setOutlined(!outlined)}
              />
            )}
            <IconButton icon={ZoomOut} label="Zoom out" onClick={() => zoom(1 / ZOOM_STEP)} />
            <button
              type="button"
              className="icon-button golden-zoom small"
              title={moved ? "Fit" : "Actual size"}
              onClick={() => (moved ? visit(undefined) : zoom(1 / scene.camera.scale))}
            >
              {Math.round(scene.camera.scale * 100)}%
            </button>
            <IconButton icon={ZoomIn} label="Zoom in" onClick={() => zoom(ZOOM_STEP)} />
          </div>
        )}
        {canIgnore && (
          <Button shortcut="ignore" aria-pressed={editing} onClick={toggleEditing}>
            Ignore regions
          </Button>
        )}
      </div>
      {view === "text" ? (
        <TextView golden={golden} />
      ) : (
        <Panes
          golden={golden}
          arrangement={view}
          scene={scene}
          measure={measure}
          blend={blend}
          onBlend={setBlend}
        />
      )}
      {editing && <Regions regions={regions} inCells={pair.unit.isCell} save={ignore} />}
      {!editing && isDrawn && <ChangedCells runs={pair.runs} current={place} onVisit={visit} />}
      {!editing && golden.page && <FailedContract page={golden.page} />}
    </>
  );
}
