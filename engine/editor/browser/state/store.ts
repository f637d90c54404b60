import { createStore } from '../../../ui/store.ts';
import type { ContentDocument, DraftState, Schemas, SiteOutline } from '../../protocol.ts';
import { type Address, readAddress } from './address.ts';

export interface Question {
  title: string;
  text: string;
  /** The main one comes last. */
  choices: { label: string; value: string; isDanger?: boolean }[];
  /** Either choice loses something, so the dialog cannot just be closed. */
  needsAnswer?: boolean;
  /** Closing the dialog answers with nothing. */
  answer: (value?: string) => void;
}

export interface Message {
  text: string;
  isError?: boolean;
  offersUndo?: boolean;
}

export interface EditorState {
  address: Address;
  site?: SiteOutline;
  schemas?: Schemas;
  /** With the edits that the server has yet to confirm. */
  document?: ContentDocument;
  draft: DraftState;
  hasUnsent: boolean;
  isSaving: boolean;
  isOffline: boolean;
  /** Counts up whenever a page may look different. */
  revision: number;
  /** Why there is no site to show. */
  failure?: string;
  /** Words that were clicked on the canvas, until their field has the focus. */
  pointedWords?: string;
  question?: Question;
  message?: Message;
}

export const {
  getState,
  setState,
  subscribe,
  useStore: useEditor,
} = createStore<EditorState>({
  address: readAddress(),
  draft: { unsaved: [], conflicts: [], canUndo: false, canRedo: false },
  hasUnsent: false,
  isSaving: false,
  isOffline: false,
  revision: 0,
});

let lastQuestion: Promise<unknown> = Promise.resolve();

/** Questions are put one after the other. */
export function ask(question: Omit<Question, 'answer'>): Promise<string | undefined> {
  const answered = lastQuestion
    .then(
      () =>
        new Promise<string | undefined>((answer) =>
          setState({ question: { ...question, answer } }),
        ),
    )
    .finally(() => setState({ question: undefined }));
  lastQuestion = answered;
  return answered;
}

export const tell = (message: Message): void => setState({ message });
