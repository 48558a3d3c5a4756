type Trait<Item> = (item: Item) => string | undefined;

/**
 * Matches two lists one to one. Each rule, in turn, pairs those that are still free and are alone
 * on both sides in having a value, so nothing is matched on a guess.
 */
export function pairOff<Left, Right>(
  lefts: readonly Left[],
  rights: readonly Right[],
  rules: readonly (readonly [Trait<Left>, Trait<Right>])[],
): Map<Left, Right> {
  const pairs = new Map<Left, Right>();
  const freeLefts = new Set(lefts);
  const freeRights = new Set(rights);
  for (const [leftTrait, rightTrait] of rules) {
    const byValue = Map.groupBy(freeRights, rightTrait);
    for (const [value, [left, rival]] of Map.groupBy(freeLefts, leftTrait)) {
      const [right, other] = (value && byValue.get(value)) || [];
      if (left === undefined || right === undefined || rival || other) continue;
      pairs.set(left, right);
      freeLefts.delete(left);
      freeRights.delete(right);
    }
  }
  return pairs;
}
