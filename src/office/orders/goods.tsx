import type { ReactElement } from 'react';
import { countOf } from '~/core/orders/units';
import { choicesText, type WorkGroup, type WorkUnit } from '~/core/orders/work';
import { isUnapproved, isUnpaid, itemCount } from '~/core/production/garments';
import { Proofs } from '~/storefront/lettering/proofs';
import { Thumb } from '../library/thumb';
import { Badge, Quiet } from '../shell/layout';
import { Roster, SharedAnswers } from './answers';
import { gatherGoods, isTakenOff } from './gather';
import styles from './goods.module.css';
import { PrintFaults } from './print-faults';

interface GoodsProps {
  groups: WorkGroup[];
  /** For a page that the customer gets: no stock warnings. */
  plain?: boolean;
}

/** What to make: each product, its sizes, and every answer. */
export function Goods({ groups, plain }: GoodsProps): ReactElement {
  const isSplit = itemCount(groups) > 0;
  const isPartlyApproved = itemCount(groups, isUnapproved) < itemCount(groups);
  return (
    <div>
      {groups.map((group, position) => {
        const { name, answers, lines } = group;
        if (lines.length === 0) return null;
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: an order's groups never move
          <div key={position} className={styles.group}>
            <div className={styles.title}>
              <Thumb pictureKey={lines[0]?.pictureKey} icon="shirt" />
              <h3>{name}</h3>
            </div>
            {!plain && <PrintFaults group={group} />}
            <SharedAnswers answers={answers} />
            {gatherGoods(lines).map((line) => {
              const { sku, backordered, personalised, units, answers: own } = line;
              const item = choicesText(line) || name;
              const refunded = plain ? [] : units.filter((unit) => unit.off === 'refunded');
              const removed = plain ? [] : units.filter((unit) => unit.off === 'removed');
              const shipped = plain || !isSplit ? [] : units.filter((unit) => unit.state === 'shipped');
              const remade = plain ? [] : units.filter((unit) => unit.remakeOf && !unit.refunded);
              const unpaid = plain ? [] : units.filter(isUnpaid);
              const unapproved = plain || !isPartlyApproved ? [] : units.filter(isUnapproved);
              const mark = (unit: number) => {
                const isIt = ({ number, count }: WorkUnit) => unit >= number && unit < number + count;
                if (refunded.some(isIt)) return <Badge tone="bad">Refunded</Badge>;
                if (removed.some(isIt)) return <Badge tone="bad">Removed</Badge>;
                if (shipped.some(isIt)) return <Badge tone="good">Shipped</Badge>;
                const notes = [
                  remade.some(isIt) && 'Remake',
                  unpaid.some(isIt) && 'Not paid',
                  unapproved.some(isIt) && 'Not approved',
                ].filter(Boolean);
                return notes.length > 0 && <Badge tone="waiting">{notes.join(' · ')}</Badge>;
              };
              const isMarked = [refunded, removed, shipped, remade, unpaid, unapproved].some(
                ({ length }) => length > 0,
              );
              const isListed = personalised && own.length > 0;
              return (
                <div key={units[0]?.number} className={styles.line} data-off={units.every(isTakenOff) || undefined}>
                  <div className={styles.item}>
                    <strong>
                      {countOf(units)} × {item}
                    </strong>
                    {shipped.length > 0 && <Badge tone="good">{countOf(shipped)} shipped</Badge>}
                    {refunded.length > 0 && <Badge tone="bad">{countOf(refunded)} refunded</Badge>}
                    {removed.length > 0 && <Badge tone="bad">{countOf(removed)} removed</Badge>}
                    {!isListed && remade.length > 0 && <Badge tone="waiting">{countOf(remade)} remade</Badge>}
                    {!isListed && unpaid.length > 0 && <Badge tone="waiting">{countOf(unpaid)} not paid</Badge>}
                    {!isListed && unapproved.length > 0 && (
                      <Badge tone="waiting">{countOf(unapproved)} not approved</Badge>
                    )}
                    {backordered && !plain && <Badge tone="waiting">On back order</Badge>}
                    {sku && <Quiet>{sku}</Quiet>}
                  </div>
                  {isListed && (
                    <Roster
                      label={`${item}, item by item`}
                      answers={own}
                      units={units.flatMap(({ number, count }) =>
                        Array.from({ length: count }, (_, at) => number + at),
                      )}
                      mark={isMarked ? mark : undefined}
                    />
                  )}
                </div>
              );
            })}
            {!plain && <Proofs group={group} />}
          </div>
        );
      })}
    </div>
  );
}
