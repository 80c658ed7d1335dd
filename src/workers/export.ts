import { compile } from '../../engine/compiler/compile';
import { convert, type Converted, type ConvertOptions, type Target } from '../../engine/export/convert';
import type { Sources } from '../../engine/compiler/text/sources';
import { serve } from './serve';

const converter = {
  convert(sources: Sources, to: Target, options: ConvertOptions): Omit<Converted, 'story'> & { sources: Sources } {
    const { story, ...report } = convert(compile(sources), to, options);
    return { ...report, sources: story.sources };
  },
};

export type Converter = typeof converter;
serve(converter);
