// A field that code colours, or gives an icon, when the user leaves it is being checked.
import type { Unresolved } from "@screens/model";
import type { Handler } from "../code/screen-code.ts";
import { branchesAround, flowOf } from "../code/sites.ts";
import { lastNameOf } from "../code/syntax/tree.ts";

const MARK = /^(back|fore|border|fill)color$|^icon/i;

/** Which of the marks means "wrong" is for a person to say. */
export function fieldMarkOf({ routine, control }: Handler): Unresolved[] {
  const { unit } = routine;
  const mark = flowOf(routine).sites.find(
    (site) =>
      site.kind === "assign" &&
      MARK.test(lastNameOf(site.target)?.name ?? "") &&
      branchesAround(site).some(({ condition }) => {
        const tested =
          condition.kind === "test"
            ? condition.test
            : condition.kind === "case" && condition.subject;
        return (
          tested && control && unit.quote(tested).toLowerCase().includes(control.toLowerCase())
        );
      }),
  );
  const what = `${routine.name} tests ${control} and marks it with a colour or an icon, without a message`;
  return mark ? [{ what, at: unit.locate(mark.node) }] : [];
}
