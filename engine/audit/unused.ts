import type { Site } from '../compiler/program/ids';
import { silentRungsOf } from '../compiler/program/ladders';
import type { Branch } from '../compiler/program/rules';
import type { Phrase } from '../compiler/program/text';
import { branchesOf, hasEffects, statementsIn } from '../compiler/program/walk';
import { RESERVED_PHRASES } from '../language/words';
import type { Game } from '../runtime/game';
import type { Answers } from './answers';
import type { Explorer } from './explorer';
import type { Finding } from './report';
import { rulesByName } from './rule-names';

/** Those that the check rules out, and those that the search of every move never saw run or refuse. */
function deadRules({ wholeProof, game }: Explorer, answers: Answers): Finding[] {
  const space = wholeProof?.space;
  // A search that merges turns never waits for a deadline's steps.
  const timed = game.program.sequences.filter(({ site }) =>
    space?.slice.deadlines.some((deadline) => deadline.site === site),
  );
  const late = new Set(timed.flatMap(({ steps }) => steps.map(({ site }) => site)));
  const watched = new Set([...(space?.slice.relevant.storyCauses ?? [])].map(({ rule }) => rule));
  return branchesOf(game.program).flatMap(({ site, body }) => {
    const isUnseen =
      space &&
      hasEffects(body) &&
      watched.has(site) &&
      !late.has(site) &&
      !space.fired.has(site) &&
      !space.refusals.has(site);
    const because = body.length > 0 && (answers.ruledOut(site) ?? (isUnseen && answers.searchedInVain(site)));
    const message = `The rule for ${rulesByName(game).get(site)} never fires.`;
    return because ? { code: 'rule-never-fires', message, site, because } : [];
  });
}

/** A modelled person's lines whose conditions the check rules out, in rows that do run. */
function unsaidLines({ program }: Game, answers: Answers, dead: ReadonlySet<Site>): Finding[] {
  const live = program.cast ? branchesOf(program).filter(({ site }) => !dead.has(site)) : [];
  return statementsIn(live.flatMap(({ body }) => body)).flatMap((statement) => {
    const because = statement.kind === 'phrase' && statement.line && answers.ruledOut(statement.site);
    const message = `The line “${'phrase' in statement && statement.phrase}” can never be said here.`;
    return because ? { code: 'phrase-never-said', message, site: statement.site, because } : [];
  });
}

/** The keys that a part of a program says or splices in, leaving out whatever in it is not `isLive`. */
export function keysNamedIn(part: unknown, isLive: (part: Partial<Branch>) => boolean = () => true): Set<string> {
  const text = JSON.stringify(part, (key, value) =>
    key === 'claims' || (value && !isLive(value)) ? undefined : value,
  );
  return new Set(
    [...text.matchAll(/"(?:phrase|says|event)":"([^"]+)"|\{([^{}"]+)\}|"kind":"phrase","text":"([^"]+)"/g)].map(
      ([, key, marker, projected]) => (key ?? marker ?? projected ?? '').toLowerCase(),
    ),
  );
}

/** The engine says it for its owner, with no line asking. */
export function isSaidByItself({ key, owner }: Phrase): boolean {
  return owner !== undefined && (RESERVED_PHRASES as readonly string[]).includes(key);
}

function unsaidPhrases({ program }: Game, dead: ReadonlySet<Site>): Finding[] {
  const silent = new Set(silentRungsOf(program).map(({ site }) => site));
  const named = keysNamedIn(program, ({ body, site = -1 }) => !(body ? dead : silent).has(site));
  return [...program.phrases, ...program.phrasebooks.flatMap(({ phrases }) => phrases)]
    .filter((phrase) => !named.has(phrase.key) && !isSaidByItself(phrase))
    .map(({ key, site }) => ({ code: 'phrase-never-said', message: `The phrase “${key}” is never said.`, site }));
}

/** The rules that no play sets off, and the phrases that nothing else says. */
export function unusedIn(explorer: Explorer, answers: Answers): Finding[] {
  const { game } = explorer;
  if (game.program.unsimulated.some((feature) => feature !== 'hatches')) return [];
  const rules = deadRules(explorer, answers);
  const dead = new Set(rules.flatMap(({ site }) => site ?? []));
  return [...rules, ...unsaidLines(game, answers, dead), ...unsaidPhrases(game, dead)];
}
