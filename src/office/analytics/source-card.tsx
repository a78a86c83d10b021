import type { ReactElement } from 'react';
import type { Attribution, AttributionField } from '~/core/attribution/attribution';
import { NONE, type SourceType } from '~/core/attribution/classify';
import { browserOf, deviceOf } from '~/core/attribution/device';
import { Facts } from '../orders/facts';
import { Card } from '../shell/layout';
import { useDate } from '../shell/session';
import styles from './analytics.module.css';

const KINDS: Record<SourceType, string> = {
  utm: 'A campaign link',
  organic: 'A search engine',
  referral: 'A link on another site',
  typein: 'A direct visit',
};

const UTM_LABELS: [AttributionField, string][] = [
  ['utm_source', 'Source'],
  ['utm_medium', 'Medium'],
  ['utm_campaign', 'Campaign'],
  ['utm_term', 'Term'],
  ['utm_content', 'Content'],
  ['utm_id', 'Campaign ID'],
  ['utm_source_platform', 'Platform'],
  ['utm_creative_format', 'Format'],
  ['utm_marketing_tactic', 'Tactic'],
];

/** Whoever placed the order wrote these values, so none of them is made a link. */
export function SourceCard({ attribution }: { attribution: Attribution | null }): ReactElement {
  const date = useDate();
  if (!attribution)
    return <Card title="Source" about="Not known: staff made the order, or the shopper’s browser did not say." />;
  const known = (field: AttributionField) => (attribution[field] === NONE ? '' : attribution[field]);
  const [userAgent, visit, pages] = [known('user_agent'), known('session_count'), known('session_pages')];
  const arrived = Date.parse(`${known('session_start_time').replace(' ', 'T')}Z`);
  return (
    <Card title="Source" about={KINDS[attribution.source_type]}>
      <div className={styles.source}>
        <Facts
          facts={[
            ...UTM_LABELS.map(([field, label]): [string, string] => [label, known(field)]),
            ['Landing page', known('session_entry').replace(/^https?:\/\/[^/]*|\?.*/g, '')],
            ['Came from', known('referrer')],
            ['Arrived', !Number.isNaN(arrived) && date(arrived, true)],
            ['Device', userAgent && `${deviceOf(userAgent)}, ${browserOf(userAgent)}`],
            ['Ordered during', visit && pages && `Visit ${visit}, page ${pages}`],
          ]}
        />
      </div>
    </Card>
  );
}
