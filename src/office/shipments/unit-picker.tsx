import { type ReactElement, useState } from 'react';
import { countOf } from '~/core/orders/units';
import { type Garment, type JobPart, matchesSearch } from '~/core/production/garments';
import type { Progress } from '~/core/production/progress';
import { Button } from '~/ui/button';
import { Input, Tick } from '~/ui/field';
import type { Bound } from '../forms/bound';
import { NumberField } from '../forms/controls';
import { Badge, Buttons, Quiet } from '../shell/layout';
import { GarmentName, PartName } from './garment-list';
import styles from './shipments.module.css';

/** How many of each garment are picked, by its key. One that is not named is as the picker offers it. */
export type Picked = Record<string, number>;

const SEARCH_FROM = 9;

type ByDefault = (garment: Garment) => boolean;

export function pickedOf(picked: Picked, garment: Garment, byDefault: ByDefault): number {
  return picked[garment.key] ?? (byDefault(garment) ? garment.count : 0);
}

interface UnitPickerProps {
  parts: JobPart[];
  ticks: Progress['ticks'];
  bind: Bound<Picked>;
  /** Whether a garment is picked at first. */
  byDefault: ByDefault;
}

export function UnitPicker({ parts, ticks, bind, byDefault }: UnitPickerProps): ReactElement {
  const [search, setSearch] = useState('');
  const all = parts.flatMap(({ garments }) => garments);
  const isMade = ({ key }: Garment) => ticks[key]?.outdated === false;
  const pickOnly = (wanted: (garment: Garment) => boolean) =>
    bind.set(Object.fromEntries(all.map((garment) => [garment.key, wanted(garment) ? garment.count : 0])));
  const count = countOf(all.map((garment) => ({ count: pickedOf(bind.value, garment, byDefault) })));
  const found = parts
    .map((part) => ({ ...part, garments: part.garments.filter((garment) => matchesSearch(garment, search)) }))
    .filter(({ garments }) => garments.length > 0);

  return (
    <fieldset className={styles.picker} aria-label="Items">
      <div className={styles.tools}>
        <strong aria-live="polite">
          {count} of {countOf(all)} chosen
        </strong>
        <Buttons>
          <Button tone="outline" size="small" onClick={() => pickOnly(() => true)}>
            All
          </Button>
          <Button tone="outline" size="small" disabled={!all.some(isMade)} onClick={() => pickOnly(isMade)}>
            Only those made
          </Button>
          <Button tone="outline" size="small" onClick={() => pickOnly(() => false)}>
            None
          </Button>
        </Buttons>
      </div>
      {all.length >= SEARCH_FROM && (
        <Input
          type="search"
          aria-label="Find a garment"
          placeholder="Find a name, number or size"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          // Enter would act on all that is chosen, seen or not.
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      )}
      <div className={styles.choices}>
        {found.map((part) => (
          <div key={part.position}>
            <PartName part={part} />
            {part.garments.map((garment) => {
              const [own, value] = [bind.at(garment.key), pickedOf(bind.value, garment, byDefault)];
              const name = <GarmentName garment={garment} product={part.group.name} />;
              const isShipped = garment.state === 'shipped';
              const tick = isShipped ? undefined : ticks[garment.key];
              return (
                <div key={garment.key} className={styles.choice}>
                  <Tick
                    type="checkbox"
                    checked={value > 0}
                    onChange={({ target }) => own.set(target.checked ? garment.count : 0)}
                  >
                    {name}
                  </Tick>
                  {isShipped && <Badge>Shipped</Badge>}
                  {!isShipped && garment.awaitsPayment && <Badge tone="waiting">Not paid</Badge>}
                  {garment.lacksApproval && <Badge tone="waiting">Not approved</Badge>}
                  {tick && <Badge tone={tick.outdated ? 'bad' : 'good'}>{tick.outdated ? 'Corrected' : 'Made'}</Badge>}
                  {garment.count > 1 && (
                    <div className={styles.count}>
                      <NumberField
                        bare
                        label={`How many of ${[part.group.name, ...garment.line.choices].join(', ')}`}
                        bind={{ ...own, value, error: value > garment.count ? `At most ${garment.count}.` : undefined }}
                      />
                    </div>
                  )}
                </div>
              );
            })}
          </div>
        ))}
        {found.length === 0 && <Quiet>None of these matches.</Quiet>}
      </div>
    </fieldset>
  );
}
