import { MARKER } from '../compiler/program/text';
import { nearest } from '../compiler/text/suggest';
import { PLAYER_WORDS, readTemplate } from '../runtime/narration/templates';
import type { ScriptRow } from './row';

export interface MarkerFault {
  /** A lost marker leaves something unsaid. An unknown one would be printed in its braces. */
  readonly kind: 'lost' | 'unknown';
  readonly message: string;
}

/** What each marker stands for, with how it is written. Those that only make English agree are not `isNeeded`. */
function markersIn(text: string): { name: string; written: string; isNeeded: boolean }[] {
  const { markers } = readTemplate(text);
  return markers.map(({ parameter: name, written, verb }, at) => {
    const before = markers[at - 1];
    const isPlayersVerb = before !== undefined && PLAYER_WORDS.has(before.key) && before.after.trim() === '';
    return { name, written, isNeeded: !verb && !isPlayersVerb && !PLAYER_WORDS.has(name) && name !== 'br' };
  });
}

/** What is wrong with the markers of a text that is to stand for a row's. `isKnown` allows others than the row's own. */
export function markerFaults(row: ScriptRow, text: string, isKnown?: (name: string) => boolean): MarkerFault[] {
  if (row.isLiteral || !/[{}]/.test(row.text + text)) return [];
  const [before, after] = [markersIn(row.text), markersIn(text)];
  const lost = before.filter(
    ({ name, isNeeded }) => isNeeded && !after.some((own) => own.name === name && own.isNeeded),
  );
  const unknown = after.filter(
    ({ name }) => name !== 'br' && !before.some((own) => own.name === name) && !isKnown?.(name),
  );
  const meantBy = (written: string): string | undefined =>
    nearest(
      written,
      lost.map((marker) => marker.written),
    ) ?? (lost.length === 1 && unknown.length === 1 ? lost[0]?.written : undefined);
  const meant = new Set(unknown.map(({ written }) => meantBy(written)));
  const hasLoneBrace = (some: string): boolean => /[{}]/.test(some.replace(MARKER, ''));
  const faults: MarkerFault[] = [
    ...unknown.map(({ written }): MarkerFault => {
      const hint = meantBy(written) ? ` Did you mean {${meantBy(written)}}?` : '';
      return { kind: 'unknown', message: `The marker {${written}} is not in the original.${hint}` };
    }),
    ...lost.flatMap(({ written }): MarkerFault[] =>
      meant.has(written) ? [] : [{ kind: 'lost', message: `The marker {${written}} is lost.` }],
    ),
  ];
  if (hasLoneBrace(text) && !hasLoneBrace(row.text))
    faults.push({ kind: 'unknown', message: 'A marker lacks one of its braces.' });
  return [...new Map(faults.map((fault) => [fault.message, fault])).values()];
}
