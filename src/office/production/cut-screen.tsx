import { type ReactElement, useState } from 'react';
import { useSearchParams } from 'react-router';
import { nearestColorName } from '~/core/catalog/color-names';
import { pictureUrl } from '~/core/catalog/picture';
import { groupBy } from '~/core/lists/group-by';
import { sum } from '~/core/money/money';
import { type CutOptions, SHEET_SIDE } from '~/core/production/cutter';
import type { Progress } from '~/core/production/progress';
import type { CutOverview } from '~/server/views/production/cut-overview';
import { Alert } from '~/ui/alert';
import { buttonClass } from '~/ui/button';
import { EmptyState } from '~/ui/empty-state';
import { Icon } from '~/ui/icon';
import { type Binding, NumberField, SelectField, Toggle } from '../forms/controls';
import { DownloadLink } from '../shell/download-link';
import { Badge, Card, Page, Quiet, Row } from '../shell/layout';
import { isSheetSide, rememberCutOptions } from './cut-options';
import styles from './cut-screen.module.css';
import { cutting } from './operations';
import { STOP_WARNINGS } from './stop-warnings';
import { useProgress } from './use-progress';

type Asked = CutOptions & { id: number };

/** Of each colour. A whole club's lettering takes hundreds of sheets. */
const SHEETS_SHOWN = 12;

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

export function CutScreen({ data }: { data: CutOverview & { asked: Asked; progress: Progress } }): ReactElement {
  const { asked, revision, garments, sheets, transfers, leftOut } = data;
  const { trouble } = useProgress(asked.id, data.progress);
  const [opened] = useState(revision);
  const warning = STOP_WARNINGS[data.progress.fulfilment];
  return (
    <Page
      title="Cut files"
      back={{ to: `/production/${asked.id}`, label: `Order ${asked.id}` }}
      status={<Badge>Revision {revision}</Badge>}
      actions={
        sheets.length + transfers.length > 0 && (
          <DownloadLink href={cutting.all.url(asked)} className={buttonClass()}>
            <Icon name="download" size={16} />
            Download all
          </DownloadLink>
        )
      }
    >
      {trouble && <Alert tone="error">This screen may be behind. {trouble}</Alert>}
      {warning && <Alert tone="error">{warning}</Alert>}
      {revision > opened && (
        <Alert tone="info">
          The job has changed while this screen was open. These are the files of revision {revision}: throw earlier ones
          away.
        </Alert>
      )}
      <CutterCard asked={asked} garments={garments} />
      {leftOut.length > 0 && (
        <Alert tone="error">
          <strong>These are on no sheet</strong>
          {[...new Set(leftOut)].map((line) => (
            <p key={line}>{line}</p>
          ))}
        </Alert>
      )}
      {[...groupBy(sheets, ({ color }) => color)].map(([color, ofColor]) => (
        <Vinyl key={color} {...{ asked, color }} sheets={ofColor} />
      ))}
      {transfers.length > 0 && <Transfers asked={asked} transfers={transfers} />}
      {sheets.length + transfers.length + leftOut.length === 0 && (
        <EmptyState
          icon="ruler"
          title="Nothing to cut"
          text="These garments have been shipped, refunded or removed, or have no text in a print area."
        />
      )}
    </Page>
  );
}

function CutterCard({ asked, garments }: { asked: Asked; garments: CutOverview['garments'] }): ReactElement {
  const [, setQuery] = useSearchParams();
  const [options, setOptions] = useState<CutOptions>(asked);
  const bind = <Name extends keyof CutOptions>(name: Name): Binding<CutOptions[Name]> => {
    const value = options[name];
    const wrong = typeof value === 'number' && !isSheetSide(value);
    return {
      value,
      error: wrong ? `Enter a whole number from ${SHEET_SIDE.least} to ${SHEET_SIDE.most}.` : undefined,
      set(given) {
        const next = { ...options, [name]: given };
        setOptions(next);
        if ([next.width, next.length].every(isSheetSide)) {
          setQuery(rememberCutOptions(next), { replace: true, preventScrollReset: true });
        }
      },
    };
  };
  const isListed = ['', 'corrected', ...garments.map(([key]) => key)].includes(options.only);
  const gone: CutOverview['garments'] = isListed ? [] : [[options.only, 'One that is no longer on the order']];
  return (
    <Card title="Your cutter" about="The files are at true size. Check the width after your program has opened one.">
      <Row>
        <NumberField label="Cutting width" aside="mm" bind={bind('width')} />
        <NumberField label="Longest sheet" aside="mm" bind={bind('length')} />
        <SelectField
          label="Garments"
          options={[['', 'All on the job'], ['corrected', 'Only those corrected'], ...garments, ...gone]}
          bind={bind('only')}
        />
      </Row>
      <Toggle
        label="Mirror"
        hint="For heat-transfer vinyl, unless your cutter’s program mirrors it already."
        bind={bind('mirrored')}
      />
      <Toggle label="Weeding boxes" hint="Cuts a box around each name and number." bind={bind('boxed')} />
    </Card>
  );
}

function Vinyl({ asked, color, sheets }: { asked: Asked; color: string; sheets: CutOverview['sheets'] }): ReactElement {
  const metres = (sum(sheets.map(({ length }) => length)) / 1000).toFixed(2);
  const pieces = counted(sum(sheets.map((sheet) => sheet.pieces)), 'piece');
  return (
    <Card
      title={`Vinyl in ${nearestColorName(color)} (${color})`}
      about={`${pieces} on ${counted(sheets.length, 'sheet')}, ${metres} m in all`}
      actions={<span className={styles.swatch} style={{ background: color }} />}
    >
      <ul className={styles.sheets}>
        {sheets.map(({ fileName, length }, at) => {
          const sheet = { ...asked, fileName };
          return (
            <li key={fileName}>
              <DownloadLink href={cutting.sheet.url(sheet)}>
                <Icon name="download" size={16} />
                Sheet {at + 1}
              </DownloadLink>
              <Quiet>
                {asked.width} × {length} mm
              </Quiet>
              {at < SHEETS_SHOWN && (
                <img loading="lazy" alt="" width={asked.width} height={length} src={cutting.preview.url(sheet)} />
              )}
            </li>
          );
        })}
      </ul>
    </Card>
  );
}

function Transfers({ asked, transfers }: { asked: Asked; transfers: CutOverview['transfers'] }): ReactElement {
  return (
    <Card title="Fixed artwork" about="Each file holds one picture at its real size, to be printed as a transfer.">
      <ul className={styles.transfers}>
        {transfers.map(({ fileName, title, picture, widthMm, heightMm, copies }) => (
          <li key={fileName}>
            <img loading="lazy" alt="" src={pictureUrl(picture, 160)} />
            <div>
              <DownloadLink href={cutting.sheet.url({ ...asked, fileName })}>{title}</DownloadLink>
              <Quiet>
                {Math.round(widthMm)} × {Math.round(heightMm)} mm, for {counted(copies, 'garment')}
              </Quiet>
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}
