import type { JSX, ReactNode } from 'react';
import { formHasRole, FORMS } from '../../engine/language/forms';
import type { NodeSpec } from '../../engine/compiler/syntax/print';
import { grouped } from '../../engine/compiler/text/wording';
import { Check, EditButton, Select } from '../ui/fields';
import { Button } from '../ui/parts';
import { specsIn } from './hole-values';

export const NEW_TEST: NodeSpec = { form: 'is', holes: {} };

type OnChange = (spec: NodeSpec | undefined) => void;

interface Props {
  readonly value: NodeSpec;
  readonly onChange: OnChange;
  /** It is one test in its `must` spelling, and cannot be combined. */
  readonly isRequirement?: boolean;
  readonly isPart?: boolean;
  /** The editor for a single test. */
  readonly test: (spec: NodeSpec, onChange: OnChange) => ReactNode;
}

/** More tests than this would take the page seconds to draw, and nobody could read them. */
const MOST_TESTS = 100;

function partsOf({ form, holes = {} }: NodeSpec): NodeSpec[] {
  return formHasRole(form, 'connective') ? specsIn(holes.parts ?? holes.part) : [];
}

function countTests(condition: NodeSpec): number {
  return partsOf(condition).reduce((sum, part) => sum + countTests(part), 0) || 1;
}

/** Tests combined with `and`, `or` and `not`. */
export function ConditionField({ value, onChange, isRequirement, isPart, test }: Props): JSX.Element {
  const count = isPart ? 1 : countTests(value);
  if (count > MOST_TESTS)
    return (
      <p className="muted">
        This condition has {grouped(count)} tests, and this panel shows up to {MOST_TESTS}. Edit it in the source.
      </p>
    );
  const parts = partsOf(value);
  const negated = value.form === 'not' ? parts[0] : undefined;
  if (negated)
    return (
      <div className="condition">
        <Check label="Not" checked onChange={() => onChange(negated)} />
        <ConditionField
          test={test}
          isPart
          value={negated}
          onChange={(part) => onChange(part && { form: 'not', holes: { part } })}
        />
      </div>
    );
  if (parts.length > 0) {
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
          onChange={(form) => onChange({ ...value, form: form === 'or' ? 'or' : 'and' })}
        />
        {parts.map((part, at) => (
          <ConditionField
            key={at}
            test={test}
            isPart
            value={part}
            onChange={(next) => set(next ? parts.with(at, next) : parts.toSpliced(at, 1))}
          />
        ))}
        <div>
          <EditButton onClick={() => set([...parts, NEW_TEST])}>+ {value.form}</EditButton>
        </div>
      </div>
    );
  }
  return (
    <div className="condition">
      {test(value, onChange)}
      {!isRequirement && (
        <div className="row">
          {(['and', 'or'] as const).map((form) => (
            <EditButton
              key={form}
              look="small quiet"
              onClick={() => onChange({ form, holes: { parts: [value, NEW_TEST] } })}
            >
              {isPart ? `group with ${form}` : `+ ${form}`}
            </EditButton>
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
