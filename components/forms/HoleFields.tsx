import { X } from 'lucide-react';
import type { JSX } from 'react';
import { addableForms, holesIn } from '../../engine/editing/offers';
import { starterHoles } from '../../engine/editing/starter-holes';
import { type FormId, FORMS } from '../../engine/language/forms';
import type { HoleValues, NodeSpec } from '../../engine/compiler/syntax/print';
import type { HoleSpec } from '../../engine/language/holes';
import { useProject, useSummary } from '../studio/context';
import { EditButton, Select } from '../ui/fields';
import { IconButton } from '../ui/parts';
import { ConditionField, NEW_TEST } from './ConditionField';
import { specsIn } from './hole-values';
import { labelFor } from './hole-wording';
import { PathHole } from './PathHole';
import { ChoiceHole, type HoleProps, ListHole, TextHole, type Where } from './plain-holes';

/** Editors for any line, made from its row in the table of forms. */

interface FieldsProps extends Where {
  readonly spec: NodeSpec;
  readonly onChange: (changed: HoleValues) => void;
  readonly hidden?: readonly string[];
}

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

interface NestedProps extends Where {
  readonly spec: NodeSpec;
  readonly forms: readonly FormId[];
  readonly label: string;
  readonly onChange: (spec: NodeSpec | undefined) => void;
}

function NestedForm({ spec, forms, label, onChange, ...where }: NestedProps): JSX.Element {
  const dialect = useSummary((summary) => summary.dialect);
  const change = (chosen: string): void => {
    const form = forms.find((id) => id === chosen);
    if (!form) return;
    const subject = FORMS[form].holes.subject && { subject: spec.holes?.subject };
    onChange({ form, holes: { ...starterHoles(dialect, form), ...subject } });
  };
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
              onChange={change}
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

function ConditionHole({ label, hole, value, set, at, live }: HoleProps): JSX.Element {
  const dialect = useSummary((summary) => summary.dialect);
  if (!value && hole.optional)
    return (
      <div>
        <EditButton onClick={() => set(NEW_TEST)}>+ {label}…</EditButton>
      </div>
    );
  const isRequirement = hole.type === 'requirement';
  const forms = addableForms({ dialect }, 'condition').filter((form) =>
    isRequirement ? FORMS[form].must : FORMS[form].spellings.length > 0,
  );
  return (
    <div className="labelled" role="group" aria-label={label}>
      <span className="label">{label}</span>
      <ConditionField
        isRequirement={isRequirement}
        value={specsIn(value)[0] ?? NEW_TEST}
        onChange={set}
        test={(spec, onChange) => (
          <NestedForm at={at} live={live} label="Kind of condition" spec={spec} forms={forms} onChange={onChange} />
        )}
      />
    </div>
  );
}

function InlineHole({ label, name, hole, value, set, ...where }: HoleProps): JSX.Element {
  const dialect = useSummary((summary) => summary.dialect);
  const items = specsIn(value);
  const forms = hole.context ? addableForms({ dialect }, hole.context).filter((id) => !FORMS[id].end) : [];
  const [usual] = forms;
  const setItems = (next: NodeSpec[]): void => set(hole.list ? next : next[0]);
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
      {usual && (hole.list || items.length === 0) && (
        <div>
          <EditButton onClick={() => setItems([...items, { form: usual }])}>+ {name.replace(/s$/, '')}</EditButton>
        </div>
      )}
    </div>
  );
}

type NamedHole = readonly [name: string, hole: HoleSpec];

function HoleField({ spec, named, onChange, at, live }: FieldsProps & { readonly named: NamedHole }): JSX.Element {
  const { story } = useProject();
  const { form, holes = {} } = spec;
  const [name, hole] = named;
  const props: HoleProps = {
    at,
    live,
    name,
    hole,
    label: labelFor(form, name),
    value: holes[name],
    set: (next) => onChange({ [name]: next }),
  };
  if (hole.type === 'condition' || hole.type === 'requirement') return <ConditionHole {...props} />;
  if (hole.type === 'inline') return <InlineHole {...props} />;
  if (name === 'path') return <PathHole {...props} form={form} />;
  if (hole.words) return <ChoiceHole {...props} words={hole.words} />;
  if (hole.list) return <ListHole {...props} />;
  return <TextHole {...props} options={() => story.ask('holeOptions', { at, form, name, others: holes })} />;
}

export function HoleFields(props: FieldsProps): JSX.Element {
  const { spec, hidden = [] } = props;
  const dialect = useSummary((summary) => summary.dialect);
  const holes = holesIn(dialect, spec.form).filter(([name]) => !hidden.includes(name));
  const isRare = ([name, { optional }]: NamedHole): boolean =>
    RARE.has(name) && optional === true && spec.holes?.[name] === undefined;
  const field = (named: NamedHole): JSX.Element => <HoleField key={named[0]} {...props} named={named} />;
  return (
    <>
      {holes.filter((named) => !isRare(named)).map(field)}
      {holes.some(isRare) && (
        <details>
          <summary className="muted">More</summary>
          <div className="stack">{holes.filter(isRare).map(field)}</div>
        </details>
      )}
    </>
  );
}
