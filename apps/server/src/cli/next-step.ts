import type { Status } from "@screens/model";

export function nextStepOf({ next }: Status): string {
  return next.step === "review"
    ? `${next.message} Use \`review list\`, or \`serve\` for the dashboard.`
    : next.message;
}
