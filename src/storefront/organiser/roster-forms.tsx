import { type ReactElement, useRef, useState } from 'react';
import type { Squad } from '~/core/clubs/club';
import { type OrganiserView, REGISTER_LIMITS } from '~/core/clubs/organiser';
import { organiserText } from '~/core/text/organiser';
import { Alert } from '~/ui/alert';
import { Button } from '~/ui/button';
import { Field, Textarea } from '~/ui/field';
import { useText } from '../shop-settings';
import { EntryFields, SquadSelect } from './entry-fields';
import type { Outcome } from './forms';
import styles from './organiser.module.css';

export function PasteForm({ view, outcome }: { view: OrganiserView; outcome: Outcome | undefined }): ReactElement {
  const say = useText(organiserText);
  const { squads } = view.club;
  const refused = outcome?.kind === 'paste' ? outcome : undefined;
  const squad = refused?.squad ?? (squads.length === 1 ? squads[0]?.key : view.shown.squad);
  return (
    <form method="post" className={styles.stack}>
      <h2>{say('addPlayers')}</h2>
      <Field label={say('roster')} hint={say('rosterHint', { count: REGISTER_LIMITS.pasted })} error={refused?.message}>
        {(control) => <Textarea {...control} name="roster" rows={6} required defaultValue={refused?.roster} />}
      </Field>
      {squads.length > 0 && (
        <Field label={say('rosterSquad')}>
          {(control) => <SquadSelect {...control} squads={squads} defaultValue={squad} />}
        </Field>
      )}
      <Button type="submit" name="intent" value="paste">
        {say('addPlayers')}
      </Button>
    </form>
  );
}

/** What became of a paste, with each line that is in doubt to correct. */
export function PasteReport({
  outcome,
  squads,
}: {
  outcome: Outcome & { kind: 'added' };
  squads: Squad[];
}): ReactElement {
  const say = useText(organiserText);
  const { count, doubted, notes } = outcome;
  return (
    <>
      {count > 0 && <Alert tone="success">{say('added', { count })}</Alert>}
      {notes.length > 0 && <Alert tone="info">{notes.join(' ')}</Alert>}
      {doubted.length > 0 && (
        <form method="post" className={styles.panel}>
          <Alert tone="error">
            {say('check', { count: doubted.length })} {say('checkHint')}
          </Alert>
          {doubted.map((entry, at) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: two lines may be alike, and the list never changes
            <fieldset key={at} className={styles.doubted}>
              <legend dir="auto">{entry.line || entry.name}</legend>
              <p>{entry.reasons.join(' ')}</p>
              <EntryFields entry={entry} squads={squads} />
            </fieldset>
          ))}
          <Button type="submit" name="intent" value="add">
            {say('addChecked')}
          </Button>
        </form>
      )}
    </>
  );
}

export function ChatText({ text }: { text: string }): ReactElement {
  const say = useText(organiserText);
  const area = useRef<HTMLTextAreaElement>(null);
  const [words, setWords] = useState<'copyAll' | 'copied' | 'selected'>('copyAll');
  const copy = async () => {
    area.current?.select();
    // Over plain HTTP a page has no clipboard.
    const done = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    setWords(done ? 'copied' : 'selected');
  };
  return (
    <section className={styles.stack}>
      <h2>{say('remind')}</h2>
      <Field label={say('chat')} hint={say('chatHint')}>
        {(control) => <Textarea {...control} ref={area} rows={5} readOnly value={text} />}
      </Field>
      <Button
        tone="accent"
        className="needs-script"
        aria-live="polite"
        onClick={copy}
        onBlur={() => setWords('copyAll')}
      >
        {say(words)}
      </Button>
    </section>
  );
}
