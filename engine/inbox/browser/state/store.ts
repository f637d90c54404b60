// What the page knows apart from the server's data and its address. None of it is written to disk.
import { createStore } from '../../../ui/store.ts';

interface State {
  isSignedOut: boolean;
  /** Notes that are not yet added, by lead. */
  drafts: ReadonlyMap<string, string>;
  /** What an action has done. */
  success?: { text: string };
  /** Why one failed. It stays until it is dismissed, since the person may have moved on. */
  failure?: string;
}

export const {
  getState,
  setState,
  useStore: useInbox,
} = createStore<State>({ isSignedOut: false, drafts: new Map() });

export function setDraft(id: string, text: string): void {
  const drafts = new Map(getState().drafts);
  if (text) drafts.set(id, text);
  else drafts.delete(id);
  setState({ drafts });
}

export const tell = (text: string): void => setState({ success: { text } });
