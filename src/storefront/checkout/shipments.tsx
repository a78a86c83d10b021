import type { ReactElement } from 'react';
import { isWebAddress } from '~/core/orders/shipment';
import type { PackedLine } from '~/core/orders/shipment-view';
import { countOf } from '~/core/orders/units';
import type { OrderView } from '~/core/orders/views';
import { shipmentsText } from '~/core/text/shipments';
import { formatWallClock } from '~/core/time/format';
import { wallClock } from '~/core/time/zone';
import { buttonClass } from '~/ui/button';
import { Blank } from '../cart/answer-list';
import { useSettings, useText } from '../shop-settings';
import styles from './shipments.module.css';

/** A longer list is folded away. */
const MOST_SHOWN = 8;

/** What has left or can be collected, and what is still to come. */
export function Shipments({
  order: { shipments, toCome, totals, fulfilment },
}: {
  order: OrderView;
}): ReactElement | null {
  const say = useText(shipmentsText);
  const { time_zone, date_format, language } = useSettings();
  const pickup = totals.shipping?.pickup;
  const isHeld = pickup && fulfilment === 'waiting';
  const isWhole = shipments.length === 1 && toCome.length === 0;
  const shown = shipments.filter(({ deliveredAt }) => !isHeld || deliveredAt !== null);
  if (shown.length === 0 || !totals.shipping) return null;

  const title = say(pickup ? 'pickupTitle' : 'title');
  const [sent, handed] = pickup ? (['readyOn', 'collectedOn'] as const) : (['shippedOn', 'deliveredOn'] as const);
  return (
    <section className={styles.shipments} aria-label={title}>
      <h2>{title}</h2>
      {shown.map(({ id, carrier, number, url, shippedAt, deliveredAt, goods }, at) => {
        const name = isWhole
          ? say(pickup ? 'onlyPart' : 'onlyParcel')
          : say(pickup ? 'part' : 'parcel', { number: at + 1 });
        const date = formatWallClock(wallClock(deliveredAt ?? shippedAt, time_zone), date_format, language);
        const facts = [
          [say('carrier'), carrier],
          [say('trackingNumber'), number],
        ].filter(([, value]) => value);
        return (
          <section key={id} className={styles.parcel} aria-label={name}>
            <div className={styles.head}>
              <h3>{name}</h3>
              <p>{say(deliveredAt === null ? sent : handed, { date })}</p>
            </div>
            {facts.length > 0 && (
              <dl>
                {facts.map(([label, value]) => (
                  <div key={label}>
                    <dt className="eyebrow">{label}</dt>
                    <dd>{value}</dd>
                  </div>
                ))}
              </dl>
            )}
            {isWebAddress(url) && (
              // The order's address is its key, so the carrier must not be told it.
              <a href={url} rel="noreferrer" className={buttonClass({ tone: 'outline' })}>
                {say('track')}
              </a>
            )}
            <Goods lines={goods} folded={isWhole} />
          </section>
        );
      })}
      {toCome.length > 0 && (
        <section className={styles.parcel} data-waiting aria-label={say('toCome')}>
          <h3>{say('toCome')}</h3>
          <Goods lines={toCome} />
        </section>
      )}
    </section>
  );
}

function Goods({ lines, folded }: { lines: PackedLine[]; folded?: boolean }): ReactElement {
  const say = useText(shipmentsText);
  const rows = lines.length + lines.flatMap(({ garments }) => garments).length;
  return (
    <details open={!folded && rows <= MOST_SHOWN}>
      <summary>{say('items', { count: countOf(lines) })}</summary>
      <ul className={styles.goods}>
        {lines.map(({ lineId, name, count, shared, garments }) => (
          <li key={lineId}>
            {say('goods', { count, name })}
            {shared && (
              <p>
                <bdi>{shared}</bdi>
              </p>
            )}
            {garments.map(({ number, text }) => (
              <p key={number} className={styles.garment}>
                {text ? <bdi>{text}</bdi> : <Blank />}
              </p>
            ))}
          </li>
        ))}
      </ul>
    </details>
  );
}
