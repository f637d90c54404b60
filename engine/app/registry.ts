import { components, loaders } from 'virtual:quoin/blocks';

/** Fetches the code of blocks, so that an island renders in one go and never shows a fallback. */
export async function loadBlocks(types: string[]): Promise<void> {
  await Promise.all(
    types.map(async (type) => {
      const module = await loaders[type]?.();
      if (module) components[type] = module.default;
    }),
  );
}

export function componentFor(type: string): (typeof components)[string] {
  const component = components[type];
  if (!component) throw new Error(`The block "${type}" is not loaded.`);
  return component;
}
