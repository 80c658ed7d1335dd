export const BUCKETS = 61;

/** Spreads a board's ids evenly enough that looking one up means reading few of the others. */
export function bucketOf(id: string): number {
  let bucket = 0;
  for (let at = 0; at < id.length; at++) bucket = (bucket * 31 + id.charCodeAt(at)) % BUCKETS;
  return bucket;
}
