import type { ContextType, ReactNode } from 'react';
import type { PlacedBlock } from '../../model/page.ts';
import { FrameContext, PartsContext } from '../contexts.ts';
import { Block } from '../parts/Blocks.tsx';

interface Props {
  island: PlacedBlock;
  parts: ContextType<typeof PartsContext>;
}

/** An island's own tree, which must be the same in Node and in the browser. */
export function IslandRoot({ island: { place, props }, parts }: Props): ReactNode {
  return (
    <PartsContext value={parts}>
      <FrameContext value={place.nested}>
        <Block place={place} props={props} />
      </FrameContext>
    </PartsContext>
  );
}

export const idPrefix = (index: number): string => `island${index}`;
