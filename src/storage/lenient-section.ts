import * as v from 'valibot';
import { withoutControls } from '../../engine/compiler/text/controls';
import { read, type Report } from './format';

// A section of the side file that people may write by hand. A field that makes no sense costs only that field.

export type Fields = Readonly<Record<string, unknown>>;

const VERSION = 1;
const ANY_FIELDS = { schema: v.looseObject({}), migrations: [] };

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Why the section must be neither read nor written, if a newer Fretboard wrote it. */
export function whyNewer(section: unknown): string | undefined {
  const reading = read(ANY_FIELDS, section);
  return reading.fault === 'newer' ? reading.reason : undefined;
}

/** Reads the values of one section. `report` is told of each that is passed over. */
export class SectionReader {
  private readonly fields: Fields = {};

  constructor(
    private readonly name: string,
    stored: unknown,
    private readonly report?: Report,
  ) {
    if (isFields(stored)) this.fields = stored;
    else if (stored !== undefined && stored !== null) report?.(`“${name}” should be an object`);
  }

  static of(name: string, section: unknown, report?: Report): SectionReader {
    const newer = whyNewer(section);
    if (newer) report?.(`“${name}” ${newer}`);
    return new SectionReader(name, newer ? undefined : section, report);
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  within(key: string): SectionReader {
    return new SectionReader(`${this.name}.${key}`, this.fields[key], this.report);
  }

  get<T>(key: string, schema: v.GenericSchema<unknown, T>): T | undefined {
    const result = v.safeParse(v.nullish(schema), this.fields[key]);
    if (result.success) return result.output ?? undefined;
    const [{ expected, received }] = result.issues;
    this.report?.(`“${this.name}.${key}” should be ${expected}, and is ${received}`);
    return undefined;
  }

  /** Those of the keys that hold some text, as players may read it. */
  texts(keys: readonly string[] = this.keys()): Record<string, string> {
    return Object.fromEntries(
      keys.flatMap((key) => {
        const text = withoutControls(this.get(key, v.string()) ?? '');
        return text.trim() ? [[key, text]] : [];
      }),
    );
  }
}

/** Every other field stays as it is, whether or not it is understood. An undefined one is removed. */
export function withFields(section: unknown, changes: Fields): Fields {
  return { ...(isFields(section) ? section : {}), ...changes, version: VERSION };
}
