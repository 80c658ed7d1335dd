import { spacedKey } from '../../compiler/text/names';
import { quote } from '../../compiler/text/wording';
import type { Thing } from '../../runtime/game';
import { nameOf } from '../words';
import { type Atom, type Script, set } from './logic';
import type { Parts } from './parts';

/** The player's actions that machines wait for. */

const keyOf = (action: string, noun: Thing | undefined): string => `success ${action} ${noun?.id}`;

/** With no noun, on anything. */
export function awaitedSuccess({ variables, places, awaited }: Parts, action: string, noun: Thing | undefined): Atom {
  awaited.set(action, (awaited.get(action) ?? new Set()).add(noun));
  const object = noun ? ` for ${nameOf(places.game, noun)}` : '';
  return variables.happening(keyOf(action, noun), () => ({
    never: `No command that the player can give counts as ${quote(spacedKey(action))}${object}.`,
    site: noun?.entity.site,
  }));
}

export function isAwaited({ awaited }: Parts, action: string, noun: Thing | undefined): boolean {
  return awaited.get(action)?.has(noun) ?? false;
}

export function succeeding(parts: Parts, action: string, noun: Thing | undefined): Script {
  const targets = noun ? [noun, undefined] : [undefined];
  return targets.flatMap((target) =>
    isAwaited(parts, action, target) ? set(awaitedSuccess(parts, action, target)) : [],
  );
}
