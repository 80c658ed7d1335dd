import type { Compilation } from '../compiler/compilation';
import { compile } from '../compiler/compile';
import type { Dialect } from '../language/dialect';
import type { SharpeeRule } from './sharpee/rule';
import { HEADER_RULES, REPAIRING_RULES, RULES, TEXT_RULES } from './sharpee/rules';
import { LOWERINGS, otherForms } from './sharpee/rules/later-chord';
import { storyAsSubject } from './sharpee/rules/spelling';
import { insertTopText } from '../compiler/syntax/placing';
import { isError } from '../compiler/text/diagnostic';
import { type Answers, Conversion, type Note, type Question, type Remark, type Rewrite } from './conversion';
import { lowerArcs } from './lower-arcs';
import { declareMachines, lowerStatements, uncastPlayer, unnameActors } from './lower-dialect';
import { noteChangesOfMeaning, noteFreeRules } from './meanings';
import { addNumbers, castPlayer, leadWithKinds, placeRoomsInRegions } from './raise-entities';
import {
  dropHatches,
  gateTurnRules,
  movePlayersTurnRules,
  nameActors,
  nameOwners,
  raiseStatements,
  releaseStockPatterns,
  renameClashes,
} from './raise-rules';
import { dropBroken, headerRepairs, listTheRest, repair } from './repair';
import type { Target } from './targets';

export { TARGETS, type Target } from './targets';

export interface Converted {
  /** The converted story, compiled. If it has errors, the notes list them. */
  readonly story: Compilation;
  readonly notes: readonly Note[];
  /** The repairs that change nothing in play. */
  readonly rewrites: readonly Remark[];
  readonly questions: readonly Question[];
}

export interface ConvertOptions {
  readonly answers?: Answers;
  /** For converting a project, which keeps its arcs and whatever else plays here and not in Sharpee. */
  readonly keepArcs?: boolean;
}

type Pass = (conversion: Conversion) => void;

/** Nothing else in a 4.1 story may tell it from 4.2, so the default opening is written out. */
function markAs41(conversion: Conversion): void {
  if (conversion.model.dialect === '4.1') return;
  const steps = [...(conversion.model.draft.about.prologue ? ['show-prologue'] : []), 'show-banner', 'do-first-look'];
  const block = conversion.indented(['when the game starts', ...steps.map((step) => `  ${step}`), 'end when']);
  conversion.apply([insertTopText(conversion, block)]);
}

/** A pass of repairs that are steps in a change of dialect, between which the story need not compile. */
function forcing(...rules: readonly SharpeeRule[]): Pass {
  return (conversion) => repair(conversion, rules, { allowsErrors: true });
}

function together(...rewrites: readonly Rewrite[]): Pass {
  return (conversion) => conversion.rewrite(...rewrites);
}

function only<T>(applies: boolean, ...items: T[]): T[] {
  return applies ? items : [];
}

function lowering(from: Dialect): Pass[] {
  return [
    noteChangesOfMeaning,
    noteFreeRules,
    forcing(...LOWERINGS, storyAsSubject),
    together(...only(from >= '4.1', lowerStatements), uncastPlayer, unnameActors, declareMachines, headerRepairs),
    forcing(otherForms),
    dropBroken,
  ];
}

function raising(from: Dialect): Pass[] {
  return [
    dropHatches,
    noteChangesOfMeaning,
    renameClashes,
    releaseStockPatterns,
    together(
      headerRepairs,
      raiseStatements,
      ...only(from === '3.3', nameOwners, gateTurnRules, movePlayersTurnRules, castPlayer, nameActors),
      placeRoomsInRegions,
      leadWithKinds,
    ),
    // Any old header that is left would still tell the story as 3.3.
    (conversion) => repair(conversion, HEADER_RULES),
  ];
}

function passesFor(from: Dialect, to: Target): Pass[] {
  if (to === '3.3') return from === to ? [] : lowering(from);
  return [
    ...(from < '4.1' ? raising(from) : only(from < to, together(headerRepairs, addNumbers))),
    ...only(to === '4.1', forcing(...LOWERINGS), markAs41),
  ];
}

/** The story less the files whose text has been written into another. */
function withoutInlinedFiles(original: Compilation, story: Compilation): Compilation {
  const { sources, model } = story;
  const files = new Map(
    [...sources.files].filter(([file]) => model.trees.has(file) || !original.model.trees.has(file)),
  );
  return files.size === sources.files.size ? story : compile({ ...sources, files });
}

function inReadingOrder<T extends Remark>({ model }: Compilation, remarks: readonly T[]): T[] {
  const files = [...model.trees.keys()];
  const fileOf = ({ at }: Remark): number => (at ? files.indexOf(at.file) : files.length);
  return remarks.toSorted((a, b) => fileOf(a) - fileOf(b) || (a.at?.offset ?? 0) - (b.at?.offset ?? 0));
}

/** Plain Chord that Sharpee runs, with comments and order kept. The story must be sound. */
export function convert(story: Compilation, to: Target, { answers = {}, keepArcs }: ConvertOptions = {}): Converted {
  if (!story.program) throw new RangeError('A story with errors cannot be converted.');
  const conversion = new Conversion(story, to, answers);
  // Passes write into the header. Where there is one, its repairs can wait to share a compile.
  const header = keepArcs || !story.model.header ? HEADER_RULES : [];
  repair(conversion, [...(keepArcs ? [] : TEXT_RULES), ...header]);
  if (!keepArcs) lowerArcs(conversion);
  for (const pass of passesFor(conversion.from, to)) pass(conversion);
  if (!keepArcs) {
    repair(conversion, REPAIRING_RULES);
    // A repair may have dropped the only line that told it from 4.2.
    if (to === '4.1') markAs41(conversion);
    listTheRest(conversion, RULES);
  }
  for (const error of conversion.story.diagnostics.filter(isError))
    conversion.note('refused', `The converted story has an error here. ${error.message}`, error);
  return {
    story: withoutInlinedFiles(story, conversion.story),
    notes: inReadingOrder(story, conversion.notes),
    rewrites: inReadingOrder(story, conversion.rewrites),
    questions: [...conversion.questions.values()],
  };
}
