import * as z from "zod";

export const Token = z.object({
  name: z.string(),
  category: z.enum(["color", "spacing", "typography", "other"]),
  /**
   * As CSS: `#rrggbb` or `#rrggbbaa` for a colour, `8px` for spacing, and for typography a `font`
   * shorthand such as `bold 13px Tahoma`. A design system's token may give only a family or a size.
   */
  value: z.string(),
  /** Made by us, because the design system has no token of this value. */
  derived: z.boolean(),
});
export type Token = z.infer<typeof Token>;
