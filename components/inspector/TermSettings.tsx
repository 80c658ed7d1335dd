import type { JSX } from 'react';
import type { Option } from '../../engine/editing/options';
import { entityNamed } from '../../engine/compiler/analysis/symbols';
import { editLine } from '../../engine/editing/lines';
import { isStockTrait, KIND_SETTINGS, STOCK_TRAITS } from '../../engine/language/traits';
import { type Kind } from '../../engine/language/words';
import { holeItems, holeText } from '../../engine/compiler/syntax/tree';
import { capitalize, splitArticle } from '../../engine/compiler/text/names';
import { attempt } from '../../src/studio/edit';
import { reveal } from '../../src/studio/selection';
import { LineEditor } from '../forms/LineEditor';
import type { InspectorProps } from '../shell/contributions';
import { TextField } from '../ui/TextField';
import { Button } from '../ui/parts';

function choicesFor(
  { model }: InspectorProps['story'],
  type: string,
  words: readonly string[],
): (() => Option[]) | undefined {
  if (type === 'entity')
    return () =>
      model.draft.entities
        .filter(({ kind }) => kind !== 'room' && kind !== 'region')
        .map(({ name }) => ({ value: name }));
  return words.length > 0 ? () => words.map((value) => ({ value })) : undefined;
}

/** A field for each setting that a trait or kind has. */
export function TermSettings({ node, story }: InspectorProps): JSX.Element {
  const name = holeText(node, 'trait') ?? '';
  const own = story.model.draft.traits.find((trait) => trait.name === name);
  const ofTrait = isStockTrait(name) ? STOCK_TRAITS[name].settings : undefined;
  const stock = node.form === 'kind' ? KIND_SETTINGS[holeText(node, 'kind') as Kind] : ofTrait;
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
    entityNamed(story.model, text)?.node.holes.name?.text.replace(/^(?!(the|an?) )/i, 'the ') ??
    `the ${splitArticle(text.trim()).bare}`;
  const written = (type: string, text: string): string => {
    if (type === 'text') return `"${text.replaceAll('"', '”')}"`;
    if (type === 'rooms') return `[${text.split(',').map(called).join(', ')}]`;
    return type === 'entity' ? called(text) : text.trim();
  };
  const set = (key: string, type: string, text: string): ReturnType<typeof attempt> => {
    const value = written(type, text);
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
          options={choicesFor(story, type, words)}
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
