/** A wording for every kind of a union that the core sends. A missing kind is a type error. */
export type Cases<Union extends { kind: string }> = {
  [Kind in Union["kind"]]: (value: Extract<Union, { kind: Kind }>) => string;
};

export function word<Union extends { kind: string }>(cases: Cases<Union>, value: Union): string {
  const wording = cases[value.kind as Union["kind"]] as (value: Union) => string;
  return wording(value);
}
