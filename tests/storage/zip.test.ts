import { TextReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js/lib/zip-core-native.js';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readZip, writeZip } from '../../src/storage/zip';

const TEXT = strToU8('story\n'.repeat(500));
const DIRECTORY_ENTRY = 'PK\x01\x02';

/** A zip of one file, with a field of both its headers changed. The offset is the field's in the local one. */
function altered(offset: number, value: number) {
  const zip = Buffer.from(zipSync({ 'a.story': TEXT }));
  for (const at of [offset, zip.indexOf(DIRECTORY_ENTRY) + offset + 2]) zip.writeUInt16LE(value, at);
  return new Uint8Array(zip);
}

test('what is written is read by another library, in order and with its names', async () => {
  const files = new Map(['z.story', 'assets/колокол.mp3', 'empty.chord'].map((path) => [path, TEXT]));
  files.set('empty.chord', new Uint8Array());
  const zip = await writeZip(files);
  expect(Object.entries(unzipSync(zip))).toEqual([...files]);
  expect([...(await readZip('a.zip', zip))]).toEqual([...files]);
});

test('folders, clutter and Windows separators are tidied', async () => {
  const zip = zipSync({ 'tide/': {}, '__MACOSX/._a': TEXT, './tide\\cafe\u0301.story': TEXT });
  expect([...(await readZip('a.zip', zip)).keys()]).toEqual(['tide/café.story']);
});

test.each([
  ['cut short', zipSync({ 'a.story': TEXT }).slice(0, -30), /cut short/],
  ['leading outside', zipSync({ '../a.story': TEXT }), /outside the project: “..\/a.story”/],
  ['with one name twice', zipSync({ 'a/b.story': TEXT, 'a\\b.story': TEXT }), /two files called/],
  ['with a wrong checksum', altered(14, 7), /“a.story” does not match/],
  ['that understates a size', altered(22, 10), /“a.story” does not match/],
  ['packed another way', altered(8, 14), /packed in a way/],
])('a zip %s is refused with its cause', async (_, zip, cause) => {
  await expect(readZip('a.zip', zip)).rejects.toThrow(cause);
});

test('a zip with a password says so', async () => {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { password: 'tide', useWebWorkers: false });
  await writer.add('a.story', new TextReader('story'));
  await expect(readZip('a.zip', await writer.close())).rejects.toThrow(/has a password/);
});
