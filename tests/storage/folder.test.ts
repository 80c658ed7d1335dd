import { expect, test } from 'vitest';
import { type Bytes, utf8 } from '../../src/storage/files';
import { type Folder, writeToFolder } from '../../src/storage/folder';

/** A folder of one level. `whileWriting` runs between a write and its close. */
function folderOf(disk: Map<string, Bytes>, whileWriting = () => {}) {
  return {
    removeEntry: async (name: string) => void disk.delete(name),
    async getFileHandle(name: string, { create = false } = {}) {
      if (!disk.has(name) && !create) throw new DOMException('', 'NotFoundError');
      if (!disk.has(name)) disk.set(name, utf8(''));
      let written: Bytes;
      const write = async (bytes: Bytes) => {
        written = bytes;
        whileWriting();
      };
      return {
        getFile: async () => new Blob([disk.get(name)!]),
        createWritable: async () => ({ write, close: async () => disk.set(name, written), abort: async () => {} }),
      };
    },
  } as unknown as Folder;
}

const [SEEN, MINE, THEIRS] = [utf8('seen'), utf8('mine'), utf8('theirs')];
const diskWith = (bytes: Bytes | undefined) => new Map(bytes ? [['a', bytes]] : []);

test.each([
  ['written', MINE, SEEN],
  ['created', MINE, undefined],
  ['removed', undefined, SEEN],
])('a file is %s only if it is as it was last seen', async (_, bytes, seen) => {
  const [untouched, edited] = [diskWith(seen), diskWith(THEIRS)];
  expect([await writeToFolder(folderOf(untouched), 'a', bytes, seen), untouched.get('a')]).toEqual([true, bytes]);
  expect([await writeToFolder(folderOf(edited), 'a', bytes, seen), edited.get('a')]).toEqual([false, THEIRS]);
});

test('an edit made during the write is kept', async () => {
  const disk = diskWith(SEEN);
  const folder = folderOf(disk, () => void disk.set('a', THEIRS));
  expect([await writeToFolder(folder, 'a', MINE, SEEN), disk.get('a')]).toEqual([false, THEIRS]);
});

test('a new file that cannot be written leaves nothing behind', async () => {
  const disk = diskWith(undefined);
  const full = folderOf(disk, () => {
    throw new Error('The disk is full.');
  });
  await expect(writeToFolder(full, 'a', MINE, undefined)).rejects.toThrow('full');
  expect(disk.size).toBe(0);
});
