import { type ReactElement, useState } from 'react';
import type { DemoKind, DemoRow } from '~/server/areas/demo-data';
import type { DemoPlan } from '~/server/views/settings/demo-plan';
import { Button } from '~/ui/button';
import { OfficeError } from '../api';
import { DialogForm } from '../forms/form';
import { toast } from '../shell/toasts';
import { setup } from './operations';
import styles from './steps.module.css';

const NOUNS: Record<DemoKind | 'reviews', [one: string, several: string]> = {
  products: ['product', 'products'],
  categories: ['category', 'categories'],
  attributes: ['attribute', 'attributes'],
  field_sets: ['field set', 'field sets'],
  reviews: ['review', 'reviews'],
  pages: ['page', 'pages'],
  menus: ['menu', 'menus'],
  pictures: ['picture', 'pictures'],
  tax_rates: ['tax rate', 'tax rates'],
  clubs: ['club', 'clubs'],
  stores: ['club store', 'club stores'],
  coupons: ['coupon', 'coupons'],
};

const inWords = new Intl.ListFormat('en-GB');

/** Says what will go and what will stay, and then removes it in one step. */
export function RemoveDemo(): ReactElement {
  const [plan, setPlan] = useState<DemoPlan | null>(null);
  const open = () =>
    setup.demoPlan({}).then(setPlan, (error: unknown) => {
      if (!(error instanceof OfficeError)) throw error;
      toast(error.message, true);
    });
  return (
    <>
      <Button tone="outline" size="small" onClick={open}>
        Remove demo data
      </Button>
      {plan && (
        <DialogForm
          title="Remove the demo data?"
          initial={{}}
          save={() => setup.removeDemo({})}
          submit="Remove for good"
          done="The demo data is gone."
          onClose={() => setPlan(null)}
        >
          {() => <Plan plan={plan} />}
        </DialogForm>
      )}
    </>
  );
}

function Plan({ plan: { leaving, staying, reviews, settings } }: { plan: DemoPlan }): ReactElement {
  const counts = Object.entries(NOUNS).flatMap(([kind, [one, several]]) => {
    const count = kind === 'reviews' ? reviews : leaving.filter((row) => row.kind === kind).length;
    return count > 0 ? [`${count} ${count === 1 ? one : several}`] : [];
  });
  const named = ({ kind, name }: DemoRow) => `${name} (${NOUNS[kind][0]})`;
  const parts: [string, string[]][] = [
    ['Deleted', counts],
    ['Settings that lose the demo’s values', settings],
    [
      'Kept, because you edited or use them',
      staying.filter(({ kind }) => kind !== 'pictures' && kind !== 'pages').map(named),
    ],
    ['Left with only your own words', staying.filter(({ kind }) => kind === 'pages').map(named)],
    ['Never touched', ['Orders', 'customers', 'all that you added yourself']],
  ];
  return (
    <dl className={styles.plan}>
      {parts.map(
        ([title, items]) =>
          items.length > 0 && (
            <div key={title}>
              <dt>{title}</dt>
              <dd>{inWords.format(items)}.</dd>
            </div>
          ),
      )}
    </dl>
  );
}
