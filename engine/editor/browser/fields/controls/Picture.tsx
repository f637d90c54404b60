import type { ObjectFieldTemplateProps } from '@rjsf/utils';
import type { ReactNode } from 'react';
import { isMapping, valueAt } from '../../../../model/edits.ts';
import { Frame } from '../Frame.tsx';
import { textOf } from '../model/values.ts';
import { Notes } from '../Notes.tsx';
import type { Field } from '../panel.ts';
import { AssetSlot } from './Asset.tsx';

interface Props extends Pick<ObjectFieldTemplateProps, 'properties'> {
  field: Field;
}

/** `src` and `alt`, which are chosen together. */
export function Picture({ field, properties }: Props): ReactNode {
  const { value, path } = field;
  const name = textOf(isMapping(value) ? valueAt(value, ['src']) : value);
  return (
    <Frame field={field} isGroup>
      <AssetSlot
        field={field}
        name={name}
        isPicture
        onPick={(src, alt) => field.set({ ...(isMapping(value) && value), src, alt })}
      />
      <Notes path={[...path, 'src']} />
      {name ? (
        properties
          .filter(
            ({ name: key }) =>
              key === 'alt' || (key !== 'src' && valueAt(value, [key]) !== undefined),
          )
          .map(({ content }) => content)
      ) : (
        <Notes path={[...path, 'alt']} />
      )}
    </Frame>
  );
}
