// The GET routes that search, sort and page a long list. The server answers them from the
// workspace, and a report from the lists that it holds.
import * as z from "zod";
import type { DeviationDetail, ReviewQueue, ScreenEntry } from "../api.ts";
import type { GoldenEntry } from "../golden.ts";
import type { FlowNode, TokenUse } from "../views.ts";
import { flowView, PlaceQuery, placeView } from "./flow.ts";
import { goldensView } from "./goldens.ts";
import { FindQuery } from "./page.ts";
import { cardPage, DeviationQuery, deviationView, QueueQuery, queueView } from "./queue.ts";
import { briefOf, ScreensQuery, screensPage, type ScreenTexts } from "./screens.ts";
import { TokensQuery, tokensView, UsesQuery, usesPage } from "./tokens.ts";

type Soon<Value> = Value | Promise<Value>;

/** The whole lists. One that has not changed should stay the same object: work is kept by it. */
export interface Lists {
  screens(): Soon<ScreenEntry[]>;
  texts(): Soon<ScreenTexts>;
  queue(): Soon<ReviewQueue>;
  deviation(id: string): Soon<DeviationDetail>;
  goldens(): Soon<GoldenEntry[]>;
  flow(): Soon<FlowNode[]>;
  tokens(): Soon<TokenUse[]>;
}

interface Route<Schema extends z.ZodType, Answer> {
  schema: Schema;
  answer: (lists: Lists, query: unknown) => Promise<Answer>;
}

function route<Schema extends z.ZodType, Answer>(
  schema: Schema,
  answer: (lists: Lists, query: z.output<Schema>) => Promise<Answer>,
): Route<Schema, Answer> {
  return { schema, answer: (lists, query) => answer(lists, schema.parse(query)) };
}

/** By their path after `/api/`. */
export const LIST_ROUTES = {
  screens: route(ScreensQuery, async (lists, query) =>
    screensPage(await lists.screens(), query.q ? await lists.texts() : [], query),
  ),
  briefs: route(z.object({}), async (lists) => (await lists.screens()).map(briefOf)),
  review: route(QueueQuery, async (lists, query) => queueView(await lists.queue(), query)),
  card: route(QueueQuery, async (lists, query) => cardPage(await lists.queue(), query)),
  deviation: route(DeviationQuery, async (lists, query) =>
    deviationView(await lists.deviation(query.id), (await lists.queue()).tokens, query),
  ),
  goldens: route(FindQuery, async (lists, query) => goldensView(await lists.goldens(), query)),
  flow: route(FindQuery, async (lists, query) => flowView(await lists.flow(), query)),
  place: route(PlaceQuery, async (lists, query) => placeView(await lists.flow(), query)),
  tokens: route(TokensQuery, async (lists, query) => tokensView(await lists.tokens(), query)),
  uses: route(UsesQuery, async (lists, query) => usesPage(await lists.tokens(), query)),
};

export type ListRoute = keyof typeof LIST_ROUTES;
export type ListQuery<Name extends ListRoute> = z.input<(typeof LIST_ROUTES)[Name]["schema"]>;
export type ListAnswer<Name extends ListRoute> = Awaited<
  ReturnType<(typeof LIST_ROUTES)[Name]["answer"]>
>;
