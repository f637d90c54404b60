import { createElement, type ReactNode, useContext } from 'react';
import type { PlacedBlock } from '../../model/page.ts';
import type { BlockData, Tone } from '../../model/values.ts';
import { BlockContext, FrameContext, IslandContext } from '../contexts.ts';
import { componentFor } from '../registry.ts';

/** Renders a list of blocks. Inside a `<Section>`, they come without frames of their own. */
export function Blocks({ items }: { items: BlockData[] }): ReactNode {
  const parent = useContext(BlockContext);
  const nested = useContext(FrameContext);
  const Outer = useContext(IslandContext) ?? Block;
  const tones = alternate(items);
  return items.map(({ props, ...block }, index) => {
    const titleLevel = block.lead ? 1 : parent.itemLevel;
    const itemLevel = props.title ? titleLevel + 1 : titleLevel;
    const tone = nested ? block.tone : tones[index];
    const repeatsTone = !nested && tone === tones[index - 1];
    const place = { ...block, tone, titleLevel, itemLevel, nested, repeatsTone };
    return <Outer key={`${index} ${block.type}`} place={place} props={props} />;
  });
}

export function Block({ place, props }: PlacedBlock): ReactNode {
  return (
    <BlockContext value={place}>{createElement(componentFor(place.type), props)}</BlockContext>
  );
}

function alternate(blocks: BlockData[]): Tone[] {
  const tones: Tone[] = [];
  for (const { tone } of blocks) tones.push(tone ?? (tones.at(-1) === 'plain' ? 'muted' : 'plain'));
  return tones;
}
