import { X } from 'lucide-react';
import type { JSX } from 'react';
import type { Model } from '../../engine/analysis/model';
import { nounFor } from '../../engine/analysis/symbols';
import { addableForms, holesIn, optionsFor } from '../../engine/editing/options';
import { starterHoles } from '../../engine/editing/starters';
import { type FormId, FORMS } from '../../engine/language/forms';
import type { HoleSpec } from '../../engine/language/holes';
import type { HoleValue, HoleValues, NodeSpec } from '../../engine/syntax/print';
import type { Node } from '../../engine/syntax/tree';
import { capitalize, splitArticle, toKey } from '../../engine/text/names';
import { Check, Select, TextField } from '../ui/fields';
import { Button, IconButton } from '../ui/parts';

/** Editors for any line, made from its row in the table of forms. */

export interface Where {
  readonly model: Model;
  readonly at: Node | undefined;
  readonly live?: boolean;
}

interface FieldsProps extends Where {
  readonly spec: NodeSpec;
  readonly onChange: (changed: HoleValues) => void;
  readonly hidden?: readonly string[];
}

const LABELS: Readonly<Record<string, string>> = {
  while: 'Only while',
  when: 'Only when',
  once: 'Only once',
  oneWay: 'One way',
  at: 'Points',
  says: 'Says the phrase',
  phase: 'Runs',
  hidden: 'Hide the count from players',
  not: 'Not',
  what: 'Count',
  spellings: 'Words',
  classifier: 'Kind or trait',
  min: 'Least',
  max: 'Most',
  pool: 'In a party',
  announce: 'Announce',
  names: 'States',
  order: 'Order against a trait',
  odds: 'One chance in',
};
const WORDS: Readonly<Record<string, string>> = {
  'phase on': 'On: as it is tried',
  'phase after': 'After: once it has succeeded',
  'pool world': 'The host’s world decides (world)',
  'pool any': 'Anyone can do it (any)',
  'pool each': 'Everyone must (each)',
  'pool sum': 'Counts add up (sum)',
  'pool max': 'The best count (max)',
  'pool or': 'Finds are shared (or)',
};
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
/** Few authors want these, so they wait behind a fold until they have a value. */
const RARE: ReadonlySet<string> = new Set([
  'role',
  'order',
  'trait',
  'parameters',
  'cardinality',
  'others',
  'preposition',
  'second',
  'during',
  'also',
  'terms',
  'statement',
]);

function tidy(spec: HoleSpec, text: string): string {
  if (ONE_WORD.includes(spec.type) || (spec.declares && spec.type === 'word'))
    return text.includes(' ') ? toKey(text) : text.trim();
  return text.trim();
}

function NestedForm({
  spec,
  forms,
  label,
  onChange,
  ...where
}: Where & {
  readonly spec: NodeSpec;
  readonly forms: readonly FormId[];
  readonly label: string;
  readonly onChange: (spec: NodeSpec | undefined) => void;
}): JSX.Element {
  return (
    <>
      <div className="row">
        <div className="grow">
          {forms.length > 1 && (
            <Select
              bare
              label={label}
              value={spec.form}
              options={[...new Set([...forms, spec.form])].map((form) => [form, FORMS[form].label])}
              onChange={(form) =>
                onChange({
                  form: form as FormId,
                  holes: {
                    ...starterHoles(where.model, form as FormId),
                    ...(FORMS[form as FormId].holes.subject && { subject: spec.holes?.subject }),
                  },
                })
              }
            />
          )}
        </div>
        <IconButton
          icon={X}
          label={`Remove this ${label.toLowerCase().replace('kind of ', '')}`}
          onClick={() => onChange(undefined)}
        />
      </div>
      <HoleFields
        {...where}
        spec={spec}
        onChange={(changed) => onChange({ ...spec, holes: { ...spec.holes, ...changed } })}
      />
    </>
  );
}

const NEW_TEST: NodeSpec = { form: 'is', holes: {} };

function ConditionField({
  value,
  onChange,
  isRequirement,
  isPart,
  ...where
}: Where & {
  readonly value: NodeSpec;
  readonly isRequirement: boolean;
  readonly isPart?: boolean;
  readonly onChange: (spec: NodeSpec | undefined) => void;
}): JSX.Element {
  if (value.form === 'not')
    return (
      <div className="condition">
        <Check label="Not" checked onChange={() => onChange(value.holes!.part as NodeSpec)} />
        <ConditionField
          {...where}
          isPart
          isRequirement={false}
          value={value.holes!.part as NodeSpec}
          onChange={(part) => onChange(part && { form: 'not', holes: { part } })}
        />
      </div>
    );
  if (value.form === 'and' || value.form === 'or') {
    const parts = value.holes!.parts as NodeSpec[];
    const set = (next: NodeSpec[]): void => onChange(next.length > 1 ? { ...value, holes: { parts: next } } : next[0]);
    return (
      <div className="condition">
        <Select
          bare
          label="How the parts combine"
          value={value.form}
          options={[
            ['and', 'All of these'],
            ['or', 'Any of these'],
          ]}
          onChange={(form) => onChange({ ...value, form: form as FormId })}
        />
        {parts.map((part, at) => (
          <ConditionField
            key={at}
            {...where}
            isPart
            isRequirement={false}
            value={part}
            onChange={(next) => set(next ? parts.with(at, next) : parts.toSpliced(at, 1))}
          />
        ))}
        <div>
          <Button look="small" onClick={() => set([...parts, NEW_TEST])}>
            + {value.form}
          </Button>
        </div>
      </div>
    );
  }
  const forms = addableForms(where.model, 'condition').filter((form) =>
    isRequirement ? FORMS[form].must : FORMS[form].spellings.length > 0,
  );
  return (
    <div className="condition">
      <NestedForm {...where} label="Kind of condition" spec={value} forms={forms} onChange={onChange} />
      {!isRequirement && (
        <div className="row">
          {(['and', 'or'] as const).map((form) => (
            <Button
              key={form}
              look="small quiet"
              onClick={() => onChange({ form, holes: { parts: [value, NEW_TEST] } })}
            >
              {isPart ? `group with ${form}` : `+ ${form}`}
            </Button>
          ))}
          {!FORMS[value.form].holes.not && (
            <Button look="small quiet" onClick={() => onChange({ form: 'not', holes: { part: value } })}>
              not
            </Button>
          )}
        </div>
      )}
    </div>
  );
}

function HoleField({
  spec: line,
  name,
  onChange,
  hidden: _hidden,
  ...where
}: FieldsProps & { readonly name: string }): JSX.Element {
  const { form, holes = {} } = line;
  const spec = FORMS[form].holes[name]!;
  const label = (form === 'hunger-band' && name === 'at' ? undefined : LABELS[name]) ?? capitalize(name);
  const value = holes[name];
  const set = (next: HoleValue): void => onChange({ [name]: next });
  const options = (): ReturnType<typeof optionsFor> => optionsFor({ ...where, form, name, others: holes });
  if (spec.type === 'condition' || spec.type === 'requirement') {
    if (!value && spec.optional)
      return (
        <div>
          <Button look="small" onClick={() => set(NEW_TEST)}>
            + {label}…
          </Button>
        </div>
      );
    return (
      <div className="labelled" role="group" aria-label={label}>
        <span className="label">{label}</span>
        <ConditionField
          {...where}
          isRequirement={spec.type === 'requirement'}
          value={(value as NodeSpec | undefined) ?? NEW_TEST}
          onChange={set}
        />
      </div>
    );
  }
  if (spec.type === 'inline') {
    const items = [(value as NodeSpec | NodeSpec[] | undefined) ?? []].flat();
    const forms = addableForms(where.model, spec.context!).filter((id) => !FORMS[id].end);
    const setItems = (next: NodeSpec[]): void => set(spec.list ? next : next[0]);
    return (
      <div className="stack" role="group" aria-label={label}>
        {items.map((item, at) => (
          <div key={at} className="condition">
            <NestedForm
              {...where}
              label={FORMS[item.form].label}
              spec={item}
              forms={forms}
              onChange={(next) => setItems(next ? items.with(at, next) : items.toSpliced(at, 1))}
            />
          </div>
        ))}
        {(spec.list || items.length === 0) && (
          <div>
            <Button look="small" onClick={() => setItems([...items, { form: forms[0]! }])}>
              + {name.replace(/s$/, '')}
            </Button>
          </div>
        )}
      </div>
    );
  }
  if (spec.words?.length === 1)
    return (
      <Check label={label} checked={value !== undefined} onChange={(isOn) => set(isOn ? spec.words![0] : undefined)} />
    );
  if (spec.words) {
    const words = options()
      .map((option) => option.value)
      .filter((word) => /\w/.test(word) || word === value);
    return (
      <Select
        label={label}
        value={String(value ?? '')}
        options={[
          ...(spec.optional || !value
            ? [
                [
                  '',
                  spec.optional
                    ? name === 'pool'
                      ? WORDS['pool world']!
                      : name === 'announce'
                        ? 'all'
                        : 'None'
                    : 'Choose…',
                ] as const,
              ]
            : []),
          ...words.map((word) => [word, WORDS[`${name} ${word}`] ?? word] as const),
        ]}
        onChange={(word) => set(word || undefined)}
      />
    );
  }
  if (spec.list)
    return (
      <TextField
        label={label}
        live={where.live}
        placeholder="Parted by commas"
        value={[value ?? []].flat().join(', ')}
        onCommit={(text) =>
          set(
            text
              .split(',')
              .map((item) => tidy(spec, item.trim()))
              .filter(Boolean),
          )
        }
      />
    );
  const isFree = spec.declares !== undefined || ['number', 'string', 'rest', 'pattern'].includes(spec.type);
  const named = (text: string): string =>
    spec.type === 'entity' &&
    text &&
    !splitArticle(text).article &&
    !options().some((option) => option.value.toLowerCase() === text.toLowerCase())
      ? `the ${text}`
      : text;
  return (
    <TextField
      label={label}
      live={where.live}
      value={String(value ?? '')}
      numeric={spec.type === 'number'}
      placeholder={spec.optional ? 'Optional' : spec.declares ? `A name for the ${nounFor(spec.declares)}` : undefined}
      options={isFree ? undefined : options}
      creates={CREATABLE[spec.type]}
      onCommit={(text) => set(named(tidy(spec, text)) || undefined)}
    />
  );
}

export function HoleFields(props: FieldsProps): JSX.Element {
  const { model, spec, hidden = [] } = props;
  const names = holesIn(model, spec.form).filter((name) => !hidden.includes(name));
  const isRare = (name: string): boolean =>
    RARE.has(name) && FORMS[spec.form].holes[name]!.optional === true && spec.holes?.[name] === undefined;
  return (
    <>
      {names
        .filter((name) => !isRare(name))
        .map((name) => (
          <HoleField key={name} {...props} name={name} />
        ))}
      {names.some(isRare) && (
        <details>
          <summary className="muted">More</summary>
          <div className="stack">
            {names.filter(isRare).map((name) => (
              <HoleField key={name} {...props} name={name} />
            ))}
          </div>
        </details>
      )}
    </>
  );
}
