import type { TestCard, TestTree } from './tree';

/** An older card that a new line shares must be as strict as the rest of that line. Its own claims stay. */
function withRecordOf(card: TestCard, recorded: TestCard | undefined): TestCard {
  const fretboard = recorded?.assertions?.fretboard;
  if (!fretboard || card.skip || card.assertions?.fretboard) return card;
  return { ...card, assertions: { ...card.assertions, fretboard } };
}

function graftLine(cards: readonly TestCard[], added: readonly TestCard[]): readonly TestCard[] {
  const line = [...cards];
  for (const [at, shared] of cards.entries()) {
    if (shared.command !== added[at]?.command) return line;
    const card = (line[at] = withRecordOf(shared, added[at]));
    const next = added[at + 1];
    if (!next) return line;
    const { branches = [] } = card;
    const rest = added.slice(at + 1);
    const onward = branches.find((branch) => branch.cards[0]?.command === next.command);
    if (onward) {
      const grown = { ...onward, cards: graftLine(onward.cards, rest) };
      return line.with(at, { ...card, branches: branches.with(branches.indexOf(onward), grown) });
    }
    const following = line[at + 1];
    if (following && following.command !== next.command) {
      const branch = Math.max(0, ...branches.map((other) => other.branch)) + 1;
      return line.with(at, { ...card, branches: [...branches, { branch, cards: rest }] });
    }
  }
  return [...line, ...added.slice(line.length)];
}

/** Adds a recorded line, sharing the cards of any line that begins with the same commands. */
export function graft(tree: TestTree, recorded: readonly TestCard[]): TestTree {
  const lead = tree.cards.filter(({ type }) => type !== 'turn');
  if (lead.length === 0) return { ...tree, cards: graftLine(tree.cards, recorded) };
  const firstLook = recorded.find(({ type }) => type === 'boot');
  const checked = lead.findLast(({ skip }) => !skip);
  const added = [
    ...lead.map((card) => (card === checked ? withRecordOf(card, firstLook) : card)),
    ...recorded.filter(({ type }) => type === 'turn'),
  ];
  return { ...tree, cards: graftLine(tree.cards, added) };
}
