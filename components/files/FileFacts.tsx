import { FileText, ImageOff, Music } from 'lucide-react';
import { type JSX, useState } from 'react';
import { mediaKindOf } from '../../engine/language/media-types';
import { useProject } from '../studio/context';

function sizeText(bytes: number): string {
  if (bytes < 2 ** 10) return `${bytes} B`;
  return bytes < 2 ** 20 ? `${Math.round(bytes / 2 ** 10)} KB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;
}

function Thumbnail({ path }: { readonly path: string }): JSX.Element {
  const { media } = useProject();
  const [broken, setBroken] = useState<string>();
  const kind = mediaKindOf(path);
  if (kind !== 'image') return kind ? <Music size={16} aria-hidden /> : <FileText size={16} aria-hidden />;
  const url = media.urlOf(path);
  if (url === broken) return <ImageOff size={16} role="img" aria-label="This image cannot be shown" />;
  return <img src={url} alt="" loading="lazy" onError={() => setBroken(url)} />;
}

interface FactsProps {
  readonly path: string;
  readonly size: number;
  readonly note?: string;
}

/** The start of a file's row: its picture, its path and its size. */
export function FileFacts({ path, size, note }: FactsProps): JSX.Element {
  return (
    <>
      <span className="file-thumbnail muted">
        <Thumbnail path={path} />
      </span>
      <span className="file-facts grow">
        <span className="truncate mono" title={path}>
          {path}
        </span>
        <span className="muted">{note ? `${sizeText(size)} · ${note}` : sizeText(size)}</span>
      </span>
    </>
  );
}
