import type { ReactElement } from 'react';
import type { Squad } from '~/core/clubs/club';
import type { PlayerLine } from '~/core/clubs/organiser';
import { organiserText } from '~/core/text/organiser';
import { Button } from '~/ui/button';
import { CopyField } from '~/ui/copy-field';
import { useText } from '../shop-settings';
import { EntryFields } from './entry-fields';
import type { Outcome } from './forms';
import styles from './organiser.module.css';

interface PlayerRowProps {
  player: PlayerLine;
  squads: Squad[];
  outcome: Outcome | undefined;
}

export function PlayerRow({ player, squads, outcome }: PlayerRowProps): ReactElement {
  const say = useText(organiserText);
  const { name, number, size, row, link, items } = player;
  const refused = outcome?.kind === 'edit' && outcome.id === row?.id ? outcome : undefined;
  const squad = squads.find(({ key }) => key === player.squad)?.name;
  const bought = items.map(({ count, item, detail, number: printed, state }) =>
    [`${count} × ${item}`, detail, printed && `#${printed}`, state === 'awaiting' && say('awaiting')]
      .filter(Boolean)
      .join(' · '),
  );
  return (
    <li className={styles.player}>
      <b className={styles.number}>{number || '–'}</b>
      <h3>
        <bdi>{name}</bdi> <small>{[squad, items.length === 0 && size].filter(Boolean).join(' · ')}</small>
      </h3>
      <span className={styles.badge} data-done={items.length > 0 || undefined}>
        {say(items.length > 0 ? 'ordered' : 'missing')}
      </span>
      {bought.length > 0 && <p className={styles.bought}>{bought.join('\n')}</p>}
      {row && link && (
        <details open={refused !== undefined}>
          <summary>
            {say('manage')}
            <span className="visually-hidden">: {name}</span>
          </summary>
          <form method="post" className={styles.stack}>
            <input type="hidden" name="player" value={row.id} />
            <input type="hidden" name="version" value={row.version} />
            <CopyField
              label={say('linkOf', { name })}
              text={link}
              words={{ copy: say('copy'), copied: say('copied'), selected: say('selected') }}
            />
            <EntryFields entry={refused?.typed ?? player} squads={squads} errors={refused?.errors} />
            <p className={styles.quiet}>{say('numberHint')}</p>
            <Button type="submit" name="intent" value="edit">
              {say('save')}
            </Button>
            <details>
              <summary>{say('remove')}</summary>
              <div className={styles.stack}>
                <p className={styles.quiet}>{say('removeHint')}</p>
                <Button type="submit" name="intent" value="remove" tone="outline" size="small">
                  {say('confirmRemove', { name })}
                </Button>
              </div>
            </details>
          </form>
        </details>
      )}
    </li>
  );
}
