import type { JSX } from 'react';
import { QUESTION_FORMS } from '../../engine/analysis/arcs';
import { symbolOf } from '../../engine/analysis/symbols';
import { editLine, replaceLine } from '../../engine/editing/lines';
import { moveScore } from '../../engine/editing/scores';
import { addTerm, bothSides, setDoor, turnExit } from '../../engine/editing/world';
import { idOf, namedBy, ownerName, RULE_HOLDERS, ruleOf, saidBy } from '../../engine/graphs/naming';
import { type FormId, FORMS } from '../../engine/language/forms';
import { isStockTrait, KIND_SETTINGS, STOCK_TRAITS } from '../../engine/language/traits';
import { type Direction, DIRECTIONS, type Kind } from '../../engine/language/words';
import { childOf, childrenOf, holeItems, holeText, type Node } from '../../engine/syntax/tree';
import { capitalize, splitArticle } from '../../engine/text/names';
import { currentStory } from '../../src/store/document';
import { attempt, perform } from '../../src/store/edit';
import { transact } from '../../src/store/history';
import { reveal, selectedNode } from '../../src/store/selection';
import { PlayToHere } from '../audit/PlayToHere';
import { addInside, compose } from '../forms/compose';
import { ADDITIONS } from '../forms/additions';
import { LineEditor } from '../forms/LineEditor';
import { RewardSettings } from '../rewards/RewardSettings';
import type { InspectorProps } from '../shell/contributions';
import { deleteNodes } from '../shell/editing';
import { Select, TextField } from '../ui/fields';
import { Button, Section } from '../ui/parts';
import { CommandTrial, CrossingPreview, PhrasePreview } from './previews';
import { AddButton, Heading, Lines, Settings, States, UsedBy, Variants } from './sections';
import { TextOf } from './TextOf';

function ExitSettings({ node, story }: InspectorProps): JSX.Element {
  const door = namedBy(story.model, node).find(({ index }) => story.model.draft.entities[index]?.kind === 'door');
  const room = node.inline ? node.parent!.parent! : node.parent!;
  return (
    <>
      <Select
        label="Direction"
        value={holeText(node, 'direction') ?? ''}
        options={DIRECTIONS.filter((way) => story.model.dialect >= '4.1' || (way !== 'in' && way !== 'out')).map(
          (way) => [way, way],
        )}
        onChange={(direction) => perform(turnExit, { exit: node, direction: direction as Direction })}
      />
      <LineEditor
        node={node}
        story={story}
        hidden={['direction', 'door', ...(bothSides(story, node).length > 1 ? ['to'] : [])]}
      />
      <TextField
        label="Door"
        placeholder="None"
        value={door?.name ?? ''}
        creates="door"
        options={() =>
          story.model.draft.entities
            .filter(({ kind, sides }) => kind === 'door' && !sides)
            .map(({ name }) => ({ value: name }))
        }
        onCommit={(name) => attempt(setDoor, { exit: node, name })}
      />
      <div className="row wrap">
        {door && (
          <Button look="small" onClick={() => reveal(door, 'inspector')}>
            Lock or describe the door
          </Button>
        )}
        <Button
          look="small"
          onClick={() =>
            compose({ parent: room, forms: ['barrier'], holes: { direction: holeText(node, 'direction') } })
          }
        >
          + Block this way
        </Button>
      </div>
    </>
  );
}

/** A field for each setting that a trait or kind has. */
function TermSettings({ node, story }: InspectorProps): JSX.Element {
  const name = holeText(node, 'trait') ?? '';
  const own = story.model.draft.traits.find((trait) => trait.name === name);
  const stock =
    node.form === 'kind'
      ? KIND_SETTINGS[holeText(node, 'kind') as Kind]
      : isStockTrait(name)
        ? STOCK_TRAITS[name].settings
        : undefined;
  const specs = own
    ? own.fields.map(({ name: key, type, options }) => ({ key, type: type as string, bare: false, words: options }))
    : Object.entries(stock ?? {})
        .filter(([key]) => key !== 'other' && key !== 'part')
        .map(([key, { type, bare, words }]) => ({
          key,
          type,
          bare,
          words: type === 'boolean' ? ['true', 'false'] : (words ?? []),
        }));
  const given = new Map(
    holeItems(node, 'settings').map((item) => [
      holeText(item.node, 'key') ?? specs.find(({ bare }) => bare)?.key ?? '',
      holeText(item.node, 'value')!,
    ]),
  );
  const called = (text: string): string =>
    story.model.symbols
      .get(`entity:${splitArticle(text.trim()).bare.toLowerCase()}`)
      ?.node.holes.name?.text.replace(/^(?!(the|an?) )/i, 'the ') ?? `the ${splitArticle(text.trim()).bare}`;
  const set = (key: string, type: string, text: string): ReturnType<typeof attempt> => {
    const value =
      type === 'text'
        ? `"${text.replaceAll('"', '”')}"`
        : type === 'rooms'
          ? `[${text.split(',').map(called).join(', ')}]`
          : type === 'entity'
            ? called(text)
            : text.trim();
    const all = new Map(given).set(key, text.trim() === '' ? '' : value);
    return attempt(editLine, {
      node,
      values: {
        settings: [...all]
          .filter(([, written]) => written)
          .map(([which, written]) =>
            specs.find((spec) => spec.key === which)?.bare ? written : `${which} ${written}`,
          ),
      },
    });
  };
  return (
    <>
      {isStockTrait(name) && <p className="muted">{STOCK_TRAITS[name].help}</p>}
      {specs.map(({ key, type, words }) => (
        <TextField
          key={key}
          label={capitalize(key)}
          placeholder={type === 'rooms' ? 'Rooms, parted by commas' : 'Not set'}
          value={(given.get(key) ?? '').replace(/^["[]|["\]]$/g, '')}
          creates={type === 'entity' ? 'thing' : undefined}
          options={
            type === 'entity'
              ? () =>
                  story.model.draft.entities
                    .filter(({ kind }) => kind !== 'room' && kind !== 'region')
                    .map((entity) => ({ value: entity.name }))
              : words.length > 0
                ? () => words.map((value) => ({ value }))
                : undefined
          }
          onCommit={(text) => set(key, type, text)}
        />
      ))}
      {(own || name === 'dark') && <LineEditor node={node} story={story} hidden={['trait', 'settings']} />}
      {own && (
        <div>
          <Button look="small" onClick={() => reveal(story.model.sites[own.site]!, 'inspector')}>
            Open the trait
          </Button>
        </div>
      )}
    </>
  );
}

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

function Question({ node, story }: InspectorProps): JSX.Element | null {
  const [line] = childrenOf(node, ...QUESTION_FORMS);
  if (!line) return null;
  const change = (form: FormId): void =>
    compose({ parent: node, forms: [form], submit: (spec) => attempt(replaceLine, { node: line, spec }) });
  return (
    <Section title="Asks">
      <Select
        bare
        label="Asks"
        value={line.form}
        options={[
          ['ask-when', 'A condition holds'],
          ['ask-count', 'A count reaches a number'],
          ['ask-any', 'Some of several conditions'],
          ['ask-all', 'All of several conditions'],
        ]}
        onChange={(form) => change(form as FormId)}
      />
      <LineEditor key={line.form} node={line} story={story} />
      {line.children.map((listed, at) => (
        <div key={at} className="stack">
          <LineEditor node={listed} story={story} />
          {line.children.length > 1 && (
            <div>
              <Button look="small quiet" onClick={() => deleteNodes([listed])}>
                Remove condition {at + 1}
              </Button>
            </div>
          )}
        </div>
      ))}
      {FORMS[line.form].body && (
        <div>
          <Button look="small" onClick={() => addInside(line)}>
            + Condition
          </Button>
        </div>
      )}
    </Section>
  );
}

function TraitBearers({ node, story }: InspectorProps): JSX.Element {
  const put = (name: string): ReturnType<typeof attempt> => {
    const entity = story.model.symbols.get(`entity:${splitArticle(name).bare.toLowerCase()}`)?.node;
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
    addInside(isPlain && currentStory() ? selectedNode()! : node);
  });
}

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
        title={body === 'statement' ? 'Steps' : body === 'ranks' ? 'Ranks' : 'Inside'}
        story={story}
        nodes={lines}
        movable
        add={body === 'statement' ? 'Add a step' : 'Add a line'}
        onAdd={() => (body === 'ranks' ? ADDITIONS.rank() : addInside(node, undefined, (form) => form !== 'states'))}
      />
    </>
  );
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
      {FORMS[form].kept || form === 'unknown' ? (
        <div>
          <Button onClick={() => reveal(node, 'inspector', 'source')}>Show in the source</Button>
        </div>
      ) : form === 'exit' ? (
        <ExitSettings {...props} />
      ) : isTerm ? (
        <TermSettings {...props} />
      ) : (
        <Settings {...props} />
      )}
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
      <UsedBy {...props} />
    </>
  );
}
