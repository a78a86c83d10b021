import type { ReactElement } from 'react';
import { type Layout, MAX_FILE_MEGABYTES } from '~/core/roster/roster';
import { rosterText } from '~/core/text/roster';
import { ROSTER_INPUTS, templateUrl } from '~/protocol/roster';
import { Alert } from '~/ui/alert';
import { Button, buttonClass } from '~/ui/button';
import { Field, Select, Textarea } from '~/ui/field';
import { Icon } from '~/ui/icon';
import { useHydrated } from '~/ui/use-hydrated';
import { useText } from '../shop-settings';
import { ColumnPicker } from './column-picker';
import styles from './roster.module.css';
import type { IntakeState } from './use-intake';

interface IntakeProps {
  productId: number;
  paste: string;
  layout: Layout;
  intake: IntakeState;
  onType(text: string): void;
}

/** The ways to bring in many players at once, and what came of the last. */
export function Intake({ productId, paste, layout, intake, onType }: IntakeProps): ReactElement {
  const say = useText(rosterText);
  const { report } = intake;
  const { columns = [], sheets } = report ?? {};
  const pasted = !useHydrated() && columns.length > 0 ? report?.pasted : undefined;
  return (
    <div className={styles.intake}>
      <Field label={say('paste')} hint={say('pasteHint')}>
        {(control) => (
          <Textarea
            {...control}
            name={ROSTER_INPUTS.paste}
            value={paste}
            placeholder={say('pasteExample')}
            spellCheck={false}
            autoCorrect="off"
            onFocus={intake.prepare}
            onChange={({ target }) => onType(target.value)}
          />
        )}
      </Field>
      <div className={styles.ways}>
        <Button type="submit" name={ROSTER_INPUTS.intent} value="paste" formAction="#players">
          {say('addPlayers')}
        </Button>
        <label className={`needs-script ${styles.file} ${buttonClass({ tone: 'outline' })}`}>
          <Icon name="upload" size={18} />
          {say('loadFile')}
          <input
            type="file"
            accept=".csv,.tsv,.txt,.xlsx"
            className="visually-hidden"
            aria-describedby="roster-file-hint"
            onChange={({ target }) => {
              if (target.files?.[0]) intake.readFile(target.files[0]);
              target.value = '';
            }}
          />
        </label>
        <p className={styles.quiet}>
          <span id="roster-file-hint" className="needs-script">
            {say('fileHint', { count: MAX_FILE_MEGABYTES })}
          </span>{' '}
          <a href={templateUrl(productId)} download>
            {say('template')}
          </a>
        </p>
      </div>
      <div aria-live="polite" className={styles.report}>
        {report && (
          <Alert tone={report.failed ? 'error' : 'info'}>
            {report.lines.map((line) => (
              <p key={line}>{line}</p>
            ))}
          </Alert>
        )}
      </div>
      {sheets && sheets.all.length > 1 && (
        <Field label={say('sheet')} hint={say('sheetHint')}>
          {(control) => (
            <Select {...control} value={sheets.read} onChange={({ target }) => intake.pickSheet(target.value)}>
              {sheets.all.map((name) => (
                <option key={name} value={name}>
                  {name}
                </option>
              ))}
            </Select>
          )}
        </Field>
      )}
      {columns.length > 0 && <ColumnPicker key={intake.serial} {...{ layout, columns }} onPick={intake.pickColumns} />}
      {pasted && <input type="hidden" name={ROSTER_INPUTS.lastPaste} value={pasted.text} />}
      {pasted?.uses && <input type="hidden" name={ROSTER_INPUTS.lastColumns} value={pasted.uses.join(' ')} />}
    </div>
  );
}
