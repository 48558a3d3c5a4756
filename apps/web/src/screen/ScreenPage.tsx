import "./ScreenPage.css";
import { formatLocation, type ScreenDetail } from "@screens/model";
import { SearchX } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { Link, useNavigate, useParams } from "react-router";
import { refusalCode } from "../data/data-source.ts";
import { useList, useScreen } from "../data/queries.ts";
import { ScreenFlags } from "../inventory/ScreenCard.tsx";
import { flowAddress, screenAddress, useAddress } from "../shell/address.ts";
import { useShortcut } from "../shell/shortcuts.ts";
import { Badge } from "../ui/Badge.tsx";
import { Empty } from "../ui/Empty.tsx";
import { Loaded } from "../ui/Loaded.tsx";
import { Stepper } from "../ui/Stepper.tsx";
import { controlsOf } from "./controls.ts";
import { Details } from "./Details.tsx";
import { Inspector } from "./Inspector.tsx";
import { LegacyPane } from "./LegacyPane.tsx";
import { SCREEN_MODES, TargetPane } from "./TargetPane.tsx";

const NEIGHBOURS = 20;

export function ScreenPage(): ReactNode {
  const { name = "" } = useParams();
  const [read] = useAddress();
  const query = useScreen(name, {
    mode: SCREEN_MODES.find((mode) => mode === read("mode")),
    target: read("target"),
  });
  if (refusalCode(query.error) === "not-found")
    return (
      <Empty icon={SearchX} title={`No screen is called “${name}”`}>
        Its source may have been renamed or removed. Look for it in the{" "}
        <Link to="/inventory">inventory</Link>.
      </Empty>
    );
  return (
    <div className="fill">
      <Heading name={name} detail={query.data} />
      <Loaded query={query} what="the screen">
        {(detail) => <Workbench key={name} name={name} detail={detail} />}
      </Loaded>
    </div>
  );
}

function Heading({ name, detail }: { name: string; detail: ScreenDetail | undefined }): ReactNode {
  const { rows = [], total = 0 } =
    useList("screens", { around: name, limit: NEIGHBOURS }).data ?? {};
  const navigate = useNavigate();
  const [read, change] = useAddress();
  const entry = rows.find((screen) => screen.name === name || screen.id === name);
  const index = entry?.index ?? -1;
  const step = (by: number): void => {
    const next = entry && rows.find((screen) => screen.index === index + by);
    if (next) void navigate(screenAddress(next.name));
  };
  useShortcut("nextScreen", () => step(1));
  useShortcut("previousScreen", () => step(-1));
  const variants = detail?.legacy.variants.filter(({ root }) => root) ?? [];
  return (
    <div className="bar screen-heading">
      <Link to="/inventory" className="muted">
        Inventory
      </Link>
      <span className="muted">/</span>
      <h1 className="clip">{entry?.name ?? name}</h1>
      {entry ? (
        <ScreenFlags screen={entry} />
      ) : (
        detail && !detail.entry && <Badge>shared part</Badge>
      )}
      {detail?.sketched && (
        <Badge title="Its source has just changed. What other files add to it follows when all have been read again.">
          first look
        </Badge>
      )}
      <span className="muted small clip grow">
        {entry?.id} {detail && <code>{formatLocation(detail.legacy.at)}</code>}
      </span>
      {variants.length > 0 && (
        <select
          aria-label="Variant"
          value={read("variant") ?? ""}
          onChange={({ target }) => change({ variant: target.value })}
        >
          <option value="">Default view</option>
          {variants.map((variant) => (
            <option key={variant.name} title={variant.when}>
              {variant.name}
            </option>
          ))}
        </select>
      )}
      {entry && (
        <>
          <Link to={flowAddress(entry.name)}>Flow</Link>
          <Stepper what="screen" index={index} total={total} onStep={step} />
        </>
      )}
    </div>
  );
}

function Workbench({ name, detail }: { name: string; detail: ScreenDetail }): ReactNode {
  const [read, change] = useAddress();
  const variant = read("variant");
  const controls = useMemo(() => controlsOf(detail, variant), [detail, variant]);
  const control = controls.get(read("control") ?? "");
  const showHidden = read("hidden") !== undefined;
  const selection = useMemo(
    () => ({ control: control?.id, partner: control?.partner, showHidden }),
    [control, showHidden],
  );
  const select = (id: string | undefined): void => change({ control: id, at: null });

  const step = (by: number): void => {
    const ids = [...controls.keys()];
    select(ids.at((ids.indexOf(control?.id ?? "") + by) % ids.length));
  };
  useShortcut("nextControl", () => step(1));
  useShortcut("previousControl", () => step(-1));
  useShortcut("clear", () => select(undefined));

  const pane = { detail, variant, selection, onSelect: select };
  return (
    <div className={`workbench ${read("details") ?? ""}`}>
      <LegacyPane {...pane} />
      <TargetPane name={name} {...pane} />
      <div className="workbench-details">
        <Details name={name} detail={detail} controls={controls} control={control} />
        <Inspector name={detail.entry?.name ?? name} controls={controls} control={control} />
      </div>
    </div>
  );
}
