import { PICKING_UP } from '../../actions';
import { expectedSecond, neededTrait } from '../../actions/queries';
import { type Change, isNarration, leavesOf, type StockAction, type Term } from '../../actions/vocabulary';
import { remembering } from '../../compiler/text/remembering';
import type { StockTrait } from '../../language/traits';
import type { Thing } from '../../runtime/game';
import { changesOf } from '../grounding';
import type { Places } from './places';

/** What a stock action's row says of it in any story, which spares working it out for things that it cannot change. */
export interface Outline {
  readonly changes: readonly Change[];
  /** The trait that its noun cannot do without. */
  readonly trait: StockTrait | undefined;
  readonly tool: (Term & { kind: 'named' }) | undefined;
  /** The noun is in hand by the time that it has any effect. */
  readonly needsInHand: boolean;
  /** It is a taking with more requirements. */
  readonly isTaking: boolean;
}

const testsOf = ({ requires }: StockAction): unknown[] => requires.map((step) => ('test' in step ? step.test : step));
const isMoveOfNoun = (change: Change): change is Change & { kind: 'move' } =>
  change.kind === 'move' && change.thing.kind === 'noun';

export const outlineOf: (action: StockAction) => Outline = remembering((action: StockAction): Outline => {
  const changes = leavesOf(changesOf(action)).flatMap((step) => (isNarration(step) ? [] : step));
  const needed = neededTrait(action);
  const needsInHand = action.requires.some((step) => {
    if (step.kind === 'pick-up') return step.thing.kind === 'noun';
    return (
      step.kind === 'need' &&
      step.test.kind === 'holds' &&
      step.test.thing.kind === 'noun' &&
      step.test.holder.kind === 'actor'
    );
  });
  const isTaking =
    action !== PICKING_UP &&
    changes.every((change) => isMoveOfNoun(change) && change.holder?.kind === 'actor') &&
    testsOf(PICKING_UP).every((test) => testsOf(action).includes(test));
  return {
    changes,
    trait: needed?.alternatives.length === 0 ? needed.trait : undefined,
    tool: expectedSecond(action),
    needsInHand,
    isTaking,
  };
});

function applies(places: Places, change: Change, noun: Thing): boolean {
  switch (change.kind) {
    case 'set':
      return change.thing.kind !== 'noun' || noun[change.flag] >= 0;
    case 'move':
      return isMoveOfNoun(change)
        ? places.invariants.mayBeCarried(noun) || !change.holder
        : places.canContain(noun) || noun.traits.climbable !== undefined;
    case 'go-to':
      return noun.entity.vehicle !== undefined;
    case 'tie':
    case 'obey':
      return false;
    case 'pour':
      return places.canContain(noun);
    case 'reveal':
      return places.mayConceal(noun);
    case 'strike':
      return noun.health >= 0;
    default:
      return true;
  }
}

export function mayFit({ trait, needsInHand }: Outline, places: Places, noun: Thing): boolean {
  return (
    noun.kind !== 'region' &&
    (!trait || noun.traits[trait] !== undefined) &&
    (!needsInHand || places.invariants.mayBeCarried(noun))
  );
}

/** What an action can do to a noun, leaving rules aside. To put it down, away or in someone's hands is all `letting-go`. */
export function effectOn(outline: Outline, places: Places, noun: Thing): 'nothing' | 'letting-go' | 'more' {
  const changes =
    outline.isTaking || !mayFit(outline, places, noun)
      ? []
      : outline.changes.filter((change) => applies(places, change, noun));
  if (changes.length === 0) return 'nothing';
  const letsGo = (change: Change): boolean =>
    isMoveOfNoun(change) && change.holder !== undefined && change.holder.kind !== 'actor';
  return outline.needsInHand && changes.every(letsGo) ? 'letting-go' : 'more';
}
