import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import type { WorkOrder, WorkUnit } from '~/core/orders/work';
import { isInJob, itemCount } from '~/core/production/garments';
import { checkoutText } from '~/core/text/checkout';
import { paperText } from '~/core/text/papers';
import { shipmentsText } from '~/core/text/shipments';
import { termsText } from '~/core/text/terms';
import type { Letterhead } from '~/server/views/orders/letterhead';
import { useText } from '~/storefront/shop-settings';
import { Alert } from '~/ui/alert';
import { useDate } from '../shell/session';
import { Facts } from './facts';
import { Goods } from './goods';
import { Paper } from './paper';
import styles from './paper.module.css';

/** For the shipment that the address names. Otherwise for what is left to send or, with nothing left, all that was sent. */
export function PackingSlip({
  data: { work, letterhead },
}: {
  data: { work: WorkOrder; letterhead: Letterhead };
}): ReactElement {
  const [say, paper, date] = [useText(checkoutText), useText(paperText), useDate()];
  const { id, placedAt, name, address, delivery, note, groups, fulfilment } = work;
  const ofShipments = useText(shipmentsText);
  const sayTerms = useText(termsText);
  const named = useSearchParams()[0].get('shipment');
  const shipment = work.shipments.find((each) => `${each.id}` === named);
  const isLeft = itemCount(groups) > 0;
  const isPacked = (unit: WorkUnit) => {
    if (named !== null) return unit.shipmentId === shipment?.id;
    return isLeft ? isInJob(unit) : unit.state === 'shipped';
  };
  const packed = groups.map((group) => ({
    ...group,
    lines: group.lines
      .map((line) => ({ ...line, units: line.units.filter(isPacked) }))
      .filter(({ units }) => units.length > 0),
  }));
  const follows = shipment ? itemCount(groups, (unit) => isInJob(unit) || (unit.shipmentId ?? 0) > shipment.id) : 0;
  const about = [
    say('referenceValue', { number: `${id}` }),
    shipment && ofShipments(delivery?.pickup ? 'part' : 'parcel', { number: work.shipments.indexOf(shipment) + 1 }),
  ];
  return (
    <Paper kind={paper('packingSlip')} about={about.filter(Boolean).join(' · ')} number={id} letterhead={letterhead}>
      {fulfilment === 'cancelled' && <strong>{paper('cancelled')}</strong>}
      {named !== null && !shipment && (
        <Alert tone="error">This order has no such shipment. It may have been undone.</Alert>
      )}
      <Facts
        facts={[
          address ? [say('shipping'), address] : [say('contact'), name],
          [delivery?.pickup ? say('pickup') : paper('delivery'), delivery?.label],
          [say('date'), date(placedAt)],
          [sayTerms('purchaseOrder'), work.purchaseOrder],
          [ofShipments('trackingNumber'), shipment?.number && `${shipment.carrier} ${shipment.number}`],
        ]}
      />
      {note && <Facts facts={[[say('note'), note]]} />}
      <Goods groups={packed} plain />
      <p className={styles.footer}>
        {paper('units', { count: itemCount(groups, isPacked) })}
        {follows > 0 && ` · ${ofShipments('follows', { count: follows })}`}
      </p>
    </Paper>
  );
}
