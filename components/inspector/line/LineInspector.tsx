import type { JSX } from 'react';
import type { InspectedLine } from '../../../engine/inspector/line';
import type { EditableText } from '../../../engine/inspector/parts';
import { FORMS } from '../../../engine/language/forms';
import { KINDS } from '../../../engine/language/words';
import type { Plain, SymbolRef } from '../../../engine/service/references';
import { PlayToHere } from '../../audit/PlayToHere';
import { ReachNote } from '../../audit/ReachNote';
import { addInside } from '../../forms/compose';
import { LineEditor } from '../../forms/LineEditor';
import { RewardSettings } from '../../rewards/RewardSettings';
import { useProject } from '../../studio/context';
import { EditButton } from '../../ui/fields';
import { Button, Section } from '../../ui/parts';
import { TextField } from '../../ui/TextField';
import { Heading } from '../parts/Heading';
import { PerLine } from '../parts/PerLine';
import { useReveal } from '../parts/reveal';
import { States } from '../parts/States';
import { TextOf } from '../parts/TextOf';
import { UsedBy } from '../parts/UsedBy';
import { Body } from './Body';
import { ExitSettings } from './ExitSettings';
import { CrossingPreview } from './previews';
import { ScoreOwner } from './ScoreOwner';
import { TermSettings } from './TermSettings';

interface Props {
  readonly line: Plain<InspectedLine>;
}

function Settings({ line: { node, settings } }: Props): JSX.Element {
  const reveal = useReveal();
  if (settings.type === 'exit') return <ExitSettings exit={settings} />;
  if (settings.type === 'term') return <TermSettings term={node} {...settings} />;
  if (settings.type === 'source')
    return (
      <div>
        <Button onClick={() => reveal(node, 'source')}>Show in the source</Button>
      </div>
    );
  // A name that the line declares is changed by renaming.
  const declared = Object.entries(FORMS[node.form].holes).flatMap(([name, { declares }]) => (declares ? [name] : []));
  return <LineEditor line={settings.line} hidden={declared} />;
}

function Said({ text }: { readonly text: Plain<EditableText> }): JSX.Element {
  const reveal = useReveal();
  const open = (
    <Button look="small quiet" onClick={() => reveal(text.holder)}>
      Open the phrase
    </Button>
  );
  return (
    <Section title="It says" action={open}>
      <PerLine node={text.holder}>
        <TextOf bare label="It says" text={text} />
      </PerLine>
    </Section>
  );
}

function TraitBearers({ trait }: { readonly trait: SymbolRef }): JSX.Element {
  const { story } = useProject();
  return (
    <TextField
      entry
      label="Put it on"
      placeholder="A thing or person"
      value=""
      options={() => story.ask('entityOptions', { kinds: KINDS })}
      onCommit={(entity) => story.attempt({ gesture: 'addTerm', entity, term: trait.name }, { keepSelection: true })}
    />
  );
}

/** The inspector for any line, with a little more for some. */
export function LineInspector({ line }: Props): JSX.Element {
  const project = useProject();
  const { node, award, said, ownership, trait, body, stepOf } = line;
  return (
    <>
      <Heading node={node} heading={line.heading}>
        {line.canPlayTo && <PlayToHere line={node} />}
      </Heading>
      {line.settings.type !== 'term' && <p className="muted">{FORMS[node.form].help}</p>}
      <Settings line={line} />
      {award && (
        <p>
          Awards <strong>{award.score}</strong> of {award.owner}, worth {award.worth}.
        </p>
      )}
      {said && <Said text={said} />}
      {ownership && <ScoreOwner {...ownership} />}
      {trait && (
        <>
          <TraitBearers trait={trait.symbol} />
          <States owner={node} line={trait.states} />
        </>
      )}
      {body && <Body block={node} body={body} />}
      {stepOf && (
        <div>
          <EditButton onClick={() => addInside(project, stepOf, { after: node })}>+ Next step</EditButton>
        </div>
      )}
      {node.form === 'use-scoring' && (
        <>
          <CrossingPreview />
          <RewardSettings />
        </>
      )}
      <ReachNote line={node} />
      <UsedBy uses={line.uses} />
    </>
  );
}
