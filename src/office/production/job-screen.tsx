import { type ReactElement, useMemo, useState } from 'react';
import { Link } from 'react-router';
import { sum } from '~/core/money/money';
import { QUEUED } from '~/core/orders/states';
import { type Garment, itemCount, type JobPart, jobParts, matchesSearch } from '~/core/production/garments';
import type { Tick as SavedTick } from '~/core/production/progress';
import { sidesOf } from '~/core/production/proofs';
import type { OrderEvent } from '~/server/areas/orders';
import type { Job } from '~/server/views/production/job';
import { Proof } from '~/storefront/lettering/proof';
import { Alert } from '~/ui/alert';
import { buttonClass } from '~/ui/button';
import { Dialog } from '~/ui/dialog';
import { Input, Tick } from '~/ui/field';
import { Icon } from '~/ui/icon';
import { SharedAnswers } from '../orders/answers';
import { CustomerNote, DeliveryCard } from '../orders/facts';
import { History } from '../orders/history';
import { nextStep } from '../orders/next-step';
import { production } from '../orders/operations';
import { DueDay, FulfilmentBadge } from '../orders/states';
import { WorkActions } from '../orders/work-actions';
import { DownloadLink } from '../shell/download-link';
import { Buttons, Card, Columns, Page, Quiet, Stack } from '../shell/layout';
import { useDate } from '../shell/session';
import { ShipmentsCard } from '../shipments/shipments-card';
import { GarmentTable } from './garment-table';
import styles from './job.module.css';
import { OffTheJob, RefundedGarments } from './off-the-job';
import { OutdatedSheet } from './outdated-sheet';
import { PartSummary } from './part-summary';
import { PickTable } from './pick-table';
import { useProgress } from './use-progress';

/** An order as it is made, on a tablet beside the press. */
export function JobScreen({ data: job }: { data: Job & { history: OrderEvent[]; version: number } }): ReactElement {
  const { work, history } = job;
  const { progress, unsaved, trouble, mark } = useProgress(work.id, job.progress);
  const [search, setSearch] = useState('');
  const [hideMade, setHideMade] = useState(false);
  const [enlarged, enlarge] = useState<Garment | null>(null);

  const parts = useMemo(() => jobParts(work.groups), [work]);
  const summaries = useMemo(() => parts.map((part) => <PartSummary key={part.position} part={part} />), [parts]);
  const pickup = Boolean(work.delivery?.pickup);
  const open = QUEUED.includes(work.fulfilment);
  // The first tick starts the making, which is a change of the order that this screen has yet to load.
  const isMovingOn = progress.fulfilment !== work.fulfilment || (work.fulfilment === 'ready' && unsaved.size > 0);
  const handlers = useMemo(() => ({ mark: open ? mark : undefined, enlarge }), [open, mark]);

  const isMade = ({ key }: Garment) => unsaved.get(key)?.made ?? progress.ticks[key]?.outdated === false;
  const made = sum(parts.flatMap(({ garments }) => garments.filter(isMade).map(({ count }) => count)));
  const total = itemCount(work.groups);
  const isShown = (garment: Garment) => !(hideMade && isMade(garment)) && matchesSearch(garment, search);
  // A correction may arrive while it is open, and a refund or shipment closes it.
  const enlargedPart = parts.find(({ position }) => position === enlarged?.group);
  const inDialog = enlargedPart?.garments.find(({ key }) => key === enlarged?.key);
  const gone = useMemo(
    () => (
      <>
        <RefundedGarments groups={work.groups} />
        <ShipmentsCard work={work} version={job.version} />
      </>
    ),
    [work, job.version],
  );

  return (
    <Page
      title={`Order ${work.id}`}
      back={{ to: '/production', label: 'To make' }}
      status={<FulfilmentBadge fulfilment={work.fulfilment} pickup={pickup} onHold={work.onHold} />}
      actions={
        <WorkActions
          work={work}
          ticks={progress.ticks}
          version={job.version}
          next={nextStep(work, false)}
          disabled={isMovingOn}
        />
      }
    >
      <OutdatedSheet id={work.id} progress={progress} />
      <div className={styles.lead}>
        <p>
          <bdi>{work.name}</bdi> · Due <DueDay {...work} />
        </p>
        <Buttons>
          <Link to="sheet" className={buttonClass({ tone: 'outline' })}>
            <Icon name="printer" size={16} />
            Job sheet
          </Link>
          {work.groups.some(({ lettering }) => lettering) && (
            <Link to="cut" className={buttonClass({ tone: 'outline' })}>
              <Icon name="ruler" size={16} />
              Cut files
            </Link>
          )}
          <DownloadLink href={production.csv.url({ id: work.id })} className={buttonClass({ tone: 'outline' })}>
            <Icon name="download" size={16} />
            CSV
          </DownloadLink>
        </Buttons>
      </div>
      <CustomerNote note={work.note} />
      <OffTheJob groups={work.groups} />
      {total > 0 && (
        <>
          <Card title="Pick list">
            <PickTable groups={work.groups} />
          </Card>

          <div className={styles.bar}>
            <label className={styles.progressCount}>
              <strong aria-live="polite">
                {made} of {total} made
              </strong>
              <progress value={made} max={total} />
            </label>
            <Input
              type="search"
              aria-label="Find a garment"
              placeholder="Find"
              value={search}
              onChange={({ target }) => setSearch(target.value)}
            />
            <Tick type="checkbox" checked={hideMade} onChange={({ target }) => setHideMade(target.checked)}>
              Hide what is made
            </Tick>
            {trouble && <Alert tone="error">This screen may be behind. {trouble}</Alert>}
          </div>
        </>
      )}
      {parts.map((part) => {
        const garments = part.garments.filter(isShown);
        return (
          <Card key={part.position} title={part.group.name}>
            {summaries[part.position]}
            {garments.length > 0 ? (
              <GarmentTable {...{ part, garments, progress, isMade, handlers }} />
            ) : (
              <Quiet>{search ? 'None of these matches.' : 'All of these are made.'}</Quiet>
            )}
          </Card>
        );
      })}

      {gone}
      <Columns aside={<DeliveryCard work={work} />}>
        {history.length > 0 && <History events={history} pickup={pickup} />}
      </Columns>
      {inDialog && enlargedPart && (
        <GarmentDialog
          part={enlargedPart}
          garment={inDialog}
          tick={progress.ticks[inDialog.key]}
          onClose={() => enlarge(null)}
        />
      )}
    </Page>
  );
}

interface GarmentDialogProps {
  part: JobPart;
  garment: Garment;
  tick: SavedTick | undefined;
  onClose(): void;
}

function GarmentDialog({ part: { group }, garment, tick, onClose }: GarmentDialogProps): ReactElement {
  const date = useDate();
  const title = [`Item ${garment.unit}`, ...garment.line.choices].join(', ');
  return (
    <Dialog open shape="wide" title={title} closeLabel="Close" onClose={onClose}>
      <Stack>
        <div className={styles.sides}>
          {sidesOf(group, garment).map((side) => (
            <Proof key={side.name} side={side} sizes="480px" eager />
          ))}
        </div>
        <SharedAnswers answers={garment.answers} />
        {tick && (
          <Quiet>
            Ticked by {tick.actor} on {date(tick.at, true)}
            {tick.outdated && ', before the correction'}.
          </Quiet>
        )}
        <Link to={`cut?only=${garment.key}`}>Cut files for this garment alone</Link>
      </Stack>
    </Dialog>
  );
}
