import type { ReactElement } from 'react';
import type { StoreSign } from '~/core/clubs/store-front';
import type { Notice } from '~/core/notices/notice';
import { clubPageText } from '~/core/text/club-pages';
import { PASSCODE_INPUT } from '~/protocol/club-pages';
import { Button } from '~/ui/button';
import { Field, Input } from '~/ui/field';
import { PageTitle } from '../page-title';
import { useText } from '../shop-settings';
import styles from './club.module.css';
import { Crest, clubStyle } from './crest';

/** Stands in place of any page of a store that has a passcode. Its form posts to the address that was asked for. */
export function Gate({ sign, refusal }: { sign: StoreSign; refusal: Notice | undefined }): ReactElement {
  const say = useText(clubPageText);
  const entries = refusal?.entries ?? [];
  return (
    <div className={`${styles.cloth} ${styles.gate}`} style={clubStyle(sign)}>
      <PageTitle title={sign.title} />
      <form method="post" noValidate>
        <Crest sign={sign} size={120} />
        <p className="eyebrow">{sign.title}</p>
        <h1>{say('gateTitle')}</h1>
        <p>{say('gateText', { club: sign.clubName })}</p>
        {entries.map(
          ([name, value]) =>
            name !== PASSCODE_INPUT && <input key={`${name} ${value}`} type="hidden" name={name} value={value} />,
        )}
        <Field label={say('passcode')} error={refusal?.message}>
          {(control) => (
            <Input
              {...control}
              name={PASSCODE_INPUT}
              defaultValue={new Map(entries).get(PASSCODE_INPUT)}
              required
              autoFocus={!!refusal}
              autoComplete="off"
              autoCapitalize="none"
              autoCorrect="off"
              spellCheck={false}
            />
          )}
        </Field>
        <Button type="submit" tone="accent" size="large" wide>
          {say('enter')}
        </Button>
      </form>
    </div>
  );
}
