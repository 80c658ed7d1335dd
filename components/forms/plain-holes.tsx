import type { JSX } from 'react';
import type { Model } from '../../engine/compiler/analysis/model';
import { nounFor } from '../../engine/compiler/analysis/symbols';
import type { HoleSpec } from '../../engine/language/holes';
import type { HoleValue } from '../../engine/compiler/syntax/print';
import type { Node } from '../../engine/compiler/syntax/tree';
import { splitArticle, toKey } from '../../engine/compiler/text/names';
import { Check, Select } from '../ui/fields';
import { TextField } from '../ui/TextField';
import type { Option } from '../../engine/editing/options';
import { choiceText } from './hole-wording';

/** Editors for the holes that hold words, rather than other forms. */

export interface Where {
  readonly model: Model;
  readonly at: Node | undefined;
  readonly live?: boolean;
}

export interface HoleProps extends Where {
  readonly name: string;
  readonly hole: HoleSpec;
  readonly label: string;
  readonly value: HoleValue;
  readonly set: (value: HoleValue) => void;
}

interface PickerProps extends HoleProps {
  readonly options: () => readonly Option[];
}

const CREATABLE: Readonly<Partial<Record<HoleSpec['type'], string>>> = {
  phrase: 'phrase',
  score: 'score',
  entity: 'entity',
  state: 'state',
  counter: 'counter',
  action: 'action',
  trait: 'trait',
};
const ONE_WORD: readonly HoleSpec['type'][] = ['phrase', 'score', 'state', 'trait', 'action'];

function tidy(spec: HoleSpec, text: string): string {
  if (ONE_WORD.includes(spec.type) || (spec.declares && spec.type === 'word'))
    return text.includes(' ') ? toKey(text) : text.trim();
  return text.trim();
}

export function ChoiceHole({ name, hole, label, value, set, options }: PickerProps): JSX.Element {
  if (hole.words!.length === 1)
    return (
      <Check label={label} checked={value !== undefined} onChange={(isOn) => set(isOn ? hole.words![0] : undefined)} />
    );
  const choices = options()
    .filter((option) => /\w/.test(option.value) || option.value === value)
    .map((option): [string, string] => [option.value, choiceText(name, option.value)]);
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

export function TextHole({ hole, label, value, set, live, options }: PickerProps): JSX.Element {
  const isFree = hole.declares !== undefined || ['number', 'string', 'rest', 'pattern'].includes(hole.type);
  const isNewEntity = (text: string): boolean =>
    hole.type === 'entity' &&
    text !== '' &&
    !options().some((option) => option.value.toLowerCase() === text.toLowerCase());
  const named = (text: string): string => (isNewEntity(text) && !splitArticle(text).article ? `the ${text}` : text);
  return (
    <TextField
      label={label}
      live={live}
      value={String(value ?? '')}
      numeric={hole.type === 'number'}
      placeholder={hole.optional ? 'Optional' : hole.declares && `A name for the ${nounFor(hole.declares)}`}
      options={isFree ? undefined : options}
      creates={CREATABLE[hole.type]}
      onCommit={(text) => set(named(tidy(hole, text)) || undefined)}
    />
  );
}
