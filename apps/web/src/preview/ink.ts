const HEX_COLOR = /^#([\da-f]{2})([\da-f]{2})([\da-f]{2})([\da-f]{2})?$/i;

/**
 * A text colour that reads on a background, for text whose colour the source leaves to a theme.
 * Nothing for a background that is mostly see-through, or that we cannot measure.
 */
export function inkOn(background: string | undefined): string | undefined {
  const [match, ...channels] = HEX_COLOR.exec(background ?? "") ?? [];
  const [red = 0, green = 0, blue = 0, alpha = 0] = channels.map((channel = "ff") =>
    Number.parseInt(channel, 16),
  );
  if (!match || alpha < 128) return undefined;
  return 0.299 * red + 0.587 * green + 0.114 * blue < 110 ? "#ffffff" : "#000000";
}
