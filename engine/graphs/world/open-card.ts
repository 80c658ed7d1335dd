import { entityMadeBy, symbolOf } from '../../compiler/analysis/symbols';
import { exitNodes } from '../../compiler/analysis/ways';
import type { Compilation } from '../../compiler/compilation';
import { type Entity, isPortable, kindAsWritten } from '../../compiler/program/entity';
import { anyHoles, childrenOf, childrenWith, closest, declarationOf, type Node } from '../../compiler/syntax/tree';
import { withArticle } from '../../compiler/text/wording';
import { phraseHoleOf } from '../../language/forms';
import { type Direction, OPPOSITES } from '../../language/words';
import { Board, type CardRow } from '../board';
import { writeGate } from '../cards/conditions';
import { talkLink, writeStates, writeTraits } from '../cards/owner';
import { Pen } from '../cards/pen';
import { writeSaid } from '../cards/texts';
import { skeleton } from '../controls/gaps';
import { namedBy, relationInWords } from '../naming';
import { triggerInWords } from '../plain-words';
import { keyOfEntity, keyOfItem } from './keys';
import { mapPlan } from './map-plan';
import { roomRows } from './map-rows';
import { writeTransport } from './transport-rows';

// A card on the map is a list of names until something on it is selected. Then it opens, with that thing's fields.

const MOST_RULES = 4;

function writeRules(pen: Pen, owner: Node): void {
  for (const rule of childrenWith(owner, 'rule').slice(0, MOST_RULES)) {
    const own = new Pen(pen.story, pen.board, pen.board.newId(`${pen.id} rule`));
    own.row(
      'when',
      [own.press(rule, 'Open the rule', `${triggerInWords(pen.story, rule)} ›`, { control: 'open' }, 'rule')],
      {},
      rule,
    );
    for (const line of rule.children) {
      const isSure = !anyHoles(line).when && !anyHoles(line).condition;
      if (isSure && phraseHoleOf(line.form) && anyHoles(line).phrase) writeSaid(own, line);
      const score =
        isSure && line.form === 'award' && namedBy(pen.story.model, line).find(({ kind }) => kind === 'score');
      if (score)
        own.row('award', ['gives', own.hole(score.node, 'worth', anyHoles(score.node).worth?.text), 'points'], {
          style: 'close',
        });
    }
    pen.rows.push(...own.rows);
  }
}

function writeEntity(pen: Pen, node: Node, entity: Entity): void {
  const { entities } = pen.story.model.draft;
  pen.prose(node, 'Description', {
    hint: entity.kind === 'room' ? 'Describe the room' : 'Describe it',
  });
  if (entity.kind !== 'room' && entity.kind !== 'door') {
    const { relation, holder = -1 } = entity.place ?? {};
    const place = pen.pick(node, 'Place', entities[holder]?.name ?? 'no room', { control: 'place' }, 'world');
    pen.row('place', [
      pen.pick(node, 'Kind', withArticle(kindAsWritten(entity)), { control: 'kind' }, 'world'),
      relationInWords(relation),
      place,
    ]);
  }
  const more = writeTransport(pen, node, entity);
  if (more.length > 0) pen.row('transport', more, { style: 'close' });
  writeTraits(pen, node);
  const buttons = writeStates(pen, node);
  writeRules(pen, node);
  if (kindAsWritten(entity) === 'container' && !entity.traits.lockable)
    buttons.push(pen.offer(node, 'Lock it', '+ lock', { control: 'key' }));
  if (entity.kind === 'container' || entity.kind === 'supporter')
    buttons.push(pen.offer(node, 'Add a thing to it', '+ thing in it', { control: 'contents' }));
  if (entity.kind === 'person' && entity !== entities[pen.story.model.draft.player])
    buttons.push(pen.offer(node, 'Patrol to', '+ patrol to…', { control: 'patrol' }), talkLink(pen, node));
  pen.row('more', [pen.offer(node, 'Add a rule', '+ rule', { control: 'rule' }), ...buttons]);
  if (isPortable(entity) && entity.rules.length === 0) {
    const quick = (text: string, isScored: boolean): ReturnType<Pen['press']> =>
      pen.offerAtOnce(node, `When taken, ${text}`, `+ ${text}`, { control: 'whenTaken', isScored });
    pen.row('taken', ['When taken:', quick('say a line', false), quick('say a line and give points', true)], {
      style: 'close',
    });
  }
}

function writeBarriers(pen: Pen, room: Node | undefined, direction: Direction): void {
  if (!room) return;
  const barriers = childrenOf(room, 'barrier').filter(({ holes }) => holes.direction?.text === direction);
  for (const barrier of barriers) {
    const own = new Pen(pen.story, pen.board, pen.board.newId(`${pen.id} barrier`));
    own.row('way', [direction, 'is', own.hole(barrier, 'barrier'), own.remover(barrier, 'this block')], {}, barrier);
    own.row('gate', [writeGate(own, barrier) ?? []].flat(), { style: 'close' });
    writeSaid(own, barrier);
    pen.rows.push(...own.rows);
  }
  const spec = skeleton(pen.story.model.dialect, 'barrier', { direction });
  if (barriers.length === 0)
    pen.row(
      'block',
      [pen.offerAtOnce(room, `Block ${direction}`, `+ block the way ${direction}`, { control: 'add', spec })],
      { style: 'close' },
    );
}

function writeExit(pen: Pen, exit: Node<'exit'>, showsDoor: boolean): void {
  const { model } = pen.story;
  const room = declarationOf(exit);
  const way = entityMadeBy(model, room)?.exits.find(({ site, inferred }) => model.sites[site] === exit && !inferred);
  const [far, door] = [model.draft.entities[way?.to ?? -1], model.draft.entities[way?.door ?? -1]];
  if (!way || !far) return;
  if (way.isOutside) {
    pen.row('exit', [`${way.direction} to outside`, pen.remover(exit, 'this exit')]);
    return writeBarriers(pen, room, way.direction);
  }
  const back = OPPOSITES[way.direction];
  const turner = (text: string, isFromFarSide: boolean): ReturnType<Pen['pick']> =>
    pen.pick(exit, isFromFarSide ? 'Direction back' : 'Direction', text, { control: 'turn', isFromFarSide }, 'world');
  const returns = way.oneWay ? [] : ['· back', turner(back, true)];
  pen.row('exit', [turner(way.direction, false), `to ${far.name}`, ...returns, pen.remover(exit, 'this exit')]);
  const block = model.sites[door?.site ?? -1];
  const [symbol, key] = [symbolOf(model, block), model.draft.entities[door?.traits.lockable?.key ?? -1]];
  const lock = key
    ? ['locked with', pen.pick(exit, 'Key', key.name, { control: 'key' }, 'world')]
    : [pen.offer(exit, 'Lock it', '+ lock', { control: 'key' })];
  const hung =
    block && symbol
      ? ['through', pen.name(symbol, 'world', 'Door'), pen.remover(block, 'this door')]
      : [pen.offer(exit, 'Add a door', '+ door', { control: 'door' })];
  for (const parts of block ? [hung, lock] : [[...hung, ...lock]]) pen.row('door', parts, { style: 'close' });
  if (block && door && showsDoor) writeEntity(pen, block, door);
  else if (block) pen.prose(block, 'Description', { hint: 'Describe the door', style: 'close' });
  writeBarriers(pen, room, way.direction);
  if (!way.oneWay) writeBarriers(pen, model.sites[far.site], back);
}

/** The exit that a selected exit, block or door stands for. */
function exitAt({ model }: Compilation, selected: Node, entity: Entity): Node<'exit'> | undefined {
  const direction = closest(selected, 'barrier')?.holes.direction?.text;
  const sides = entity.sides?.flatMap((room) => model.draft.entities[room]?.exits ?? []) ?? [];
  const way = direction
    ? entity.exits.find((one) => one.direction === direction)
    : sides.find(({ door }) => model.draft.entities[door ?? -1] === entity);
  const line = closest(selected, 'exit') ?? model.sites[way?.site ?? -1];
  return line && exitNodes(declarationOf(line)).find((node) => node === line);
}

/** Choosing a variant would select its phrase, which is on no card of the map. */
const asDetail = (rows: readonly CardRow[]): CardRow[] =>
  rows.map((row) => ({ ...row, isDetail: true, isLine: row.isLine && !row.prose }));

/** A board of one card: the one that holds the selection, with all its rows. */
export function openCard(story: Compilation, selected: Node | undefined): Board {
  const { model } = story;
  const [board, block] = [new Board(), selected && declarationOf(selected)];
  const [entity, symbol] = [entityMadeBy(model, block), symbolOf(model, block)];
  if (!selected || !block || !entity || !symbol || block.grouped || entity.kind === 'region') return board;
  const { graph, rooms, offstage } = mapPlan(model);
  const [key, exit] = [keyOfEntity(model, symbol.index), exitAt(story, selected, entity)];
  const roomKey = exit ? symbolOf(model, declarationOf(exit))?.key : key;
  const isHeld = graph.inventory.some((row) => row.key === key);
  const room = graph.rooms.find(
    ({ key: own, rows }) => own === roomKey || rows.some((row) => row.key === roomKey || (isHeld && row.isPlayer)),
  );
  const card = room ? rooms.find((member) => member.card.id === room.key)?.card : offstage;
  if (!card) return board;
  const rows = room ? roomRows(board, model, room, graph, Infinity) : [...card.rows];
  const pen = new Pen(story, board, `${key}@${card.id} open`);
  const direction = closest(selected, 'barrier')?.holes.direction?.text;
  if (exit) writeExit(pen, exit, entity.kind === 'door');
  else if (direction) writeBarriers(pen, block, direction);
  else writeEntity(pen, block, entity);
  if (exit || direction) rows.push(...asDetail(pen.rows));
  else if (entity.kind === 'room') {
    const add = new Pen(story, board, `${card.id} add`);
    add.row('more', [
      add.offer(block, 'Add a thing', '+ thing', { control: 'contents' }),
      entity.expanse
        ? add.offer(block, 'Add a vehicle', '+ vehicle', { control: 'contents', kind: 'vehicle' })
        : add.offer(block, 'Add a person', '+ person', { control: 'contents', kind: 'person' }),
      entity.expanse
        ? add.offer(block, 'Add a landmark', '+ landmark', { control: 'addLandmark' })
        : add.offer(block, 'Add an exit', '+ exit', { control: 'exit' }),
    ]);
    // An expanse's grid stays under the pointer that selected it.
    rows.splice(entity.expanse ? rows.length : 0, 0, ...asDetail(pen.rows));
    rows.push(...asDetail(add.rows));
  } else {
    const at = rows.findIndex(({ id }) => keyOfItem(id) === key);
    const own = rows[at];
    if (own) rows.splice(at, 1, { ...own, parts: [pen.name(symbol)] }, ...asDetail(pen.rows));
    else rows.push(...asDetail(pen.rows));
  }
  board.add({ ...card, rows });
  return board;
}
