import { expect, test } from 'vitest';
import { compile } from '../../engine/compiler/compile';
import { applyChange } from '../../engine/compiler/text/change';
import { textOf } from '../../engine/compiler/text/sources';
import { codes, HALL, lines, play } from '../support/stories';

const chest = (terms: string) =>
  lines(...HALL, 'create the key / in the Hall', `create the chest / a container, openable, ${terms} / in the Hall`);

test.each(['lockable with the key', 'lockable with the key, scenery'])(
  '“%s” gets a hint, whose fix locks it',
  (terms) => {
    const { diagnostics, sources } = compile(chest(terms));
    expect(diagnostics).toMatchObject([{ severity: 'hint', code: 'key-but-unlocked' }]);
    const { span, fix } = diagnostics[0]!;
    expect(chest(terms).slice(span.start, span.end)).toBe('lockable with the key');
    const fixed = textOf(applyChange(sources, fix!.change), sources.main);
    expect(codes(fixed)).toEqual([]);
    expect(play(fixed).things.chest!.is).toContain('locked');
  },
);

test.each(['lockable', ...['locked', 'unlocked', 'open'].map((state) => `lockable with the key, starts ${state}`)])(
  '“%s” gets none',
  (terms) => expect(codes(chest(terms))).toEqual([]),
);
