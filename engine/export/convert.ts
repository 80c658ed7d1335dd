import type { Compilation } from '../compilation';
import type { Dialect } from '../language/dialect';
import { insertTopText } from '../syntax/placing';
import { isError } from '../text/diagnostic';
import { type Answers, Conversion, type Note, type Question } from './conversion';
import { lowerArcs } from './lower-arcs';
import {
  dropTheRest,
  expandRoomGroups,
  expandShorthand,
  lowerEntities,
  lowerStatements,
  uncastPlayer,
} from './lower-dialect';
import { addNumbers, castPlayer, dropNumbers, leadWithKinds, placeRoomsInRegions } from './raise-entities';
import {
  gateTurnRules,
  nameActors,
  nameOwners,
  noteChangesOfMeaning,
  raiseStatements,
  releaseStockPatterns,
  renameClashes,
} from './raise-rules';
import { declareMachines, dropHatches, moveOwnRulesToTraits, repairHeader } from './repairs';

export const TARGETS = ['4.2', '4.1', '3.3'] as const;
export type Target = (typeof TARGETS)[number];

export interface Converted {
  /** The converted story, compiled. If it has errors, the notes list them. */
  readonly story: Compilation;
  readonly notes: readonly Note[];
  readonly questions: readonly Question[];
}

export interface ConvertOptions {
  readonly answers?: Answers;
  /** For converting a project, which keeps its arcs. */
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

function noteFreeRules(conversion: Conversion): void {
  for (const rule of conversion.find('every-turn'))
    if (rule.parent?.form !== 'story' && !/ is here|the player is in /.test(conversion.text({ span: rule.head })))
      conversion.note('differs', 'In 3.3 a thing’s every-turn rules only run while the player is with it.');
}

function passesFor(from: Dialect, to: Target): Pass[] {
  const only = (applies: boolean, ...passes: Pass[]): Pass[] => (applies ? passes : []);
  if (to === '3.3')
    return [
      ...only(
        from !== '3.3',
        noteChangesOfMeaning,
        noteFreeRules,
        dropNumbers,
        expandRoomGroups,
        expandShorthand,
        lowerEntities,
      ),
      ...only(from >= '4.1', lowerStatements),
      ...only(from !== '3.3', uncastPlayer, declareMachines, dropTheRest),
    ];
  return [
    ...only(from < '4.1', dropHatches, noteChangesOfMeaning, renameClashes, releaseStockPatterns),
    ...only(from === '3.3', nameOwners, gateTurnRules),
    ...only(from < '4.1', raiseStatements),
    ...only(from === '3.3', castPlayer, nameActors),
    ...only(from < '4.1', placeRoomsInRegions, leadWithKinds),
    ...only(to === '4.2' && from !== '4.2', addNumbers),
    ...only(to === '4.1', dropNumbers, markAs41),
  ];
}

/** Plain Chord in another dialect, with comments and order kept. The story must be sound. */
export function convert(story: Compilation, to: Target, { answers = {}, keepArcs }: ConvertOptions = {}): Converted {
  if (!story.program) throw new RangeError('A story with errors cannot be converted.');
  const conversion = new Conversion(story, story.model.dialect, answers);
  repairHeader(conversion);
  if (!keepArcs) lowerArcs(conversion);
  for (const pass of passesFor(conversion.from, to)) pass(conversion);
  if (to === '3.3' && !keepArcs) moveOwnRulesToTraits(conversion);
  for (const { message } of conversion.story.diagnostics.filter(isError))
    conversion.note('lost', `To mend by hand: ${message}`);
  return { story: conversion.story, notes: conversion.notes, questions: conversion.questions };
}
