import type { Model } from '../../compiler/analysis/model';
import { entityNamed } from '../../compiler/analysis/symbols';
import type { NodeSpec } from '../../compiler/syntax/print';
import type { Node } from '../../compiler/syntax/tree';
import { quote } from '../../compiler/text/wording';
import { blockOf } from '../entities';
import { gesture } from '../finishing';
import type { Gesture } from '../gesture';
import { lineInsertion } from '../inserting';
import { asNameWords, checkName, freeName, singleSpaced } from '../names';
import { compositionFor } from '../new-declarations';
import { placementLines } from '../placements';
import { spellOutRivals } from '../short-references';
import { blockToFollow } from './add-entity';

export interface NewScenery {
  readonly room: Node;
  /** With no article. */
  readonly name: string;
  readonly isPlural: boolean;
  readonly alias?: string;
}

/** Chord 3.3 has a thing in one room at most, so a second “bench” is a thing of its own: the “garden bench”. */
function nameIn(model: Model, room: string, name: string): string {
  if (!entityNamed(model, name)) return name;
  const own = name.split(' ');
  const prefix = asNameWords(room).filter((word) => !own.includes(word));
  return freeName(model, 'entity', [...prefix, ...own].join(' '), ' ');
}

/** Puts a thing behind a noun of a room's prose. Every line goes on meaning what it meant. */
export const addScenery: Gesture<NewScenery> = gesture((draft, { room, name: typed, isPlural, alias }) => {
  const { model, dialect } = draft;
  const [holder, wanted] = [blockOf(model, room), singleSpaced(typed)];
  const aliases = alias === undefined ? [] : [alias];
  for (const one of [wanted, ...aliases]) checkName(one, 'entity');
  const name = nameIn(model, holder.entity.name, wanted);
  if (name !== wanted) draft.notices.push(`Something else is called ${quote(wanted)}, so this is ${quote(name)}.`);
  const written = `the ${name}`;
  const { ownLine, inHolder } = placementLines(draft, { written, kind: 'thing' }, holder);
  const children: NodeSpec[] = [
    ...aliases.map((one): NodeSpec => ({ form: 'aka', holes: { aliases: [one] } })),
    ...compositionFor('thing', dialect, written, { isPlural, traits: ['scenery'] }),
    ...(ownLine ? [ownLine] : []),
  ];
  const spec: NodeSpec = { form: 'create', holes: { name: written }, children };
  const { line } = lineInsertion(draft, spec, { after: blockToFollow(model, 'thing', holder) });
  draft.apply([...spellOutRivals(draft, [name, ...aliases]), ...inHolder, line], line);
  return 'Add scenery';
});
