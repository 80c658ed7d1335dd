import { listIn } from '../../compiler/analysis/analysis';
import type { Compilation } from '../../compiler/compilation';
import { childOf, declarationOf, hasRole, isForm, type Node } from '../../compiler/syntax/tree';
import { spacedKey } from '../../compiler/text/names';
import { counted } from '../../compiler/text/wording';
import { canHold } from '../../editing/can-hold';
import { Board, type Card, type CardRow, type Port, type Tone } from '../board';
import { Pen } from '../cards/pen';
import { canRequire } from '../controls/facts';
import { idOf, ownerName, titleOf } from '../naming';
import { triggerInWords } from '../plain-words';
import { type Actor, actorsOf, around } from './actors';
import { ENDING, type Subject, type ToldFact } from './facts';
import { causeGraph, type Link } from './graph';

/** Cause and effect: the Rules overview, and the part of it that stands under one owner's rules. */

const WIDTH = 210;
/** A story with more rules than this is shown round one of them. */
const [MOST_ACTORS, NEIGHBOURS] = [36, 20];
const MOST_QUIET = 30;
const NEAR = 'near';

/** Away from its machine's diagram, “this state” has to be named. */
function triggerAway(story: Compilation, node: Node): string {
  const words = triggerInWords(story, node);
  return node.parent?.form === 'machine-state'
    ? words.replace('this state', `“${titleOf(story, node.parent)}”`)
    : words;
}

/** A key's hyphens are Chord's; a thing's are its own. */
export function titleAway(story: Compilation, node: Node): string {
  const name = ownerName(story, node);
  return declarationOf(node).form === 'create' ? name : spacedKey(name);
}

export function describeActor(story: Compilation, node: Node): { readonly text: string; readonly tone: Tone } {
  if (node.form === 'barrier' || node.form === 'exit')
    return { text: `The way ${node.holes.direction?.text} opens`, tone: 'world' };
  if (node.form === 'create') return { text: 'When the player unlocks it', tone: 'rule' };
  if (node.form === 'trait-use') return { text: `It is ${node.holes.trait.text}`, tone: 'world' };
  if (node.form === 'define-sequence') return { text: 'When one of its steps is due', tone: 'rule' };
  if (node.form === 'step') return { text: `The step “${titleOf(story, node)}” is done`, tone: 'arc' };
  const said = node.row.body === 'variants' ? childOf(node, 'prose')?.holes.text.text : undefined;
  if (said !== undefined) return { text: `“${said.length > 60 ? `${said.slice(0, 60)}…` : said}”`, tone: 'phrase' };
  return { text: triggerAway(story, node), tone: node.row.tone ?? 'rule' };
}

function labelOf({ way, fact }: Link): string {
  if (way === 'sets') return fact.subject.tone === 'score' ? 'awards' : 'sets';
  return fact.labels?.[way] ?? (way === 'forbids' ? 'must not be' : 'needed');
}

function needsPort(pen: Pen, node: Node): Port {
  return canRequire(pen.story, node) ? pen.port(node, 'fact', 'needs', { control: 'require' }) : { type: 'fact' };
}

export function factRow(card: string, { subject, text, test, effect }: ToldFact): CardRow {
  const id = `${card}:${text}`;
  const out =
    subject === ENDING
      ? undefined
      : ({ type: 'fact', label: text, control: test && ({ control: 'fact', test } as const) } as const);
  if (subject.tone === 'score') return { id, text, in: { type: 'score' }, out };
  return { id, text, fact: { test, effect }, in: { type: 'fact' }, out };
}

const wins = ({ links }: Actor): boolean => links.some(({ fact }) => fact.effect?.form === 'win');

/** `prefix` keeps the cards apart from those of the owner's own rules, which alone are then marked. */
function draw(
  story: Compilation,
  board: Board,
  actors: readonly Actor[],
  spare: readonly ToldFact[],
  group: string,
  prefix = '',
): void {
  const { model } = story;
  const subjects = new Map<string, { subject: Subject; facts: Map<string, ToldFact> }>();
  for (const fact of [...spare, ...actors.flatMap(({ links }) => links.map((link) => link.fact))]) {
    const { subject, text } = fact;
    subjects.set(subject.key, { subject, facts: (subjects.get(subject.key)?.facts ?? new Map()).set(text, fact) });
  }
  const cardOf = ({ key }: Subject): string => `${prefix}${key}#facts`;
  const add = (card: Omit<Card, 'x' | 'y' | 'width' | 'height'>, node: Node | undefined, width: number): void => {
    board.add({ ...card, group, width }, prefix === '' ? node : undefined);
    if (prefix !== '' && node) board.targets.set(card.id, node);
  };
  for (const { node, links } of actors) {
    const pen = new Pen(story, board, board.newId(`${prefix}${idOf(model, declarationOf(node))}#cause ${node.form}`));
    const { text, tone } = describeActor(story, node);
    pen.words('text', text, { style: 'wrapped' });
    const ports = {
      in: needsPort(pen, node),
      out: canHold(node, 'phrase') ? pen.port(node, 'flow', 'sets', { control: 'step', port: 'end' }) : undefined,
    };
    const corner = pen.press(node, 'Open', 'open ›', { control: 'open' });
    const sets = links.some(({ way }) => way === 'sets') ? ({ type: 'flow' } as const) : undefined;
    add(
      { id: pen.id, tone, title: titleAway(story, node), corner, rows: pen.rows, in: ports.in, out: ports.out ?? sets },
      node,
      WIDTH,
    );
    if (prefix === '' && wins({ node, links })) board.opensOn ??= pen.id;
    for (const link of links) {
      const { subject, text: fact, test } = link.fact;
      const [card, label, line] = [cardOf(subject), labelOf(link), model.sites[link.site ?? -1]];
      const row = `${card}:${fact}`;
      const byLock = { control: 'fixed', reason: 'Its key does that. Change the lock on the map.' } as const;
      const wire =
        link.way === 'sets'
          ? board.join(pen.id, card, {
              toRow: row,
              label,
              tone: subject.tone === 'score' ? 'score' : 'rule',
              cut: line ? { control: 'remove' } : byLock,
            })
          : board.join(card, pen.id, {
              fromRow: row,
              label,
              tone: 'world',
              dashed: true,
              cut: { control: 'unrequire', test },
            });
      board.targets.set(wire.id, line ?? node);
    }
  }
  for (const { subject, facts } of subjects.values()) {
    const [id, node] = [cardOf(subject), model.sites[subject.site ?? -1]];
    const rows = [...facts.values()].map((fact) => factRow(id, fact));
    if (node) for (const row of rows) board.targets.set(row.id, node);
    add({ id, tone: subject.tone, title: subject.title, rows }, node, 170);
  }
}

const linkedIn = (story: Compilation): Actor[] => actorsOf(story).filter(({ links }) => links.length > 0);

export function addNeighbourhood(
  story: Compilation,
  board: Board,
  owners: readonly Node[],
  label = 'What these rules depend on, and what they set off',
): void {
  const all = linkedIn(story);
  const own = all.filter(({ node }) => owners.includes(declarationOf(node)));
  if (own.length === 0) return;
  draw(story, board, around(all, own, NEIGHBOURS, 1), [], NEAR, `${board.subject}#${NEAR} `);
  board.groupLabels = { [NEAR]: label };
}

/** Owners whose rules neither need nor set a fact, or that have none yet. Gives how many were left out. */
function drawQuiet(story: Compilation, board: Board): number {
  const busy = new Set(linkedIn(story).map(({ node }) => declarationOf(node)));
  const owners = new Map<Node, Node[]>();
  for (const { node, links } of actorsOf(story)) if (links.length === 0) listIn(owners, declarationOf(node)).push(node);
  for (const node of story.model.declarations)
    if (hasRole(node, 'rule-owner') && !isForm(node, 'create', 'story') && !busy.has(node)) listIn(owners, node);
  for (const [owner, rules] of [...owners].slice(0, MOST_QUIET)) {
    const pen = new Pen(story, board, `${idOf(story.model, owner)}#quiet`);
    for (const rule of rules.slice(0, 4)) {
      const [needs, sets] = [needsPort(pen, rule), pen.port(rule, 'flow', 'sets', { control: 'step', port: 'end' })];
      pen.words(
        'rule',
        triggerAway(story, rule),
        { style: 'wrapped', in: needs, out: sets },
        rule === owner ? undefined : rule,
      );
    }
    if (rules.length !== pen.rows.length || rules.length === 0)
      pen.words(
        'more',
        rules.length > 0 ? `and ${rules.length - pen.rows.length} more` : owner.row.label.toLowerCase(),
        { style: 'quiet' },
      );
    const corner = pen.press(owner, 'Open', 'open ›', { control: 'open' });
    const out = owner.form === 'define-trait' ? pen.port(owner, 'trait', 'has it', { control: 'bearer' }) : undefined;
    board.add(
      {
        id: pen.id,
        group: 'quiet',
        width: WIDTH,
        tone: 'rule',
        title: titleAway(story, owner),
        corner,
        out,
        rows: pen.rows,
      },
      owner,
    );
  }
  return Math.max(0, owners.size - MOST_QUIET);
}

export function isTooLargeToShowWhole(story: Compilation): boolean {
  return linkedIn(story).length > MOST_ACTORS;
}

/** A large story is shown round `centre`, a rule or a declaration, or else round its endings. */
export function overviewBoard(story: Compilation, centre?: Node): Board {
  const board = new Board();
  board.layout = 'stacked';
  board.isTraced = true;
  board.groupLabels = { quiet: 'Rules that neither need nor set a fact' };
  const linked = linkedIn(story);
  const isAbout = ({ node, links }: Actor): boolean =>
    [node, declarationOf(node), ...links.map(({ fact }) => story.model.sites[fact.subject.site ?? -1])].includes(
      centre,
    );
  const endings = linked
    .filter(({ links }) => links.some(({ fact }) => fact.subject === ENDING))
    .toSorted((a, b) => Number(wins(b)) - Number(wins(a)));
  const seeds = [centre ? linked.filter(isAbout) : [], endings, linked].find(({ length }) => length > 0) ?? [];
  const shown = isTooLargeToShowWhole(story) ? around(linked, seeds, NEIGHBOURS) : linked;
  const subjects = new Set(shown.flatMap(({ links }) => links.map(({ fact }) => fact.subject.key)));
  const states = story.program ? causeGraph(story.program).states : [];
  draw(
    story,
    board,
    shown,
    shown === linked && states.length < 60 ? states : states.filter(({ subject }) => subjects.has(subject.key)),
    'causes',
  );
  const hidden = linked.length - shown.length + drawQuiet(story, board);
  if (hidden === 0) return board;
  const rows = [
    {
      id: 'more#text',
      text: 'Choose a card to see what is round it, or find one in the outline.',
      style: 'wrapped',
    } as const,
  ];
  board.add({ id: 'more', group: 'causes', width: WIDTH, tone: 'neutral', title: counted(hidden, 'other rule'), rows });
  return board;
}
