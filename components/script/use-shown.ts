import { useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { type Filter, filtered, type Group, heldInPlace, inGroups } from '../../engine/script/arranging';
import type { KeyedRow } from '../../engine/script/listed-row';
import { finalIds } from '../../engine/script/status';
import { type RowTranslation, translationsOf } from '../../engine/script/translation';
import { finalMarksIn } from '../../src/studio/script';
import { useProject } from '../studio/context';
import { useLanguages } from '../studio/languages';
import { type Known, useBestRunOrder, useNeverSaid, useUntested } from './use-reach';
import { type Viewpoint, viewpointOf } from './viewpoint';

export interface Shown extends Viewpoint {
  readonly groups: readonly Group[];
  /** By row id, as are the translations. */
  readonly final: ReadonlySet<string>;
  readonly translations: ReadonlyMap<string, RowTranslation> | undefined;
  /** What the order and the filter in use depend on. */
  readonly sources: readonly Known<unknown>[];
}

const OF_TRANSLATIONS: ReadonlySet<Filter['concern']> = new Set(['missing', 'stale', 'markers']);

/** Asking for another order or filter ends a hold, wherever the focus is. */
function useHeld(
  wanted: readonly Group[],
  rows: readonly KeyedRow[],
  isHeld: boolean,
  asked: string,
): readonly Group[] {
  const [last, setLast] = useState({ wanted, isHeld, asked, groups: wanted });
  if (last.wanted === wanted && last.isHeld === isHeld) return last.groups;
  const holds = isHeld && last.asked === asked;
  const groups = holds ? last.groups : wanted;
  const next = {
    wanted,
    isHeld,
    asked,
    groups: holds && last.wanted !== wanted ? heldInPlace(groups, wanted, rows) : groups,
  };
  setLast(next);
  return next.groups;
}

/** While `isHeld`, no row leaves the list or moves in it. */
export function useShown(rows: readonly KeyedRow[], isHeld: boolean): Shown {
  const project = useProject();
  const { order, filter: chosen, locale: tag } = useStore(viewpointOf(project));
  const translation = useLanguages().usable.get(tag ?? '')?.translation;
  const isMoot = !translation && OF_TRANSLATIONS.has(chosen.concern);
  const filter = useMemo((): Filter => (isMoot ? { ...chosen, concern: 'any' } : chosen), [chosen, isMoot]);
  const marks = useStore(project.document, ({ sidecar }) => finalMarksIn(sidecar.settings));
  const final = useMemo(() => finalIds(rows, marks), [rows, marks]);
  const translations = useMemo(() => translation && translationsOf(rows, translation), [rows, translation]);

  const run = useBestRunOrder(order === 'run');
  const unsaid = useNeverSaid(filter.concern === 'unsaid');
  const untested = useUntested(filter.concern === 'untested');
  const wanted = useMemo(() => {
    const facts = { final, translations, unsaid: unsaid.ids, untested: untested.ids };
    return inGroups(filtered(rows, filter, facts), order, run.ids);
  }, [rows, filter, order, final, translations, unsaid.ids, untested.ids, run.ids]);
  const sources = [
    ...(order === 'run' ? [run] : []),
    ...(filter.concern === 'unsaid' ? [unsaid] : []),
    ...(filter.concern === 'untested' ? [untested] : []),
  ];
  const groups = useHeld(wanted, rows, isHeld, JSON.stringify([order, filter]));
  return { order, filter, locale: translation?.locale, groups, final, translations, sources };
}
