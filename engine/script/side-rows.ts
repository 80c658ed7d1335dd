import { HINT_STEPS, type HintTexts } from '../hints/hint';
import type { RewardNames } from '../rewards/naming';
import type { RowKind, ScriptRow } from './row';

/** The words that an author gives in the side file rather than in the story. */
export interface SideTexts {
  readonly hintTexts: HintTexts;
  readonly names: RewardNames;
}

export const NO_SIDE_TEXTS: SideTexts = { hintTexts: {}, names: { bars: {}, routes: {} } };

type Rewording = (id: string, text: string, kind: RowKind, label: string, key: string) => string;

function mapped<From, To>(
  table: Readonly<Record<string, From>>,
  map: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(table).map(([key, value]) => [key, map(value, key)]));
}

function reworded({ hintTexts, names }: SideTexts, reword: Rewording): SideTexts {
  const part = (key: string): string => key.replaceAll('#', '+');
  const named = (table: RewardNames['bars'], what: string, label: string): Record<string, string> =>
    mapped(table, (text, key) => reword(`${what}:${part(key)}`, text, 'progress', label, key));
  return {
    hintTexts: mapped(hintTexts, (texts, key) =>
      Object.fromEntries(
        HINT_STEPS.flatMap((step) => {
          const text = texts[step];
          return text ? [[step, reword(`hint:${part(key)}/${step}`, text, 'hint', `Hint: ${step}`, key)]] : [];
        }),
      ),
    ),
    names: { bars: named(names.bars, 'bar', 'Bar of the score card'), routes: named(names.routes, 'route', 'Route') },
  };
}

/** A key is symbol keys and words, parted by `#`. */
const inWords = (key: string): string =>
  key
    .replace(/(^|#)([a-z-]+:)+/g, '$1')
    .replace(/[#/]/g, ' ')
    .trim();

export function sideRows(side: SideTexts): ScriptRow[] {
  const rows: ScriptRow[] = [];
  reworded(side, (id, text, kind, label, key) => {
    rows.push({
      id,
      kind,
      text,
      place: '',
      subject: inWords(key),
      label,
      speaker: '',
      when: '',
      isLiteral: true,
      sites: [],
    });
    return text;
  });
  return rows;
}

export const isSideRow = (id: string): boolean => /^(hint|bar|route):/.test(id);

/** With the texts of some rows replaced, by id. */
export function withSideTexts(side: SideTexts, texts: ReadonlyMap<string, string>): SideTexts {
  return reworded(side, (id, text) => texts.get(id) ?? text);
}
