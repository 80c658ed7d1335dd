import { type JSX, useEffect } from 'react';
import { useStore } from 'zustand';
import { nameInId } from '../../engine/chart/plan';
import { capitalize } from '../../engine/compiler/text/names';
import { HINT_STEPS, type HintStep, type HintTexts } from '../../engine/hints/hint';
import type { HintedMilestone } from '../../engine/hints/listing';
import { useProject, useSummary } from '../studio/context';
import { useQuery } from '../studio/query';
import { Button } from '../ui/parts';
import { TextField } from '../ui/TextField';
import './hint-texts.css';

const LABELS: Readonly<Record<HintStep, string>> = { where: 'Where', what: 'With what', how: 'The command' };

interface Props {
  readonly texts: HintTexts;
  onChange(texts: HintTexts): void;
}

type OwnTexts = HintTexts[string];

/** Empty texts are not kept. */
function withTexts(texts: HintTexts, id: string, own: OwnTexts): HintTexts {
  const kept = Object.entries(own).filter(([, text]) => text !== '');
  const { [id]: _old, ...others } = texts;
  return kept.length > 0 ? { ...texts, [id]: Object.fromEntries(kept) } : others;
}

function Fields({ milestone, texts, onChange }: Props & { readonly milestone: HintedMilestone }): JSX.Element {
  const { id, label } = milestone;
  return (
    <fieldset>
      <legend>{label}</legend>
      {HINT_STEPS.map((step) => (
        <TextField
          key={step}
          label={LABELS[step]}
          value={texts[id]?.[step] ?? ''}
          placeholder={milestone.texts[step]}
          onCommit={(text) => onChange(withTexts(texts, id, { ...texts[id], [step]: text.trim() }))}
        />
      ))}
    </fieldset>
  );
}

function Strays({ ids, texts, onChange }: Props & { readonly ids: readonly string[] }): JSX.Element {
  return (
    <section className="stack" aria-label="Texts with no milestone">
      <p className="muted">These are for milestones that are no longer on this way. Players may never see them.</p>
      {ids.map((id) => (
        <div key={id} className="hint-stray">
          <strong>{capitalize(nameInId(id))}</strong>
          <Button
            look="small"
            aria-label={`Remove the texts for ${nameInId(id)}`}
            onClick={() => onChange(withTexts(texts, id, {}))}
          >
            Remove
          </Button>
          {HINT_STEPS.map((step) => texts[id]?.[step] && <p key={step}>{texts[id][step]}</p>)}
        </div>
      ))}
    </section>
  );
}

/** Each milestone's three hints, as they are written for the author and as the author would have them. */
export function HintTextsEditor(props: Props): JSX.Element {
  const { audit } = useProject();
  const revision = useSummary(({ validRevision }) => validRevision);
  const report = useStore(audit, () => audit.reportOn(revision));
  const isRunning = useStore(audit, (state) => state.isRunning);
  useEffect(() => audit.watch(), [audit]);
  const commands = report?.routes[0]?.commands ?? report?.win.commands ?? report?.best.commands ?? [];
  const milestones = useQuery('hintedMilestones', { seed: report?.seed ?? 1, commands });
  const isListed = milestones !== undefined && !isRunning;
  const strays = Object.keys(props.texts).filter((id) => milestones?.every((milestone) => milestone.id !== id));
  const none = milestones?.length === 0 && 'No way to win or score has been found, so there are no hints to reword.';
  return (
    <div className="hint-texts stack">
      <p className="muted">Each asking tells one step more. Type over any step to put it in your own words.</p>
      <ol className="stack">
        {milestones?.map((milestone) => (
          <li key={milestone.id}>
            <Fields milestone={milestone} {...props} />
          </li>
        ))}
      </ol>
      <p className="muted" role="status">
        {isListed ? none : 'Looking for the best run…'}
      </p>
      {milestones && strays.length > 0 && <Strays ids={strays} {...props} />}
    </div>
  );
}
