import type { Program } from '../compiler/program/program';
import type { Dialect } from '../language/dialect';
import { type Assertions, mapCards, type TestCard, type TestTree, TREE_VERSION } from './tree';

/** From Chord 4 tests are a folder, and the first look belongs to the opening card. */
export function keepsTestsInFolder(dialect: Dialect): boolean {
  return dialect >= '4.1';
}

/**
 * Only Chord 4.0 gave a folder a boot card, and there the first look took a turn. One that was recorded here says nothing
 * of that.
 */
export function asRecorded(program: Program, { version, cards }: TestTree): Program {
  const isFrom40 =
    version !== TREE_VERSION && cards.some(({ type, assertions }) => type === 'boot' && !assertions?.fretboard);
  return isFrom40 ? { ...program, conventions: { ...program.conventions, openingTakesTurn: true } } : program;
}

function joinAssertions(opening: Assertions = {}, boot: Assertions = {}): Assertions {
  const joined: Assertions = {};
  // Neither card's exact text is the whole of the joined one.
  for (const { exact, ...claims } of [opening, boot]) {
    for (const [name, value] of [...Object.entries(claims), ['contains', exact] as const]) {
      const known = joined[name];
      if (value !== undefined) joined[name] = Array.isArray(known) ? known.concat(value) : value;
    }
  }
  return joined;
}

function withoutBoot(cards: readonly TestCard[]): readonly TestCard[] {
  const boot = cards.find(({ type }) => type === 'boot');
  if (!boot) return cards;
  const opening = cards.find(({ type }) => type === 'opening');
  const assertions = joinAssertions(opening?.assertions, boot.assertions);
  const branches = [...(opening?.branches ?? []), ...(boot.branches ?? [])];
  const isSilent = Object.keys(assertions).length === 0;
  const joined: TestCard = {
    ...(opening ?? boot),
    type: 'opening',
    skip: isSilent || undefined,
    assertions: isSilent ? undefined : assertions,
    branches: branches.length > 0 ? branches.map((branch, at) => ({ ...branch, branch: at + 1 })) : undefined,
  };
  return [joined, ...cards.filter(({ type }) => type === 'turn')];
}

function withBoot(cards: readonly TestCard[]): readonly TestCard[] {
  const [opening, ...rest] = cards;
  if (opening?.type !== 'opening' || rest[0]?.type === 'boot') return cards;
  return [{ ...opening, branches: undefined }, { type: 'boot', skip: true, branches: opening.branches }, ...rest];
}

/** Chord Writer takes a file with any claim that it does not know for a damaged one. */
export function withoutOwnClaims(tree: TestTree): TestTree {
  return mapCards(tree, (card) => {
    if (!card.assertions) return card;
    const { fretboard: _fretboard, oneOf: _oneOf, ...assertions } = card.assertions;
    return { ...card, assertions };
  });
}

/** The same tests, for the story called `story` in a dialect. */
export function treeForDialect(tree: TestTree, story: string, dialect: Dialect): TestTree {
  if (keepsTestsInFolder(dialect)) return { ...tree, story, cards: withoutBoot(tree.cards) };
  if (tree.version === TREE_VERSION) return { ...tree, story };
  // Only a folder has segments and ids.
  const { cards } = mapCards(tree, ({ id: _id, segment: _segment, ...card }) => card);
  return { ...tree, version: TREE_VERSION, story, cards: withBoot(cards) };
}
