import { useSyncExternalStore } from 'react';

/** State that code outside React can read and change too. */
export function createStore<State extends object>(initial: State) {
  let state = initial;
  const listeners = new Set<() => void>();

  const getState = (): State => state;

  function setState(change: Partial<State>): void {
    state = { ...state, ...change };
    for (const listener of listeners) listener();
  }

  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  /** `pick` must return a part of the state or a scalar, not a new object. */
  const useStore = <Part>(pick: (state: State) => Part): Part =>
    useSyncExternalStore(subscribe, () => pick(state));

  return { getState, setState, subscribe, useStore };
}
