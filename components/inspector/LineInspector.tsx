import type { JSX } from 'react';
import { entityNamed, symbolOf } from '../../engine/compiler/analysis/symbols';
import { editLine } from '../../engine/editing/lines';
import { moveScore } from '../../engine/editing/scores';
import { addTerm } from '../../engine/editing/world';
import { idOf, namedBy, ownerName, RULE_HOLDERS, ruleOf, saidBy } from '../../engine/graphs/naming';
import { FORMS } from '../../engine/language/forms';
import { childOf, holeText, type Node } from '../../engine/compiler/syntax/tree';
import { attempt, perform } from '../../src/studio/edit';
import { transact } from '../../src/studio/history';
import { reveal, selectedNode } from '../../src/studio/selection';
import { PlayToHere } from '../audit/PlayToHere';
import { ReachNote } from '../audit/ReachNote';
import { addInside } from '../forms/compose';
import { ADDITIONS } from '../forms/additions';
import { RewardSettings } from '../rewards/RewardSettings';
import type { InspectorProps } from '../shell/contributions';
import { deleteNodes } from '../shell/editing';
import { Select } from '../ui/fields';
import { TextField } from '../ui/TextField';
import { Button, Section } from '../ui/parts';
import { CommandTrial, CrossingPreview, PhrasePreview } from './previews';
import { AddButton, Heading, Lines, Settings, States, UsedBy, Variants } from './sections';
import { TextOf } from './TextOf';
import { ExitSettings } from './ExitSettings';
import { TermSettings } from './TermSettings';
import { Question } from './Question';

function ScoreOwner({ node, story }: InspectorProps): JSX.Element {
  const { model } = story;
  const owners = model.declarations.filter(({ form }) => ['create', 'define-trait', 'define-action'].includes(form));
  return (
    <Select
      label="Owner"
      value={node.parent!.form === 'story' ? '' : idOf(model, node.parent!)}
      options={[
        ['', 'the story'],
        ...owners.map(
          (owner) =>
            [
              idOf(model, owner),
              `${owner.form === 'create' ? '' : `${FORMS[owner.form].label.toLowerCase()} `}${ownerName(story, owner)}`,
            ] as const,
        ),
      ]}
      onChange={(id) =>
        perform(moveScore, { score: symbolOf(model, node)!, owner: owners.find((owner) => idOf(model, owner) === id) })
      }
    />
  );
}

function TraitBearers({ node, story }: InspectorProps): JSX.Element {
  const put = (name: string): ReturnType<typeof attempt> => {
    const entity = entityNamed(story.model, name)?.node;
    return entity
      ? attempt(addTerm, { entity, term: holeText(node, 'name')! }, { keepSelection: true })
      : { refused: `Nothing is called “${name}”.` };
  };
  return (
    <TextField
      entry
      label="Put it on"
      placeholder="A thing or person"
      value=""
      options={() => story.model.draft.entities.map(({ name, kind }) => ({ value: name, detail: kind }))}
      onCommit={put}
    />
  );
}

/** A second variant would never be said without a strategy, so the phrase is given one. */
export function addVariant(node: Node): void {
  transact('Add a variant', () => {
    const isPlain = !node.holes.strategy && node.form !== 'phrase';
    if (isPlain) reveal(node, 'inspector');
    if (isPlain) perform(editLine, { node, values: { strategy: 'cycling' } }, { keepSelection: true });
    addInside(isPlain ? selectedNode()! : node);
  });
}

const BODY_TITLES: ReadonlyMap<unknown, string> = new Map([
  ['statement', 'Steps'],
  ['ranks', 'Ranks'],
]);

function Body({ node, story }: InspectorProps): JSX.Element | null {
  const { body } = FORMS[node.form];
  const grammar = childOf(node, 'grammar');
  if (node.form === 'step') return <Question node={node} story={story} />;
  if (body === 'variants')
    return (
      <>
        <Variants node={node} story={story} onAdd={() => addVariant(node)} />
        <PhrasePreview node={node} story={story} />
      </>
    );
  if (body === 'prose')
    return node.children.length > 0 || !FORMS[node.form].holes.phrase ? (
      <TextOf node={node} story={story} label="Text" />
    ) : null;
  if (!body || body === 'opaque' || body === 'lines') return null;
  const lines = [node.holes.statement?.node ?? [], node.children]
    .flat()
    .filter((line) => line !== grammar && line.form !== 'states');
  return (
    <>
      {grammar && (
        <Section title="Grammar" action={<AddButton label="Add a pattern" onClick={() => addInside(grammar)} />}>
          {grammar.children.map((pattern, at) => (
            <TextField
              key={at}
              bare
              label={`Pattern ${at + 1}`}
              value={holeText(pattern, 'pattern') ?? ''}
              onCommit={(text) =>
                text.trim() ? attempt(editLine, { node: pattern, values: { pattern: text } }) : deleteNodes([pattern])
              }
            />
          ))}
        </Section>
      )}
      {grammar && <CommandTrial node={node} story={story} />}
      <Lines
        title={BODY_TITLES.get(body) ?? 'Inside'}
        story={story}
        nodes={lines}
        movable
        add={body === 'statement' ? 'Add a step' : 'Add a line'}
        onAdd={() => (body === 'ranks' ? ADDITIONS.rank() : addInside(node, undefined, (form) => form !== 'states'))}
      />
    </>
  );
}

function OwnSettings({ isTerm, ...props }: InspectorProps & { readonly isTerm: boolean }): JSX.Element {
  const { node } = props;
  if (FORMS[node.form].kept || node.form === 'unknown')
    return (
      <div>
        <Button onClick={() => reveal(node, 'inspector', 'source')}>Show in the source</Button>
      </div>
    );
  if (node.form === 'exit') return <ExitSettings {...props} />;
  return isTerm ? <TermSettings {...props} /> : <Settings {...props} />;
}

/** The inspector for any line, with a little more for some. */
export default function LineInspector(props: InspectorProps): JSX.Element {
  const { node, story } = props;
  const { form } = node;
  const said = node.children.length === 0 ? saidBy(story.model, node) : undefined;
  const site = story.model.siteOf.get(node);
  const score = form === 'award' ? namedBy(story.model, node).find(({ kind }) => kind === 'score') : undefined;
  const rule = ruleOf(node);
  const isTerm = form === 'trait-use' || form === 'kind';
  return (
    <>
      <Heading {...props}>
        {site !== undefined &&
          (form === 'score' || form === 'step' || (RULE_HOLDERS as readonly string[]).includes(form)) && (
            <PlayToHere site={site} />
          )}
      </Heading>
      {!isTerm && <p className="muted">{FORMS[form].help}</p>}
      <OwnSettings {...props} isTerm={isTerm} />
      {score && (
        <p>
          Awards <strong>{score.name}</strong> of {score.owner?.name ?? 'the story'}, worth{' '}
          {holeText(score.node, 'worth')}.
        </p>
      )}
      {said && FORMS[said.phrase.form].body && (
        <Section
          title="It says"
          action={
            <Button look="small quiet" onClick={() => reveal(said.phrase, 'inspector')}>
              Open the phrase
            </Button>
          }
        >
          <TextOf node={said.phrase} story={story} bare label="It says" />
        </Section>
      )}
      {form === 'score' && <ScoreOwner {...props} />}
      {form === 'define-trait' && (
        <>
          <TraitBearers {...props} />
          <States {...props} />
        </>
      )}
      <Body {...props} />
      {rule && rule !== node && node.parent && FORMS[form].in.includes('statement') && (
        <div>
          <Button
            look="small"
            onClick={() => addInside(node.parent!, node.parent!.children.indexOf(node) + 1 || undefined)}
          >
            + Next step
          </Button>
        </div>
      )}
      {form === 'use-scoring' && (
        <>
          <CrossingPreview {...props} />
          <RewardSettings />
        </>
      )}
      <ReachNote {...props} />
      <UsedBy {...props} />
    </>
  );
}
