import { expect, test } from 'vitest';
import { compile } from '../../engine';
import { story } from '../support/tiny-stories';

test('an override of a reply that nothing here gives draws a warning', () => {
  const text = `${story()}\n\noverride message eating-delicious\n  Lovely.\nend override\n`;
  expect(compile(text).diagnostics.map(({ code }) => code)).toContain('unspoken-message');
});
