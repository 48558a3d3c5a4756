import type {
  AcceptRequest,
  AcknowledgeRequest,
  CorrectionRequest,
  DecideRequest,
  Detection,
  ExcludeRequest,
  FlowExit,
  Generated,
  GenerateRequest,
  GoldenDetail,
  IgnoreRequest,
  Inventory,
  Invitation,
  InviteRequest,
  LabelRequest,
  LegacyScreen,
  LinkRequest,
  ListAnswer,
  ListQuery,
  ListRoute,
  LiveEvent,
  Modes,
  ModesQuery,
  PairRequest,
  PreviewQuery,
  Problem,
  ProseRequest,
  Ruled,
  ScanRequest,
  ScreenDetail,
  SeenReviewRequest,
  Session,
  SourceText,
  Status,
  Team,
  Uploaded,
} from "@screens/model";

/** All that the pages know of the outside world. */
export interface DataSource {
  status(): Promise<Status>;
  session(): Promise<Session>;
  inventory(): Promise<Inventory>;
  list<Route extends ListRoute>(route: Route, query: ListQuery<Route>): Promise<ListAnswer<Route>>;
  screen(id: string, query: PreviewQuery): Promise<ScreenDetail>;
  legacy(id: string): Promise<LegacyScreen>;
  sourceText(id: string, index: number): Promise<SourceText>;
  screenshotAddress(id: string, version: string): string;
  modes(query: ModesQuery): Promise<Modes>;
  exits(name: string): Promise<FlowExit[]>;
  golden(id: string): Promise<GoldenDetail>;
  team(): Promise<Team>;
  report(): Promise<Blob>;
  /** Reports changes until the function that it returns is called. */
  watch(listener: (event: LiveEvent | { kind: "disconnected" }) => void): () => void;

  scan(request: ScanRequest): Promise<Detection>;
  decide(request: DecideRequest): Promise<Status>;
  confirm(): Promise<Status>;
  generate(request: GenerateRequest): Promise<Generated>;
  review(request: SeenReviewRequest): Promise<Ruled>;
  link(request: LinkRequest): Promise<Status>;
  acknowledge(request: AcknowledgeRequest): Promise<Status>;
  correct(request: CorrectionRequest): Promise<Status>;
  label(request: LabelRequest): Promise<Status>;
  writeProse(request: ProseRequest): Promise<Status>;
  enablePair(request: PairRequest): Promise<Status>;
  exclude(request: ExcludeRequest): Promise<Status>;
  saveScreenshot(id: string, picture: Blob): Promise<void>;
  saveGolden(id: string, file: Blob): Promise<GoldenDetail>;
  upload(to: "capture" | "verify", files: File[]): Promise<Uploaded>;
  ignoreRegions(id: string, request: IgnoreRequest): Promise<GoldenDetail>;
  acceptDifference(id: string, request: AcceptRequest): Promise<GoldenDetail>;
  invite(request: InviteRequest): Promise<Invitation>;
  revoke(id: string): Promise<Team>;
}

/** A request that the source understood and turned down. */
export class Refusal extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.message);
    this.problem = problem;
  }
}

export const NO_TOKEN = "no-token";

export const NOT_IN_REPORT = "not-in-report";

export function refusalCode(error: Error | null): string | undefined {
  return error instanceof Refusal ? error.problem.code : undefined;
}
