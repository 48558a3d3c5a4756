/** Whether a value says nothing, and so is left out of a spec. Null says "none", and stays. */
export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === false || value === "") return true;
  if (Array.isArray(value)) return value.length === 0;
  return typeof value === "object" && value !== null && Object.values(value).every(isEmpty);
}

/** Removes the empty values of an object that was just made, except those of the keys to keep. */
export function omitEmpty<Fields extends object>(
  fields: Fields,
  ...keep: (keyof Fields)[]
): Fields {
  for (const key in fields) {
    if (isEmpty(fields[key]) && !keep.includes(key)) Reflect.deleteProperty(fields, key);
  }
  return fields;
}
