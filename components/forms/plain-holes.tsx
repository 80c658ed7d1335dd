import type { JSX } from 'react';
import { type HoleSpec, nounFor } from '../../engine/language/holes';
import type { HoleValue } from '../../engine/compiler/syntax/print';
import { toKey } from '../../engine/compiler/text/names';
import { wordsIn } from '../../engine/editing/offers';
import type { NodeRef } from '../../engine/service/references';
import { useSummary } from '../studio/context';
import type { Unlisted } from '../ui/choices';
import { Check, Select } from '../ui/fields';
import type { PickerProps } from '../ui/Picker';
import { TextField } from '../ui/TextField';
import { choiceText } from './hole-wording';

/** Editors for the holes that hold words, rather than other forms. */

export interface Where {
  /** The line, or the block that will hold it. */
  readonly at: NodeRef | 'header' | undefined;
  readonly live?: boolean;
}

export interface HoleProps extends Where {
  readonly name: string;
  readonly hole: HoleSpec;
  readonly label: string;
  readonly value: HoleValue;
  readonly set: (value: HoleValue) => void;
}

interface ChoiceProps extends HoleProps {
  readonly words: readonly string[];
}

const CREATABLE: Readonly<Partial<Record<HoleSpec['type'], string>>> = {
  phrase: 'phrase',
  score: 'score',
  entity: 'entity',
  subject: 'thing',
  place: 'thing',
  value: 'thing',
  argument: 'thing',
  state: 'state',
  counter: 'counter',
  action: 'action',
  trait: 'trait',
};
const COMPUTED: readonly HoleSpec['type'][] = ['value', 'subject', 'place', 'argument'];
const OPEN_ENDED: readonly HoleSpec['type'][] = ['word', 'words', 'ambient', 'layer'];
const ONE_WORD: readonly HoleSpec['type'][] = ['phrase', 'score', 'state', 'trait', 'action'];

/** A number, a string, a list, or a field such as `its dents`. No picker lists all of those. */
const EXPRESSION = /^(-?\d|["“[]|its |.+['’]s )/;

/** Which text a hole takes though its picker does not list it. */
function unlistedIn({ type, of, kinds }: HoleSpec): Unlisted {
  const creates = type === 'value' && of ? 'value' : (kinds?.[0] ?? CREATABLE[type]);
  if (creates === undefined) return { accepts: () => OPEN_ENDED.includes(type) };
  return { creates, accepts: (text) => COMPUTED.includes(type) && EXPRESSION.test(text) };
}

function tidy(spec: HoleSpec, text: string): string {
  if (ONE_WORD.includes(spec.type) || (spec.declares && spec.type === 'word'))
    return text.includes(' ') ? toKey(text) : text.trim();
  return text.trim();
}

export function ChoiceHole({ name, hole, label, value, set, words }: ChoiceProps): JSX.Element {
  const dialect = useSummary((summary) => summary.dialect);
  if (words.length === 1)
    return <Check label={label} checked={value !== undefined} onChange={(isOn) => set(isOn ? words[0] : undefined)} />;
  const choices = wordsIn(dialect, name, words)
    .filter((word) => /\w/.test(word) || word === value)
    .map((word): [string, string] => [word, choiceText(name, word)]);
  if (hole.optional || !value) choices.unshift(['', hole.optional ? choiceText(name, undefined) : 'Choose…']);
  return (
    <Select label={label} value={String(value ?? '')} options={choices} onChange={(word) => set(word || undefined)} />
  );
}

export function ListHole({ hole, label, value, set, live }: HoleProps): JSX.Element {
  const commit = (text: string): void =>
    set(
      text
        .split(',')
        .map((item) => tidy(hole, item.trim()))
        .filter(Boolean),
    );
  return (
    <TextField
      label={label}
      live={live}
      placeholder="Parted by commas"
      value={[value ?? []].flat().join(', ')}
      onCommit={commit}
    />
  );
}

export function TextHole({
  name,
  hole,
  label,
  value,
  set,
  live,
  options,
}: HoleProps & Pick<PickerProps, 'options'>): JSX.Element {
  const isFree = hole.declares !== undefined || ['number', 'string', 'rest', 'pattern'].includes(hole.type);
  return (
    <TextField
      label={label}
      live={live}
      value={String(value ?? '')}
      numeric={hole.type === 'number'}
      placeholder={
        hole.optional && name !== 'title' ? 'Optional' : hole.declares && `A name for the ${nounFor(hole.declares)}`
      }
      options={isFree ? undefined : options}
      {...unlistedIn(hole)}
      onCommit={(text) => set(tidy(hole, text) || undefined)}
    />
  );
}
