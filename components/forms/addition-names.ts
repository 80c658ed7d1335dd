export const ADDITION_NAMES = [
  'room',
  'thing',
  'person',
  'region',
  'rule',
  'trait',
  'action',
  'sequence',
  'machine',
  'topic table',
  'score',
  'rank',
  'phrase',
  'phrasebook',
  'stock message',
  'arc',
  'chapter',
  'step',
  'counter',
] as const;

export type Addition = (typeof ADDITION_NAMES)[number];
