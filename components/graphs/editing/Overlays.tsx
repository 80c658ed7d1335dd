import './notes.css';
import './search.css';
import './typing.css';
import { type JSX, useState } from 'react';
import { type OpenSearch, useCanvas, useCanvasState } from '../canvas/context';
import { useMagnifying } from './magnifying';
import { Notes } from './Notes';
import { SearchCard } from './SearchCard';
import { useWireKeys } from './wire-keys';
import { WireHint } from './WireHint';

/** What lies over a canvas's cards. */
export function Overlays(): JSX.Element {
  const canvas = useCanvas();
  useMagnifying(canvas);
  useWireKeys(canvas);
  const [search, isWiring] = [
    useCanvasState((state) => state.search),
    useCanvasState(({ offers }) => offers !== undefined),
  ];
  // Each search starts afresh, even where it takes another's place.
  const [last, setLast] = useState<{ readonly search?: OpenSearch; readonly serial: number }>({ serial: 0 });
  if (last.search !== search) setLast({ search, serial: last.serial + 1 });
  return (
    <>
      <Notes />
      {isWiring && <WireHint />}
      {search && last.search === search && <SearchCard key={last.serial} search={search} />}
    </>
  );
}
