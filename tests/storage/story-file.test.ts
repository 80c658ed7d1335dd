import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeIncoming } from '../../src/storage/incoming-story';
import { MAX_STORY_BYTES, encodeStory } from '../../src/storage/story-file';

const STORY = 'create the Café\n  a room\n\n  “Warm” — and €2.\n';
const WINDOWS = Buffer.from('create the Caf\xe9\n  a room\n\n  \x93Warm\x94 \x97 and \x802.\n', 'latin1');
const utf16 = (text) => Buffer.from(text, 'utf16le');

function read(bytes) {
  const decoded = decodeIncoming(bytes);
  if (!decoded.ok) throw new Error(decoded.message);
  return decoded;
}

test.each([
  ['UTF-8', Buffer.from(STORY)],
  ['a byte-order mark', Buffer.from('\ufeff' + STORY)],
  ['CRLF', Buffer.from(STORY.replaceAll('\n', '\r\n'))],
  ['CR', Buffer.from(STORY.replaceAll('\n', '\r'))],
  ['mixed line ends', Buffer.from(STORY.replace('\n', '\r\n'))],
  ['UTF-16 LE', utf16('\ufeff' + STORY)],
  ['UTF-16 BE', utf16('\ufeff' + STORY).swap16()],
  ['unmarked UTF-16 LE', utf16(STORY)],
  ['unmarked UTF-16 BE', utf16(STORY).swap16()],
  ['Windows-1252', WINDOWS],
  ['UTF-8 with a stray Windows byte', Buffer.concat([WINDOWS.subarray(0, 15), Buffer.from(STORY.slice(15))])],
])('%s reads as the clean text and keeps its bytes', (_, bytes) => {
  const { text, encoding } = read(bytes);
  expect(text).toBe(STORY);
  expect(Buffer.from(encodeStory(text, encoding))).toEqual(bytes);
});

test('an edited file keeps its usual line end and its mark', () => {
  const { encoding } = read(Buffer.from('\ufeffstory\r\na\nb\r\nc\r\nd\n'));
  const saved = encodeStory('story\nnew\na\n', encoding);
  expect(Buffer.from(saved).toString()).toBe('\ufeffstory\r\nnew\r\na\r\n');
});

test('a file’s first character does not decide whether it is UTF-16', () => {
  expect(read(Buffer.from(`#\0# A stray NUL.\n${STORY}`)).text).toContain(STORY);
  expect(read(utf16(`“Draft”\n${STORY}`)).text).toContain(STORY);
});

test('an edited file is saved as UTF-8', () => {
  expect(Buffer.from(encodeStory(STORY + 'ключ', read(WINDOWS).encoding)).toString()).toBe(STORY + 'ключ');
});

test('Windows-1252 that happens to hold a UTF-8 sequence is read as it was written', () => {
  expect(read(Buffer.from('story\n\x93CAF\xc9\x94 \x97 caf\xe9\n', 'latin1')).text).toBe('story\n“CAFÉ” — café\n');
});

test.each([
  ['', 'empty'],
  [' \r\n', 'empty'],
  ['\x89PNG\r\n\x1a\n\0\0', 'PNG'],
  ['PK\x03\x04\0\0a.story\nstory\n  title: Stored, and so as plain as any text. ' + 'x'.repeat(400), 'a binary file'],
  ['\xff\xfe\0\0s\0\0\0', 'UTF-32'],
  ['Glul\0\x03\x01\x02', 'Inform game'],
  ['%PDF-1.7\n1 0 obj', 'PDF'],
  ['\x7fELF\x02\x01\x01\0\0\0\0', 'a binary file'],
  [':: Start\nYou wake. [[Rise]]', 'Twine'],
  ['<html><tw-storydata name="x">', 'Twine'],
  ['=== cellar ===\nDark.\n-> END', 'Ink'],
  ['"Tide" by Ann\n\nThe Pier is a room.', 'Inform 7'],
  ['{\\rtf1\\ansi\ncreate the Hall\\\n}', 'rich text'],
])('%j is refused as %s', (content, what) => {
  expect(decodeIncoming(Buffer.from(content, 'latin1'))).toMatchObject({
    ok: false,
    message: expect.stringContaining(what),
  });
});

test('prose that resembles another language is still Chord', () => {
  expect(decodeIncoming(Buffer.from('create the Hall\n  a room\n\n  -> END\n')).ok).toBe(true);
});

test('a file over the limit is refused', () => {
  expect(decodeIncoming(new Uint8Array(MAX_STORY_BYTES + 1))).toMatchObject({ code: 'too-large' });
});

test('any file keeps its bytes, and any edit of it reads back whole', () => {
  const byte = fc.oneof(fc.constantFrom(10, 13, 97), fc.integer({ min: 32, max: 255 }));
  const edit = fc.string({ unit: fc.constantFrom('\n', 'a', 'é', 'Ã', '©', '鍵', '🗝', '\ufffd') });
  fc.assert(
    fc.property(fc.array(byte), edit, fc.nat(12), (tail, typed, at) => {
      const bytes = Buffer.concat([Buffer.from('story\n'), Buffer.from(tail)]);
      const { text, encoding } = read(bytes);
      expect(Buffer.from(encodeStory(text, encoding))).toEqual(bytes);
      const edited = [...text].toSpliced(6 + at, 0, typed).join('');
      expect(read(encodeStory(edited, encoding)).text).toBe(edited);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('UTF-8 with more stray bytes than marks of its own still keeps its marks', () => {
  const bytes = Buffer.concat([Buffer.from('## Bo’s “x” caf'), Buffer.from([0xe9, 0xe9, 0xe9, 0xe9])]);
  expect(decodeIncoming(bytes)).toMatchObject({ text: '## Bo’s “x” caféééé' });
});
