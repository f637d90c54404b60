// Finds the very form that a visitor saw, in this release or an earlier one. A post names its
// variant and repeats its fixed values, and both must be ones that a build has declared.
import type { FormVariant, Placement } from '../../model/form.ts';
import { valuesKey } from './endpoints.ts';
import type { Candidate, Endpoint } from './endpoints.ts';
import type { Post } from './post.ts';

/** The history of one endpoint, asked only when the present release has no answer. */
export interface Earlier {
  variants: () => Promise<FormVariant[]>;
  placements: (variant: string, page: string) => Promise<Placement[]>;
}

export async function findShown(
  endpoint: Endpoint,
  post: Post,
  earlier: Earlier,
): Promise<Candidate | undefined> {
  const { variant: id, page } = post.envelope;
  if (!id) return undefined;
  const onPage = (endpoint.byPage.get(page) ?? []).filter(({ variant }) => variant.id === id);
  const present = pick(onPage, post);
  if (present) return present;

  const variant = (await earlier.variants()).find((one) => one.id === id);
  if (!variant) return undefined;
  const placements = await earlier.placements(id, page);
  return pick(
    placements.map((placement) => ({ placement, variant })),
    post,
  );
}

function pick(candidates: Candidate[], { given, envelope }: Post): Candidate | undefined {
  const fitting = candidates.filter(({ variant: { order, fields }, placement }) => {
    const unasked = order.filter((name) => !fields.some((field) => field.name === name));
    return valuesKey(unasked, placement.values) === valuesKey(unasked, given);
  });
  return fitting.find(({ placement }) => placement.key === envelope.key) ?? fitting[0];
}
