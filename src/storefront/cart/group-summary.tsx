import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { isTeam } from '~/core/cart/team';
import type { LineView } from '~/core/cart/view';
import { sum } from '~/core/money/money';
import { cartText } from '~/core/text/cart';
import { classes } from '~/ui/classes';
import { LinePicture } from '../lettering/line-picture';
import { useMoney, useText } from '../shop-settings';
import { AnswerList } from './answer-list';
import styles from './group-summary.module.css';
import { PriceRows } from './price-rows';
import type { GroupSummaryProps } from './summary-props';
import { TeamSummary } from './team-summary';

/** A group of lines with its answers and charges, alike in mini-cart, cart, checkout and order. */
export function GroupSummary<Line extends LineView>(props: GroupSummaryProps<Line>): ReactElement {
  const { group, roomy, quantity, action, renderValue, renderBlank, renderUnanswered } = props;
  const say = useText(cartText);
  const money = useMoney();
  if (isTeam(group)) return <TeamSummary {...props} />;
  return (
    <>
      {group.lines.map((line, index) => {
        // What the group shares is shown, and charged, with its first line.
        const fees = index === 0 ? group.fees : [];
        const answers = index === 0 ? [...group.answers, ...line.answers] : line.answers;
        const rows = [...line.rows, ...fees.map((fee) => ({ ...fee, each: fee.amount, count: 1 }))];
        return (
          <div key={line.key} className={classes(styles.line, roomy && styles.roomy)}>
            <LinePicture group={group} line={line} sizes={roomy ? '(min-width: 550px) 136px, 88px' : '72px'} />
            <div className={styles.about}>
              <div className={styles.head}>
                <p>{group.path ? <Link to={group.path}>{group.name}</Link> : group.name}</p>
                {rows.length > 0 && <p>{money(sum(rows.map(({ amount }) => amount)))}</p>}
              </div>
              {line.choices.length > 0 && (
                <p className={styles.quiet}>{line.choices.map(({ name, value }) => `${name}: ${value}`).join(' · ')}</p>
              )}
              {line.backordered && <p className={styles.backorder}>{say('backorder')}</p>}
              <AnswerList
                answers={answers}
                quantity={line.quantity}
                renderBlank={renderBlank}
                renderUnanswered={renderUnanswered && ((unit) => renderUnanswered(line, unit))}
                renderValue={renderValue && ((answer, value) => renderValue(line, answer, value))}
              />
              {roomy && (rows.length > 1 || line.quantity > 1) && <PriceRows rows={rows} />}
              <div className={styles.foot}>
                {quantity?.(line) ?? <p className={styles.quiet}>{say('quantityIs', { count: line.quantity })}</p>}
                {action?.(line)}
              </div>
            </div>
          </div>
        );
      })}
    </>
  );
}
