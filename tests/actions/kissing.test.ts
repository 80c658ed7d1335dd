import { expect, test } from 'vitest';
import { runAudit } from '../../engine/audit/audit';
import { textOf } from '../../engine/compiler/text/sources';
import { convert } from '../../engine/export/convert';
import { play, compileValid } from '../support/stories';
import { action, block, oldStory, person, story, thing, verb } from '../support/tiny-stories';
import { transcript } from '../support/transcript';

const auditOf = (text: string) => runAudit(compileValid(text).program, () => false);

test('kissing needs reach, and tells people from things', () => {
  const text = story(
    person('Bo'),
    thing('frog'),
    thing('case', 'a container, openable, transparent'),
    thing('gem', '', 'in the case'),
  );
  expect(transcript(text, 'kiss bo. hug frog. embrace gem')).toMatchInlineSnapshot(`
    "> kiss bo
      Your affection is noted, and goes no further. [kissing-kissed-person]
    > hug frog
      The frog is unmoved by your affection. [kissing-kissed-thing]
    > embrace gem
      refusal: The gem is out of reach. [scope-not-reachable]"
  `);
});

test('the audit finds a win by kissing, in either dialect', () => {
  for (const text of [
    story(thing('frog', '', block('after the player kissing', 'win'))),
    oldStory(thing('frog', '', block('after kissing it', 'win'))),
  ])
    expect(auditOf(text).win).toMatchObject({ verdict: 'found', commands: ['kiss frog'] });
});

const OWN = oldStory(
  action('kissing', ['kiss the target'], 'refuse when the player is in the Hall: say-shy'),
  thing('frog', '', block('on kissing it', 'win')),
);

test('a story’s own kissing takes the place of the stock one, in play and in the audit', () => {
  expect(play(OWN, 'kiss frog. hug frog').ending).toBeNull();
  expect(auditOf(OWN).win.verdict).toBe('impossible');
});

test('an export to 4.2 leaves a story’s own kissing its pattern', () => {
  const exported = textOf(convert(compileValid(OWN), '4.2').story.sources);
  expect(play(exported, 'kiss frog').said.at(-1)).toBe('Shy.');
});

test('someone else can kiss, which an export to 3.6 lists', () => {
  const text = story(
    person('Bo'),
    thing('frog', '', block('after Bo kissing', 'win')),
    verb('cue', 'Bo kisses the frog'),
  );
  const lost = (to: '3.6' | '4.1') =>
    convert(compileValid(text), to).notes.filter(({ kind }) => kind === 'lost').length;
  expect([play(text, 'cue').ending, lost('3.6'), lost('4.1')]).toEqual(['win', 2, 0]);
});
