import { remembering } from '../../engine/compiler/text/remembering';
import { counted } from '../../engine/compiler/text/wording';
import { isRefusal, type Refusal } from '../../engine/editing/gesture';
import { mergeTexts } from '../../engine/editing/merge-text';
import { withoutControls } from '../../engine/compiler/text/controls';
import { TEXT_GONE } from '../../engine/editing/refusals';
import type { ScriptRow } from '../../engine/script/row';
import { isSideRow, sideRows, withSideTexts } from '../../engine/script/side-rows';
import { type FinalMarks, withStatus } from '../../engine/script/status';
import type { PlainOutcome } from '../../engine/service/protocol';
import { readScriptSettings, SCRIPT_SECTION, storedScriptSettings } from '../storage/script-settings';
import { sectionsWithTexts, sideTextsIn } from '../storage/side-texts';
import type { Sidecar } from '../storage/sidecar';
import { writeJson } from './document/shared-types';
import type { Project } from './project';
import type { StepOptions } from './undo';

// Changes to the script's rows, whether the story or the side file holds them.

export interface Rewording {
  readonly id: string;
  readonly text: string;
  /** The text that it began from. */
  readonly base: string;
  /** What a refusal calls the row. */
  readonly at?: string;
}

/** For a field, when its typing has gone elsewhere than into the story's text. */
export const WRITTEN: PlainOutcome = { label: '', change: [] };

export const settledSideText = (text: string): string => withoutControls(text).replace(/\s+/g, ' ').trim();

const settingsOf = ({ document }: Project): Sidecar['settings'] => document.getState().sidecar.settings;

const sideTextsById = (project: Project): Map<string, string> =>
  new Map(sideRows(sideTextsIn(settingsOf(project))).map(({ id, text }) => [id, text]));

function writeSideTexts(project: Project, edits: readonly Rewording[], step: StepOptions): void {
  const settings = settingsOf(project);
  const texts = new Map(edits.map(({ id, text }) => [id, settledSideText(text)]));
  const sections = sectionsWithTexts(settings, withSideTexts(sideTextsIn(settings), texts));
  if (sections.size > 0) project.history.record(step, () => writeJson(project.document.shared.settings, sections));
}

function sideRefusal(project: Project, edits: readonly Rewording[]): Refusal | undefined {
  const texts = sideTextsById(project);
  for (const { id, text, base, at } of edits) {
    if (texts.get(id) !== base) return { refused: `${at}: That text has been changed meanwhile.` };
    if (settledSideText(text) === '') return { refused: `${at}: A text cannot be empty.` };
  }
  return undefined;
}

/** Typing in one row. What another tab has typed there meanwhile stays too. */
export async function typeInRow(project: Project, edit: Rewording, merge?: string): Promise<PlainOutcome> {
  if (!isSideRow(edit.id))
    return project.story.attempt(
      { gesture: 'rewriteScript', edits: [edit], merges: true },
      { merge, keepSelection: true },
    );
  const now = sideTextsById(project).get(edit.id);
  if (now === undefined) return { refused: TEXT_GONE };
  const { text } = mergeTexts(edit.base, edit.text, now);
  writeSideTexts(project, [{ ...edit, text }], { label: 'Edit text', merge });
  return WRITTEN;
}

/** All of them as one step of undo, or none. */
export function rewordRows(project: Project, all: readonly Rewording[], label: string): Promise<Refusal | undefined> {
  const [side, edits] = [all.filter(({ id }) => isSideRow(id)), all.filter(({ id }) => !isSideRow(id))];
  return project.history.asOneStep(async () => {
    const refusal = sideRefusal(project, side);
    if (refusal) return refusal;
    if (edits.length > 0) {
      const outcome = await project.story.attempt({ gesture: 'rewriteScript', edits, label }, { keepSelection: true });
      if (isRefusal(outcome)) return outcome;
    }
    writeSideTexts(project, side, { label });
    return undefined;
  });
}

export const finalMarksIn: (settings: Sidecar['settings']) => FinalMarks = remembering(
  (settings: Sidecar['settings']) => {
    const reading = readScriptSettings(settings.get(SCRIPT_SECTION));
    return reading.fault ? {} : reading.value.final;
  },
);

/** Says whether it could be done. */
export function setStatus(
  project: Project,
  rows: readonly ScriptRow[],
  chosen: readonly ScriptRow[],
  isFinal: boolean,
): boolean {
  const reading = readScriptSettings(settingsOf(project).get(SCRIPT_SECTION));
  if (reading.fault) {
    const message = `The side file’s list of final texts ${reading.reason}. It is left as it is.`;
    project.notices.toast(message, { tone: 'danger' });
    return false;
  }
  const final = withStatus(rows, reading.value.final, chosen, isFinal);
  const label = `Mark ${counted(chosen.length, 'text')} ${isFinal ? 'final' : 'draft'}`;
  project.edits.setSettings(SCRIPT_SECTION, storedScriptSettings({ ...reading.value, final }), label);
  return true;
}

export async function revealRow({ story, selection }: Project, { id }: ScriptRow): Promise<void> {
  const line = await story.ask('lineOfScriptRow', { id });
  if (line) selection.reveal(line, 'script');
}
