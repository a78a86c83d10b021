import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { teamRows, teamTable } from '~/core/cart/team';
import { type LineView, wholeGroupKey } from '~/core/cart/view';
import { isPartFieldId } from '~/core/kits/field-ids';
import { WEARER_ID } from '~/core/kits/wearer';
import { cartText } from '~/core/text/cart';
import { classes } from '~/ui/classes';
import { LinePicture } from '../lettering/line-picture';
import { useMoney, useText } from '../shop-settings';
import { AnswerList, AnswerValue, Blank } from './answer-list';
import styles from './group-summary.module.css';
import { PriceRows } from './price-rows';
import type { GroupSummaryProps } from './summary-props';
import own from './team-summary.module.css';

/** A longer list starts folded, so that the totals below it stay within reach. */
const LISTED_AT_ONCE = 30;

/** The characters of a size that fit a narrow column, as "2XL" does and "Navy, Youth S" does not. */
const SHORT_SIZE = 4;

/** A team as one item, with its sizes counted and a row for each player. */
export function TeamSummary<Line extends LineView>(props: GroupSummaryProps<Line>): ReactElement | null {
  const { group, roomy, brief, action, renderValue, renderBlank, renderUnanswered } = props;
  const say = useText(cartText);
  const money = useMoney();
  const [first] = group.lines;
  if (!first) return null;
  const { count, common, sizeLabel, sizes, columns, players } = teamTable(group);
  const rows = teamRows(group);
  // A kit's own size comes before those of its other garments.
  const partsAt = columns.findIndex(({ fieldId }) => isPartFieldId(fieldId) && fieldId !== WEARER_ID);
  const sizeAt = partsAt < 0 ? columns.length : partsAt;
  const headings = columns.map(({ fieldId, label }, at) => (
    <th key={fieldId} scope="col" className={classes(at >= sizeAt && own.part)}>
      {label}
    </th>
  ));
  const id = 'id' in group && group.lines.length > 1 ? Number(group.id) : null;

  return (
    <div className={classes(styles.line, roomy && styles.roomy, own.team)}>
      <LinePicture group={group} line={first} sizes={roomy ? '(min-width: 550px) 136px, 88px' : '72px'} />
      <div className={styles.about}>
        <div className={styles.head}>
          <p>{group.path ? <Link to={group.path}>{group.name}</Link> : group.name}</p>
          {rows.length > 0 && <p>{money(group.total)}</p>}
        </div>
        <p className={styles.quiet}>
          {[...common.map(({ name, value }) => `${name}: ${value}`), say('quantityIs', { count })].join(' · ')}
        </p>
        {sizeLabel && (
          <ul className={own.sizes} aria-label={sizeLabel}>
            {sizes.map(({ name, line, count }) => (
              <li key={line.key}>
                {say('sizeCount', { size: name, count })}
                {line.backordered && <span className={styles.backorder}> {say('backorder')}</span>}
              </li>
            ))}
          </ul>
        )}
        <AnswerList
          answers={group.answers}
          renderValue={renderValue && ((answer, value) => renderValue(first, answer, value))}
        />
      </div>
      <div className={own.below}>
        {!brief && columns.length > 0 && (
          <details className={styles.rows} open={count <= LISTED_AT_ONCE}>
            <summary>{say('teamList', { count })}</summary>
            <table
              className={classes(own.players, partsAt > 0 && own.kit)}
              data-long-sizes={sizes.some(({ name }) => name.length > SHORT_SIZE) || undefined}
              aria-label={say('teamList', { count })}
            >
              <thead>
                <tr>
                  {headings.slice(0, sizeAt)}
                  {sizeLabel && <th scope="col">{sizeLabel}</th>}
                  {headings.slice(sizeAt)}
                </tr>
              </thead>
              <tbody>
                {players.map(({ unit, size, line, cells }) => {
                  const isBlank = sizeAt > 0 && cells.every((answer) => !answer);
                  const blank = renderBlank?.(unit, <Blank />) ?? <Blank />;
                  const drawn = cells.map((answer, at) => {
                    const value = answer && <AnswerValue answer={answer} />;
                    const none = isBlank && at === 0 ? blank : '–';
                    return (
                      <td
                        key={columns[at]?.fieldId}
                        className={classes(own.cell, at >= sizeAt && own.part)}
                        data-label={columns[at]?.label}
                        data-blank={!value || undefined}
                      >
                        {value ? (renderValue?.(line, answer, value) ?? value) : none}
                        {!value && renderUnanswered?.(line, unit, columns[at]?.fieldId)}
                      </td>
                    );
                  });
                  return (
                    <tr key={unit}>
                      {isBlank && !renderUnanswered ? (
                        <td colSpan={sizeAt} className={own.cell}>
                          {blank}
                        </td>
                      ) : (
                        drawn.slice(0, sizeAt)
                      )}
                      {sizeLabel && <td className={own.cell}>{size}</td>}
                      {drawn.slice(sizeAt)}
                    </tr>
                  );
                })}
              </tbody>
            </table>
          </details>
        )}
        {!brief && rows.length > 0 && <PriceRows rows={rows} />}
        {action && (
          <div className={own.actions}>
            {action(id === null ? first : { ...first, key: wholeGroupKey({ id }), choices: common })}
          </div>
        )}
      </div>
    </div>
  );
}
