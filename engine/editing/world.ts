import { compositionFor, termsOf } from '../compiler/analysis/entity-names';
import { exitNodes } from '../compiler/analysis/geography';
import { entityMadeBy, symbolOf } from '../compiler/analysis/symbols';
import { type Direction, type Kind, OPPOSITES } from '../language/words';
import { insertChild, removeLines, setHoles } from '../compiler/syntax/placing';
import { type NodeSpec, printHead } from '../compiler/syntax/print';
import { childOf, childrenOf, holeItems, holeText, type Node } from '../compiler/syntax/tree';
import { type Change, type Edit, insert, replace } from '../compiler/text/change';
import { splitArticle } from '../compiler/text/names';
import { encloses } from '../compiler/text/span';
import { quote, withArticle } from '../compiler/text/wording';
import { type Draft, gesture, refuse } from './drafting';
import type { Gesture } from './gesture';
import { insertLine } from './lines';
import { removeWithDependents } from './remove';

/** Gestures on the map and its things. An entity is given by its `create` block. */

export type Relation = 'in' | 'on' | 'carried' | 'worn';

export function calledBy(create: Node): string {
  return holeText(create, 'name') ?? '';
}

/** A person's capitalised name stands alone; anything else takes "the". */
export function withDefinite(typed: string, kind: Kind): string {
  const name = typed.replace(/\s+/g, ' ').trim();
  if (name === '') refuse('A name cannot be empty.');
  if (/[,:()[\]{}"“”=→]/.test(name) || /(^| )(and|or|when|while|is|has|must)( |$)/.test(name))
    refuse('A name cannot hold punctuation such as , : ( ) or a word that Chord uses, such as “and”, “is” or “when”.');
  return splitArticle(name).article || (kind === 'person' && /^\p{Lu}/u.test(name)) ? name : `the ${name}`;
}

function entityOf(draft: Draft, create: Node): (typeof draft.model.draft.entities)[number] {
  return entityMadeBy(draft.model, draft.current(create)) ?? refuse('That entity’s first line has a mistake.');
}

function placementFor(draft: Draft, holder: Node, relation?: Relation): NodeSpec {
  return {
    form: 'placement',
    holes: {
      relation: relation === 'on' || (!relation && entityOf(draft, holder).kind === 'supporter') ? 'on' : 'in',
      holder: calledBy(holder),
    },
  };
}

function checkFree(draft: Draft, room: Node, direction: Direction): void {
  const taken = entityOf(draft, room).exits.find((exit) => exit.direction === direction);
  if (taken)
    refuse(
      `${quote(splitArticle(calledBy(room)).bare)} already has a way ${direction}, to ${quote(draft.model.draft.entities[taken.to]!.name)}.`,
    );
}

export interface NewEntity {
  readonly name: string;
  readonly kind: Kind;
  readonly holder?: Node;
  /** For a room: the room and direction that lead to it. */
  readonly from?: { readonly room: Node; readonly direction: Direction };
}

function create(
  draft: Draft,
  { name, kind, holder }: NewEntity,
  after: Node | undefined,
  extra: readonly string[] = [],
): string {
  const written = withDefinite(name, kind);
  const [line] = compositionFor(kind, draft.dialect, written);
  const terms = [...((line?.holes?.terms as string[] | undefined) ?? []), ...extra];
  const children: NodeSpec[] = [
    ...(terms.length > 0 ? [{ form: 'composition', holes: { terms } } as const] : []),
    ...(holder ? [placementFor(draft, holder)] : []),
  ];
  insertLine(draft, { spec: { form: 'create', holes: { name: written }, children }, after });
  return written;
}

export const addEntity: Gesture<NewEntity> = gesture((draft, intent) => {
  const { kind, from, holder } = intent;
  const { entities } = draft.model.draft;
  if (from) checkFree(draft, from.room, from.direction);
  const peers = entities.filter((other) =>
    holder
      ? draft.model.sites[entities[other.place?.holder ?? -1]?.site ?? -1] === holder && other.name !== 'player'
      : other.kind === kind,
  );
  const lastThing = entities.findLast((other) => other.name !== 'player' && draft.model.sites[other.site]);
  const written = create(
    draft,
    intent,
    draft.model.sites[(peers.findLast(({ site }) => draft.model.sites[site]) ?? lastThing)?.site ?? -1],
  );
  if (from)
    draft.apply([
      insertChild(draft, draft.current(from.room), { form: 'exit', holes: { direction: from.direction, to: written } }),
    ]);
  return `Add ${withArticle(kind)}`;
});

export const connectRooms: Gesture<{ readonly from: Node; readonly to: Node; readonly direction: Direction }> = gesture(
  (draft, { from, to, direction }) => {
    checkFree(draft, from, direction);
    checkFree(draft, to, OPPOSITES[direction]);
    const edit = insertChild(draft, from, { form: 'exit', holes: { direction, to: calledBy(to) } });
    draft.apply([edit], edit);
    return 'Add an exit';
  },
);

/** An exit's line, and the line in the far room that describes the same way, where there is one. */
export function bothSides({ model }: Pick<Draft, 'model'>, exit: Node): Node[] {
  const here = exit.inline ? exit.parent!.parent : exit.parent;
  const far = model.references.find(
    ({ node, span }) => node === exit && exit.holes.to && encloses(exit.holes.to.span, span),
  )?.symbol;
  const returns = (line: Node): boolean => symbolOf(model, here)?.references.some(({ node }) => node === line) ?? false;
  return [
    exit,
    ...(far ? exitNodes(far.node) : []).filter(
      (line) =>
        line !== exit &&
        holeText(line, 'direction') === OPPOSITES[holeText(exit, 'direction') as Direction] &&
        returns(line),
    ),
  ];
}

export const removeExit: Gesture<{ readonly exit: Node }> = gesture((draft, { exit }) => {
  const door = draft.model.references.find(
    ({ node, span }) => node === exit && exit.holes.door && encloses(exit.holes.door.span, span),
  )?.symbol;
  if (door) draft.alsoGoes.push(`create ${calledBy(door.node)}`);
  removeWithDependents(draft, [...bothSides(draft, exit), ...(door ? [door.node] : [])]);
  return 'Delete an exit';
});

export const turnExit: Gesture<{ readonly exit: Node; readonly direction: Direction }> = gesture(
  (draft, { exit, direction }) => {
    if (holeText(exit, 'direction') === direction) return 'Turn an exit';
    checkFree(draft, exit.inline ? exit.parent!.parent! : exit.parent!, direction);
    draft.apply(
      bothSides(draft, exit).flatMap((line, at) =>
        setHoles(draft, line, { direction: at === 0 ? direction : OPPOSITES[direction] }),
      ),
    );
    const lost = draft.fresh().find(({ code }) => code === 'exit-replaced');
    return lost ? refuse(`The far room already has a way ${OPPOSITES[direction]}.`) : 'Turn an exit';
  },
);

/** Hangs a door in an exit, making it if there is none of that name. With no name, takes the door out. */
export const setDoor: Gesture<{ readonly exit: Node; readonly name: string }> = gesture((draft, { exit, name }) => {
  const written = name.trim() === '' ? undefined : withDefinite(name, 'door');
  draft.apply(bothSides(draft, exit).flatMap((line) => setHoles(draft, line, { door: written })));
  if (written && !draft.original.model.symbols.has(`entity:${splitArticle(written).bare.toLowerCase()}`)) {
    create(
      draft,
      { name: written, kind: 'door' },
      draft.model.sites[draft.model.draft.entities.findLast(({ kind }) => kind === 'door' || kind === 'room')!.site],
    );
  }
  return written ? 'Add a door' : 'Take a door out';
});

/** Takes one name out of a list, or the line if it is the last. */
function withoutItem(draft: Draft, line: Node, hole: string, member: Node): Change {
  const references = symbolOf(draft.model, member)?.references.filter(({ node }) => node === line) ?? [];
  const kept = holeItems(line, hole).filter(
    ({ span }) => !references.some((reference) => encloses(span, reference.span)),
  );
  return kept.length > 0 ? setHoles(draft, line, { [hole]: kept.map(({ text }) => text) }) : [removeLines(draft, line)];
}

/** With no holder, the thing starts out of play. A room's holder is its region. */
export const placeThing: Gesture<{ readonly thing: Node; readonly holder?: Node; readonly relation?: Relation }> =
  gesture((draft, { thing, holder, relation }) => {
    const { kind } = entityOf(draft, thing);
    const holderKind = holder && entityOf(draft, holder).kind;
    const isArea = kind === 'room' || kind === 'region';
    const isPlayer = symbolOf(draft.model, thing)?.index === draft.model.draft.player;
    if (kind === 'door') refuse('A door stands in an exit. Select the exit, and name the door there.');
    if (holder && isArea !== (holderKind === 'region'))
      refuse(isArea ? 'A room can only go in a region.' : 'A region holds rooms. Put this in one of them.');
    if (holder && !isArea && !['room', 'container', 'supporter', 'person'].includes(holderKind!))
      refuse(`${quote(calledBy(holder))} cannot hold things. Make it a container or a supporter first.`);
    if (isPlayer && (!holder || holderKind === 'person')) refuse('The player has to start somewhere.');
    const lists = symbolOf(draft.model, thing)!
      .references.map(({ node }) => node)
      .filter(({ form }) => form === 'possession' || form === 'containing');
    const [line, ...others] = childrenOf(thing, 'placement', 'starts-in');
    const inOwnBlock = holder && holderKind !== 'person' && (!isArea || draft.dialect >= '4.1');
    let own: NodeSpec | undefined;
    if (inOwnBlock)
      own =
        isPlayer || line?.form === 'starts-in'
          ? { form: 'starts-in', holes: { holder: calledBy(holder) } }
          : placementFor(draft, holder, relation);
    const ownLine: Edit[] = [];
    if (line) ownLine.push(own ? replace(line.head, printHead(own, draft.dialect)) : removeLines(draft, line));
    else if (own) ownLine.push(insertChild(draft, thing, own));
    draft.apply([
      ...lists.flatMap((list) => withoutItem(draft, list, list.form === 'possession' ? 'things' : 'members', thing)),
      ...others.map((other) => removeLines(draft, other)),
      ...ownLine,
    ]);
    if (holder && !own)
      draft.apply([
        insertChild(
          draft,
          draft.current(holder),
          isArea
            ? { form: 'containing', holes: { members: [calledBy(thing)] } }
            : {
                form: 'possession',
                holes: { relation: relation === 'worn' ? 'wears' : 'carries', things: [calledBy(thing)] },
              },
        ),
      ]);
    return `Move ${calledBy(thing)}`;
  });

function appendTerm(draft: Draft, entity: Node, term: string): void {
  const last = termsOf(entity).findLast(({ holes }) => !holes.while);
  draft.apply([
    last
      ? insert(last.head.file, last.head.end, `, ${term}`)
      : insertChild(draft, entity, { form: 'composition', holes: { terms: [term] } }),
  ]);
}

/** Gives an entity a trait, defining it if the story has none of that name. */
export const addTerm: Gesture<{ readonly entity: Node; readonly term: string | NodeSpec }> = gesture(
  (draft, { entity, term }) => {
    const text = typeof term === 'string' ? term : printHead(term, draft.dialect);
    const has = (word: string): boolean =>
      termsOf(draft.current(entity)).some((node) => holeText(node, 'trait') === word);
    if (has(text.split(' ')[0]!)) refuse(`${quote(calledBy(entity))} is already ${text.split(' ')[0]}.`);
    if (text.startsWith('lockable') && !has('openable') && entityOf(draft, entity).kind !== 'door')
      appendTerm(draft, entity, 'openable');
    const number = text === 'plural' ? termsOf(entity).find(({ form }) => form === 'number-form') : undefined;
    if (number) draft.apply([replace(number.head, 'plural')]);
    else appendTerm(draft, draft.current(entity), text);
    draft.supplyMissing();
    return `Add the trait ${quote(text.split(' ')[0]!)}`;
  },
);

export const setKind: Gesture<{ readonly entity: Node; readonly kind: Kind }> = gesture((draft, { entity, kind }) => {
  const term = termsOf(entity).find(({ form }) => form === 'kind');
  const first = termsOf(entity)[0];
  if (kind === 'thing' && draft.dialect < '4.1') removeWithDependents(draft, term ? [term] : []);
  else if (term) draft.apply([replace(term.head, withArticle(kind))]);
  else
    draft.apply([
      first
        ? insert(first.head.file, first.head.start, `${withArticle(kind)}, `)
        : insertChild(draft, entity, { form: 'composition', holes: { terms: [withArticle(kind)] } }),
    ]);
  return 'Change the kind';
});

/** Sets a list that has one line in a block, such as aliases or states. An empty list takes the line away. */
export const setList: Gesture<{
  readonly owner: Node;
  readonly form: 'aka' | 'states';
  readonly items: readonly string[];
}> = gesture((draft, { owner, form, items }) => {
  const line = childOf(owner, form);
  const holes = { [form === 'aka' ? 'aliases' : 'names']: items };
  if (line) draft.apply(items.length > 0 ? setHoles(draft, line, holes) : [removeLines(draft, line)]);
  else draft.apply(items.length > 0 ? [insertChild(draft, owner, { form, holes })] : []);
  return form === 'aka' ? 'Change aliases' : 'Change states';
});
