import type { Answer, Beat, Character, Exchange, Greeting, Initiative, Thread } from '../../program/cast';
import type { Topic } from '../../program/entity';
import type { Branch, Condition } from '../../program/rules';
import { childOf, childrenOf, type Hole, isCondition, isForm, type Node, textsOf } from '../../syntax/tree';
import { type Analysis, present } from '../analysis';
import { lowerCondition } from '../conditions';
import { conventionsOf } from '../conventions';
import { resolveEntity } from '../entity-names';
import { lowerBranch } from '../statements';

function conditionIn(analysis: Analysis, hole: Hole | undefined): Condition | undefined {
  return isCondition(hole?.node) ? lowerCondition(analysis, hole.node) : undefined;
}

function lowerGated(analysis: Analysis, row: Node): Beat {
  return { ...lowerBranch(analysis, row), when: conditionIn(analysis, row.holes.when) };
}

function subjectOf(analysis: Analysis, row: Node | undefined): Pick<Topic, 'entity' | 'spellings'> {
  const entity = row?.holes.entity && resolveEntity(analysis, row.holes.entity, row);
  return { entity, spellings: textsOf(row?.holes.spellings) };
}

function lowerGreeting(analysis: Analysis, row: Node<'greeting'>): Greeting | undefined {
  const { occasion, absence } = row.holes;
  return occasion && { ...lowerBranch(analysis, row), occasion: occasion.text, absence: absence?.text };
}

function lowerExchange(analysis: Analysis, block: Node<'define-exchange'>): Exchange {
  const answers = childrenOf(block, 'answer').map((row): Answer => ({
    ...lowerGated(analysis, row),
    ...subjectOf(analysis, row),
    isAnswer: true,
  }));
  return { site: analysis.site(block), key: analysis.fold(block.holes.key?.text ?? ''), answers };
}

function lowerThread(analysis: Analysis, block: Node<'define-conversation'>): Thread {
  const site = analysis.site(block);
  const turns = childrenOf(block, 'thread-turn').map(
    (row) => [row.holes.moment?.text, lowerBranch(analysis, row)] as const,
  );
  const on = (moment: string): Branch | undefined => turns.find(([own]) => own === moment)?.[1];
  const [conclusion] = childrenOf(block, 'conclusion').map((row) => lowerBranch(analysis, row));
  return {
    site,
    key: analysis.fold(block.holes.key?.text ?? ''),
    strength: block.holes.strength?.text ?? 'passive',
    ...subjectOf(analysis, childOf(block, 'thread-topic')),
    opensWhen: conditionIn(analysis, childOf(block, 'opens-when')?.holes.condition),
    beats: childrenOf(block, 'beat').map((row) => lowerGated(analysis, row)),
    parting: on('parting'),
    resuming: on('resuming'),
    refusing: on('refusing'),
    conclusion: conclusion ?? { site, body: [] },
  };
}

function lowerInitiative(analysis: Analysis, row: Node<'initiative'>): Initiative | undefined {
  return row.holes.occasion && { ...lowerGated(analysis, row), occasion: row.holes.occasion.text };
}

export type Conversations = Pick<Character, 'greetings' | 'exchanges' | 'threads' | 'initiative' | 'manner'>;

export function lowerConversations(analysis: Analysis, blocks: readonly Node[]): Conversations {
  const rows = blocks.flatMap(({ children }) => children);
  // Rows that never run are read for their names, which a rename must still find.
  for (const row of rows) if (isForm(row, 'exchange-event', 'idle-initiative')) lowerGated(analysis, row);
  const manner = blocks
    .flatMap((block) => childrenOf(block, 'manner'))
    .map((row) => ({
      site: analysis.site(row),
      when: conditionIn(analysis, row.holes.condition),
      touches: childrenOf(row, 'touch').flatMap(({ holes }) => holes.text?.text ?? []),
    }));
  return {
    manner: conventionsOf(analysis).printsManner ? manner : [],
    greetings: present(rows.map((row) => (row.form === 'greeting' ? lowerGreeting(analysis, row) : undefined))),
    exchanges: blocks.flatMap((block) => (block.form === 'define-exchange' ? lowerExchange(analysis, block) : [])),
    threads: blocks.flatMap((block) => (block.form === 'define-conversation' ? lowerThread(analysis, block) : [])),
    initiative: present(rows.map((row) => (row.form === 'initiative' ? lowerInitiative(analysis, row) : undefined))),
  };
}
