// Code that runs inside the page. It is text, so that the bundler leaves it as it is.

/** Replaces `Math.random` with a Lehmer generator. */
export function seedScript(seed: number): string {
  return `{
    let state = ${(Math.abs(seed) % 2147483646) + 1};
    Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  }`;
}

/** A font is missing when text that asks for it measures the same as each fallback. */
export const READ_PAGE = `(async () => {
  await document.fonts.ready;
  const rulesOf = (sheet) => {
    try {
      return [...sheet.cssRules].flatMap((rule) => rule.styleSheet ? rulesOf(rule.styleSheet) : rule.cssText);
    } catch {
      return [];
    }
  };
  const pen = document.createElement("canvas").getContext("2d");
  const widthIn = (families) => {
    pen.font = "72px " + families;
    return pen.measureText("mmmwwwiiil 0123").width;
  };
  const generic = /^(serif|sans-serif|monospace|cursive|fantasy|math|system-ui|ui-.*|-.*|BlinkMacSystemFont|"?Times New Roman"?)$/;
  const asked = new Set(
    [...document.querySelectorAll("body, body *")].map((element) => getComputedStyle(element).fontFamily.split(",")[0].trim()),
  );
  const isMissing = (family) =>
    ["monospace", "serif"].every((other) => widthIn(family + "," + other) === widthIn(other));
  return {
    css: [...document.styleSheets].flatMap(rulesOf).join("\\n") + "\\n",
    text: (document.body?.innerText ?? "").split("\\n").map((line) => line.trim()).filter(Boolean).join("\\n") + "\\n",
    missingFonts: [...asked].filter((family) => family && !generic.test(family) && isMissing(family))
      .map((family) => family.replaceAll('"', "")).sort(),
  };
})()`;
