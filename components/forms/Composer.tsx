import { type JSX, useEffect, useState } from 'react';
import { type FormId, FORMS } from '../../engine/language/forms';
import { type Composition, corrected } from './composition';
import { FormChooser } from './FormChooser';
import { NewLine } from './NewLine';

/** Asks which form to add, where there is a choice, and then for its holes. */
export default function Composer(given: Composition): JSX.Element {
  const [composition, setComposition] = useState(given);
  const [chosen, setChosen] = useState<FormId>();
  useEffect(() => {
    if (composition.correction) void corrected(composition).then(setComposition);
  }, [composition]);
  const { forms, parent, correction } = composition;
  const form = chosen ?? (forms.length === 1 ? forms[0] : undefined);
  if (form) return <NewLine key={form} form={form} composition={composition} />;
  return (
    <FormChooser
      forms={forms}
      body={typeof parent === 'object' ? FORMS[parent.form].body : (parent ?? 'file')}
      coming={correction && (async () => (await corrected(composition)).forms)}
      onChoose={setChosen}
    />
  );
}
