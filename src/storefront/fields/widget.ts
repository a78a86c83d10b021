import type { Answer } from '~/core/fields/answers';
import type { Field } from '~/core/fields/model';
import type { Money } from '~/core/money/money';
import type { VisibleField } from '~/core/pricing/model';

export interface WidgetProps {
  field: Field;
  /** The number of its group; null for a shared field. */
  unit: number | null;
  answer: Answer | null | undefined;
  onChange: (answer: Answer) => void;
  error?: string | null | undefined;
  /** The label and the owner's value with their formulas worked out, and what the answer costs, from a quote. */
  label?: string | undefined;
  value?: string | null | undefined;
  price?: Money | undefined;
  availability?: VisibleField['availability'];
  /** Whose field it is. A file field needs this to upload. */
  productId?: number | undefined;
  /** Focus has left the whole field. */
  onBlur?: (() => void) | undefined;
  /** Called with 1 when an upload starts, and with -1 when it ends. */
  onBusy?: ((change: 1 | -1) => void) | undefined;
  autoFocus?: boolean | undefined;
}
