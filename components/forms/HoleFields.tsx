import { X } from 'lucide-react';
import type { JSX } from 'react';
import { addableForms, holesIn, type Option, optionsFor } from '../../engine/editing/options';
import { starterHoles } from '../../engine/editing/starters';
import { type FormId, FORMS } from '../../engine/language/forms';
import type { HoleValues, NodeSpec } from '../../engine/compiler/syntax/print';
import { Select } from '../ui/fields';
import { Button, IconButton } from '../ui/parts';
import { ConditionField, NEW_TEST } from './ConditionField';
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

function ConditionHole({ label, hole, value, set, model, at, live }: HoleProps): JSX.Element {
  const where = { model, at, live };
  if (!value && hole.optional)
    return (
      <div>
        <Button look="small" onClick={() => set(NEW_TEST)}>
          + {label}…
        </Button>
      </div>
    );
  const isRequirement = hole.type === 'requirement';
  const forms = addableForms(where.model, 'condition').filter((form) =>
    isRequirement ? FORMS[form].must : FORMS[form].spellings.length > 0,
  );
  return (
    <div className="labelled" role="group" aria-label={label}>
      <span className="label">{label}</span>
      <ConditionField
        isRequirement={isRequirement}
        value={(value as NodeSpec | undefined) ?? NEW_TEST}
        onChange={set}
        test={(spec, onChange) => (
          <NestedForm {...where} label="Kind of condition" spec={spec} forms={forms} onChange={onChange} />
        )}
      />
    </div>
  );
}

function InlineHole({ label, name, hole, value, set, ...where }: HoleProps): JSX.Element {
  const items = [(value as NodeSpec | NodeSpec[] | undefined) ?? []].flat();
  const forms = addableForms(where.model, hole.context!).filter((id) => !FORMS[id].end);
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
      {(hole.list || items.length === 0) && (
        <div>
          <Button look="small" onClick={() => setItems([...items, { form: forms[0]! }])}>
            + {name.replace(/s$/, '')}
          </Button>
        </div>
      )}
    </div>
  );
}

function HoleField({ spec, name, onChange, model, at, live }: FieldsProps & { readonly name: string }): JSX.Element {
  const { form, holes = {} } = spec;
  const hole = FORMS[form].holes[name]!;
  const props: HoleProps = {
    model,
    at,
    live,
    name,
    hole,
    label: labelFor(form, name),
    value: holes[name],
    set: (next) => onChange({ [name]: next }),
  };
  const options = (): readonly Option[] => optionsFor({ model, at, form, name, others: holes });
  if (hole.type === 'condition' || hole.type === 'requirement') return <ConditionHole {...props} />;
  if (hole.type === 'inline') return <InlineHole {...props} />;
  if (name === 'path') return <PathHole {...props} form={form} />;
  if (hole.words) return <ChoiceHole {...props} options={options} />;
  return hole.list ? <ListHole {...props} /> : <TextHole {...props} options={options} />;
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
