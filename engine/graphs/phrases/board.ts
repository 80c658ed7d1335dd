import { listIn } from '../../compiler/analysis/analysis';
import type { Model } from '../../compiler/analysis/model';
import { symbolOf, symbolsOfKind } from '../../compiler/analysis/symbols';
import type { Compilation } from '../../compiler/compilation';
import { anyHoles, childOf, childrenOf, declarationOf, type Node } from '../../compiler/syntax/tree';
import { foldTyped, spacedKey } from '../../compiler/text/names';
import { counted } from '../../compiler/text/wording';
import { nextTellings, phraseAt } from '../../playtest/previews';
import type { World } from '../../runtime/game';
import { Board, WIDE } from '../board';
import { writeGate } from '../cards/conditions';
import { adder } from '../cards/owner';
import { Pen } from '../cards/pen';
import { writeVariants } from '../cards/texts';
import type { InPlay } from '../marks';
import { idOf, ownerName, titleOf } from '../naming';

const MOST_PHRASES = 600;
const TELLINGS = 6;
const PHRASE_IN = { type: 'phrase' } as const;

/** A declaration, or the heading for phrases that have none. */
type Speaker = Node | string;

const textsOf = (holder: Node): string[] => childrenOf(holder, 'prose').map(({ holes }) => holes.text.text);
const keyOf = (phrase: Node): string | undefined => (anyHoles(phrase).key ?? anyHoles(phrase).phrase)?.text;
const phraseId = (model: Model, phrase: Node): string => symbolOf(model, phrase)?.key ?? idOf(model, phrase);
const speakerId = (model: Model, speaker: Speaker): string =>
  typeof speaker === 'string' ? `speaker:${speaker}` : `${idOf(model, speaker)}#speaker`;

/** A phrase that another's text holds stands with that one's speaker, and all of a person's talk with the person. */
function speakerOf(model: Model, phrase: Node, passed = new Set<Node>()): Speaker {
  const { owner, references: [first] = [] } = symbolOf(model, phrase) ?? {};
  const user =
    owner?.node ??
    (first && declarationOf(first.node)) ??
    (phrase.form === 'phrase' ? declarationOf(phrase) : undefined);
  if (!user || passed.has(phrase)) return 'Said by nothing';
  return user.form === 'define-phrase'
    ? speakerOf(model, user, passed.add(phrase))
    : (model.topicOwners.get(user)?.node ?? user);
}

const matches = (node: Node, filter: string): boolean =>
  filter === '' || foldTyped([keyOf(node), ...textsOf(node)].join(' ')).includes(foldTyped(filter));

export function hasTooManyPhrases({ model }: Compilation): boolean {
  return symbolsOfKind(model, 'phrase').length > MOST_PHRASES;
}

function bySpeaker(model: Model, phrases: readonly Node[], filter: string): Map<Speaker, Node[]> {
  const isWanted = (node: Node): boolean => matches(node, filter);
  const groups = new Map<Speaker, Node[]>();
  for (const node of phrases) listIn(groups, speakerOf(model, node)).push(node);
  for (const node of model.declarations) {
    for (const message of node.form === 'override-message' ? [node] : childrenOf(node, 'message-entry'))
      if (isWanted(message)) listIn(groups, 'Stock messages').push(message);
    const isListed = filter === '' ? node.form === 'define-phrasebook' : node.form === 'create' && isWanted(node);
    if (isListed && groups.size < MOST_PHRASES) listIn(groups, node);
  }
  return groups;
}

function addSpeaker(story: Compilation, board: Board, speaker: Speaker, filter: string): void {
  const id = speakerId(story.model, speaker);
  if (typeof speaker === 'string')
    return void board.add({ id, group: id, width: 150, tone: 'neutral', title: speaker, rows: [], out: PHRASE_IN });
  const pen = new Pen(story, board, id);
  const isBook = speaker.form === 'define-phrasebook';
  const [text = ''] = textsOf(speaker);
  const showsText =
    speaker.form === 'create' && (text.includes('{') || (filter !== '' && foldTyped(text).includes(foldTyped(filter))));
  if (showsText) pen.prose(speaker, 'Description');
  if (isBook) pen.row('more', [writeGate(pen, speaker) ?? [], adder(pen, speaker, 'phrase', 'phrase-entry')].flat());
  const out =
    speaker.form === 'create'
      ? pen.port(speaker, 'phrase', 'a phrase for its description', { control: 'marker' })
      : PHRASE_IN;
  const tone = speaker.form === 'create' ? 'world' : (speaker.row.tone ?? 'rule');
  const looks = {
    width: pen.rows.length > 0 ? WIDE : 150,
    tone,
    title: ownerName(story, speaker),
    note: isBook ? 'book' : undefined,
  } as const;
  board.add({ id, group: id, ...looks, rows: pen.rows, out }, speaker);
}

function addPhrase(story: Compilation, board: Board, phrase: Node, group: string): void {
  const [pen, symbol] = [new Pen(story, board, phraseId(story.model, phrase)), symbolOf(story.model, phrase)];
  const gate = writeGate(pen, phrase);
  writeVariants(pen, phrase, gate ? [gate] : []);
  const count = textsOf(phrase).length;
  if (count > 1) pen.rows.push({ id: `${pen.id}:next`, text: counted(count, 'variant'), style: 'quiet' });
  const out = childOf(phrase, 'prose') && pen.port(phrase, 'phrase', 'a phrase for this text', { control: 'marker' });
  const looks = {
    tone: 'phrase',
    title: spacedKey(keyOf(phrase) ?? titleOf(story, phrase)),
    name: symbol && pen.name(symbol),
  } as const;
  board.add({ id: pen.id, group, width: WIDE + 50, ...looks, rows: pen.rows, in: PHRASE_IN, out }, phrase);
}

/** A wire for each text that holds the phrase's marker, and one from the speaker whose rules say it. */
function joinUsers(model: Model, board: Board, drawn: ReadonlySet<string>, phrase: Node, speaker: Speaker): void {
  const [to, symbol] = [phraseId(model, phrase), symbolOf(model, phrase)];
  const joined = new Set<string>();
  for (const { node } of symbol?.references ?? []) {
    const { parent } = node;
    const isMarker = node.form === 'prose' && parent !== undefined;
    const from =
      isMarker && drawn.has(phraseId(model, parent)) ? phraseId(model, parent) : speakerId(model, declarationOf(node));
    if (!drawn.has(from) || joined.has(from) || from === to || (!isMarker && declarationOf(node) !== speaker)) continue;
    joined.add(from);
    const cut = isMarker
      ? ({ control: 'cutMarker', key: symbol?.name ?? '' } as const)
      : ({ control: 'cutText' } as const);
    board.targets.set(board.join(from, to, { tone: 'phrase', dashed: isMarker, cut }).id, node);
  }
  const cut = { control: 'fixed', reason: 'That only shows whose phrase it is. Delete the phrase instead.' } as const;
  if (joined.size === 0) board.join(speakerId(model, speaker), to, { tone: 'neutral', cut });
}

function addRest(board: Board, count: number): void {
  const rows = [{ id: 'rest:how', text: 'Search for one, or choose it in the outline.', style: 'wrapped' } as const];
  board.add({ id: 'rest', group: 'rest', width: WIDE, tone: 'neutral', title: counted(count, 'more phrase'), rows });
}

/** Each speaker with the phrases that it says. A search also finds descriptions. Those in `selected` are never left out. */
export function phrasesBoard(story: Compilation, filter = '', selected?: Node): Board {
  const all = symbolsOfKind(story.model, 'phrase')
    .map(({ node }) => node)
    .filter((node) => matches(node, filter));
  const shown = all.filter((node, at) => at < MOST_PHRASES || declarationOf(node) === selected);
  const [board, groups] = [new Board(), bySpeaker(story.model, shown, filter)];
  if (shown.length < all.length) addRest(board, all.length - shown.length);
  board.layout = 'packed';
  board.subject = filter;
  for (const [speaker, phrases] of groups) {
    addSpeaker(story, board, speaker, filter);
    for (const phrase of phrases) addPhrase(story, board, phrase, speakerId(story.model, speaker));
  }
  const drawn = new Set(board.cards.map(({ id }) => id));
  for (const [speaker, phrases] of groups)
    for (const phrase of phrases) joinUsers(story.model, board, drawn, phrase, speaker);
  return board;
}

/** The variants that each phrase will say next, from where play stands. */
export function tellingsInPlay(model: Model, board: Board, world: World): Map<string, InPlay> {
  const changes = new Map<string, InPlay>();
  for (const { id, rows } of board.cards) {
    const node = rows.at(-1)?.id === `${id}:next` ? board.nodes.get(id) : undefined;
    const phrase = node && phraseAt(world, model.siteOf.get(node));
    const next = phrase ? nextTellings(world, phrase, TELLINGS) : [];
    if (next.length > 0)
      changes.set(`${id}:next`, { text: `Next: variant ${next.map((variant) => variant + 1).join(', ')}…` });
  }
  return changes;
}
