import { MARKER } from '../../compiler/program/text';

/** What stands between a pair of braces. Play decides whether it is a parameter, a phrase or a plain word. */
export interface Marker {
  /** With single spaces. */
  readonly written: string;
  /** As the key of a phrase. */
  readonly key: string;
  /** As the name of a parameter, without what says how to word it. */
  readonly parameter: string;
  readonly isCapitalized: boolean;
  readonly article: string | undefined;
  /** A verb that is to agree with the parameter. */
  readonly verb: string | undefined;
  /** The text up to the next marker. */
  readonly after: string;
}

export interface Template {
  /** The text before the first marker. */
  readonly lead: string;
  readonly markers: readonly Marker[];
}

export const PLAYER_WORDS: ReadonlySet<string> = new Set([
  'you',
  'your',
  'yours',
  'yourself',
  "you're",
  "you've",
  "you'll",
]);

/** Chord's names for the two nouns, in replies and in the roles of rules. */
export const NOUN_NAMES: ReadonlySet<string> = new Set(['item', 'target', 'object', 'place', 'door']);
export const SECOND_NAMES: ReadonlySet<string> = new Set([
  'container',
  'surface',
  'supporter',
  'destination',
  'recipient',
  'viewer',
  'key',
  'tool',
  'weapon',
  'anchor',
]);

const MARKER_PARTS = /^(capitalize )?(?:verb:(\S+) |verbatim:|slot:|number:|quote:|(the|an?|some) )?(.*)$/s;

function readMarker(inside: string, after: string): Marker {
  const written = inside.replace(/\s+/g, ' ');
  const [, capital, verb, article, name = ''] = MARKER_PARTS.exec(written) ?? [];
  return {
    written,
    key: written.toLowerCase(),
    parameter: name.toLowerCase().replace(/ (digits|words|ordinal|[.?!])$/, ''),
    isCapitalized: capital !== undefined,
    article,
    verb,
    after,
  };
}

export function readTemplate(text: string): Template {
  const [lead = '', ...parts] = text.split(MARKER);
  return {
    lead,
    markers: parts.flatMap((part, at) => (at % 2 === 0 ? [readMarker(part, parts[at + 1] ?? '')] : [])),
  };
}
