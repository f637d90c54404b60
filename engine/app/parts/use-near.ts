import { type RefObject, useEffect, useState } from 'react';
import { whenNear } from '../near.ts';

/** Turns true, for good, once the block is hydrated and the element has come near the viewport. */
export function useNear(element: RefObject<Element | null>): boolean {
  const [near, setNear] = useState(false);
  useEffect(
    () => (element.current ? whenNear(element.current, 400, () => setNear(true)) : undefined),
    [element],
  );
  return near;
}
