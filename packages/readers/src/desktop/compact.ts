/** Drops the keys that hold nothing. */
export function compact<Shape extends object>(shape: Shape): Shape {
  for (const key in shape) if (shape[key] === undefined) delete shape[key];
  return shape;
}

export function unlessEmpty<Shape extends object>(shape: Shape): Shape | undefined {
  return Object.keys(compact(shape)).length > 0 ? shape : undefined;
}
