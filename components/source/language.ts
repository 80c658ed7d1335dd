import * as monaco from 'monaco-editor/editor';
import { registerLooks } from './looks';
import { registerNavigation } from './navigation';
import { registerEditing } from './assistance';

/** Teaches Monaco Chord, by asking the compiler. */

export function registerChord(): void {
  monaco.languages.register({ id: 'chord' });
  registerLooks();
  registerNavigation();
  registerEditing();
}
