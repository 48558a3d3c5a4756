export { ORIGINS } from "./origins.ts";
export { isKnownCodePage } from "./source/code-page.ts";
export { stampOf } from "./source/source.ts";
export { type Listing, walk } from "./source/walk.ts";
export { type Survey, sourceText, surveyProject } from "./survey.ts";
