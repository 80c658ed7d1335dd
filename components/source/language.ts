import * as monaco from 'monaco-editor/editor';
import { registerLooks } from './looks';
import { registerNavigation } from './navigation';
import { registerEditing } from './assistance';

/** Teaches Monaco Chord, by asking the story service. */

export function registerChord(): void {
  monaco.languages.register({ id: 'chord' });
  registerLooks();
  registerNavigation();
  registerEditing();
}
