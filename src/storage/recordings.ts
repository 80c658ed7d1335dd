import * as v from 'valibot';
import { type Recording, RECORDING_FORMAT } from '../../engine/rewards/recording';
import type { Bytes } from './files';
import { damaged, type Format, type Reading, readJson } from './format';
import { kindOf } from './paths';

const MOST = 100_000;
const Count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MOST));
const Command = v.object({
  input: v.string(),
  turn: Count,
  score: v.pipe(v.number(), v.safeInteger()),
  missed: v.optional(v.literal(true)),
});
const RECORDING: Format<Recording> = {
  schema: v.object({
    format: v.literal(RECORDING_FORMAT),
    version: v.number(),
    story: v.object({ id: v.string(), title: v.string() }),
    seed: v.pipe(v.number(), v.safeInteger()),
    isPartial: v.optional(v.literal(true)),
    commands: v.pipe(v.array(Command), v.maxLength(MOST)),
  }),
  migrations: [],
};

const hasFormat = (bytes: Bytes): boolean =>
  new TextDecoder().decode(bytes.subarray(0, 200)).includes(`"${RECORDING_FORMAT}"`);

/** By its name, or by how it begins, since whoever passes one on may rename it. */
export const isRecording = (name: string, bytes: Bytes): boolean =>
  kindOf(name) === 'playthrough' || (kindOf(name) === 'other' && hasFormat(bytes));

export function readRecording(bytes: Bytes): Reading<Recording> {
  const reading = readJson(RECORDING, new TextDecoder().decode(bytes));
  return reading.fault && !hasFormat(bytes) ? damaged('it is not what a published game saves') : reading;
}

/** A story may have been given another title since, or another id. */
export const isOfStory = ({ story }: Recording, { id, title }: Recording['story']): boolean =>
  story.id === id || story.title === title;
