// Reviewer links. Only the owner may call these routes; anyone else gets 403 and `owner-only`.
import * as z from "zod";

export const LINK_DAYS = 30;

export const ReviewerLink = z.object({
  id: z.string(),
  name: z.string(),
  expires: z.iso.datetime(),
});
export type ReviewerLink = z.infer<typeof ReviewerLink>;

/** GET /api/team, and what DELETE /api/team/:id gives. */
export interface Team {
  links: ReviewerLink[];
  /** False while only this machine can open a link. */
  reachable: boolean;
}

/** POST /api/team gives an Invitation. */
export const InviteRequest = z.object({
  name: z
    .string()
    .trim()
    .normalize()
    .min(1, "A link needs its reviewer's name.")
    .max(80)
    .regex(/^[^\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]*$/u, "A name is one line of plain text."),
});
export type InviteRequest = z.infer<typeof InviteRequest>;

/** The server keeps only a hash of the token, so `url` is given this once. */
export interface Invitation extends ReviewerLink {
  url: string;
}
