import type { ReactElement } from 'react';
import { inputName } from '~/core/fields/answers';
import type { TextPrint } from '~/core/lettering/proof';
import { letteringText } from '~/core/text/lettering';
import { useText } from '../shop-settings';

interface CapitalsChoiceProps {
  print: TextPrint;
  unit: number;
  formId: string;
}

/** Shows both ways to write a name in capitals. Choosing the other types it into the field, where capitals are kept. */
export function CapitalsChoice({
  print: { text, otherwise, area },
  unit,
  formId,
}: CapitalsChoiceProps): ReactElement | null {
  const say = useText(letteringText);
  const frames = [unit, null].map((own) => `[data-field="${CSS.escape(inputName(area.fieldId, own))}"]`);
  const typedIn = `:is(${frames.join()}) :is(input[type=text], input:not([type]), textarea)`;
  const input = document.getElementById(formId)?.querySelector<HTMLInputElement>(typedIn);
  if (!otherwise || !input) return null;
  const choose = () => {
    input.focus();
    input.setRangeText(otherwise, 0, input.value.length, 'end');
    input.dispatchEvent(new Event('input', { bubbles: true }));
  };
  return (
    <p>
      {say('whichCapitals', { text })}{' '}
      <button type="button" onClick={choose}>
        {say('useCapitals', { other: otherwise })}
      </button>
    </p>
  );
}
