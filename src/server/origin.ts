export const OTHER_ORIGIN = 'This comes from a page of another site. A proxy must pass on the Host header.';

/** Only browsers send an origin. Whatever else connects still needs a link. */
export function isOwnOrigin(origin: string | undefined, host: string | undefined): boolean {
  if (origin === undefined) return true;
  if (!URL.canParse(origin)) return false;
  const { protocol, host: own } = new URL(origin);
  // Parsed under the same scheme, so that a port which is the default counts for nothing in either.
  return URL.canParse(`${protocol}//${host}`) && new URL(`${protocol}//${host}`).host === own;
}
