import type { ReactNode } from 'react';
import { isMapping } from '../../../../model/edits.ts';
import { asList } from '../../state/apply.ts';
import { Frame } from '../Frame.tsx';
import { textOf } from '../model/values.ts';
import { type Field, usePanel } from '../panel.ts';
import styles from '../structure/structure.module.css';
import { Text } from './Texts.tsx';

/** The options of a translated form. Each gets other words, and sends what it did before. */
export function OptionWords({ field }: { field: Field }): ReactNode {
  const { edit } = usePanel();
  return (
    <Frame field={field} isGroup>
      <div className={styles.stack}>
        {asList(field.value).map((option, index) => {
          const id = `${field.id}-${index}`;
          const path = [...field.path, index];
          const value = textOf(isMapping(option) ? option.value : option);
          const set: Field['set'] = (label) => edit([{ op: 'set', path, value: { label, value } }]);
          const words: Field = {
            ...field,
            id,
            path,
            label: value,
            hint: undefined,
            value: isMapping(option) ? option.label : option,
            set,
            clear: () => set(value),
            aria: { id, 'aria-labelledby': `${id}-label`, 'aria-describedby': `${id}-notes` },
          };
          return <Text key={index} field={words} />;
        })}
      </div>
    </Frame>
  );
}
