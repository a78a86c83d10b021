import { type ReactElement, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { inputName } from '~/core/fields/answers';
import { type Field, isAlwaysAsked, takesFiles } from '~/core/fields/model';
import { isPartFieldId } from '~/core/kits/field-ids';
import type { Seen } from '~/core/roster/merge';
import type { Review } from '~/core/roster/review';
import type { Player } from '~/core/roster/roster';
import type { PlayerView } from '~/core/roster/team-list';
import { productText } from '~/core/text/product';
import { purchaseText } from '~/core/text/purchase';
import { teamListText } from '~/core/text/team-list';
import { PRODUCT_INPUTS } from '~/protocol/product-form';
import { readPlayerForm } from '~/protocol/roster';
import { TOKEN_INPUT } from '~/protocol/session';
import { SEEN_INPUT } from '~/protocol/team-list';
import { Alert } from '~/ui/alert';
import { Button } from '~/ui/button';
import { PageLightboxLink } from '../content/page-lightbox';
import { FieldInput } from '../fields/field-input';
import { useHasPage } from '../layout/site';
import { hasChangedInputs } from '../purchase/draft';
import { KitSwatches } from '../purchase/kit-swatches';
import { Swatches } from '../purchase/swatches';
import { useUnprintable } from '../roster/garment';
import { useSettings, useText } from '../shop-settings';
import { type RefusedEntry, TEAM_INPUTS } from './requests';
import styles from './team-list.module.css';
import { useSentForm } from './use-sent-form';

interface EntryFormProps {
  view: PlayerView;
  token: string;
  player: Player;
  review: Review;
  /** What the row held when the form was opened. */
  seen: Seen;
  refused: RefusedEntry | undefined;
  onChange(change: (player: Player) => Player): void;
}

/** A player's own size, name and number. */
export function EntryForm({ view, token, player, seen, review, refused, onChange }: EntryFormProps): ReactElement {
  const { offer, choices, taken } = view;
  const { product, form } = offer;
  const { size, fields } = review.layout;
  const say = useText(teamListText);
  const sayPurchase = useText(purchaseText);
  const sayProduct = useText(productText);
  const { size_chart_page } = useSettings();
  const hasSizeChart = useHasPage(size_chart_page);
  const element = useRef<HTMLFormElement>(null);
  const [uploads, setUploads] = useState(0);
  const sent = useSentForm();
  const found = review.errors.players.get(0);
  const visible = review.units.get(0)?.visible;
  const printed = useUnprintable(offer, review).get(1);
  const warnings = [review.repeats.get(0), ...(printed?.advice ?? [])].filter(Boolean);

  const takeEarlyTyping = useEffectEvent(() => {
    if (!element.current || !hasChangedInputs(element.current)) return;
    const typed = readPlayerForm(new FormData(element.current), offer);
    onChange((earlier) => ({ ...earlier, ...typed }));
  });
  useLayoutEffect(() => takeEarlyTyping(), []);

  // A kit's other garments default to “Same size”, so they are asked after the size.
  const ofParts = fields.filter(({ id, wornWith }) => isPartFieldId(id) || wornWith);
  const input = (field: Field) => {
    const shown = visible?.find(({ id }) => id === field.id);
    if (visible ? !shown : !isAlwaysAsked(field)) return null;
    const answer = player.answers[field.id];
    const refusal = answer === refused?.player.answers[field.id] ? refused?.errors[inputName(field.id, 1)] : null;
    return (
      <FieldInput
        key={field.id}
        {...shown}
        {...{ field, answer }}
        unit={1}
        productId={product.id}
        error={refusal ?? (answer && found?.fields[field.id]) ?? printed?.errors[field.id]}
        onChange={(next) => onChange((earlier) => ({ ...earlier, answers: { ...earlier.answers, [field.id]: next } }))}
        onBusy={(by) => setUploads((count) => count + by)}
      />
    );
  };

  return (
    <form
      ref={element}
      className={styles.form}
      method="post"
      encType={form.fields.some(takesFiles) ? 'multipart/form-data' : undefined}
      noValidate
      onSubmit={(event) => (uploads > 0 ? event.preventDefault() : sent.onSubmit(event))}
    >
      <input type="hidden" name={TOKEN_INPUT} value={token} />
      <input type="hidden" name={PRODUCT_INPUTS.productId} value={product.id} />
      <input type="hidden" name={TEAM_INPUTS.entry} value={player.entryId} />
      <input type="hidden" name={SEEN_INPUT} value={JSON.stringify(seen)} />
      <div className={styles.fields}>{fields.filter((field) => !ofParts.includes(field)).map(input)}</div>
      <div aria-live="polite" className={styles.hints}>
        {warnings.map((warning) => (
          <p key={warning} className={styles.warning}>
            {warning}
          </p>
        ))}
        {taken.length > 0 && <p>{say('takenNumbers', { numbers: taken.join(', ') })}</p>}
      </div>
      {size && (
        <KitSwatches offer={offer} answers={player.answers}>
          <Swatches
            product={product}
            attribute={size}
            choices={player.size ? { ...choices, [size.key]: player.size } : choices}
            onChoose={(value) => onChange((earlier) => ({ ...earlier, size: value }))}
            error={refused || player.size ? found?.size : undefined}
            aside={
              hasSizeChart && (
                <PageLightboxLink slug={size_chart_page} className={styles.sizeChart}>
                  {sayProduct('sizeChart')}
                </PageLightboxLink>
              )
            }
          />
        </KitSwatches>
      )}
      {ofParts.length > 0 && <div className={styles.fields}>{ofParts.map(input)}</div>}
      {refused?.player === player && (
        <Alert tone="error" tabIndex={-1} autoFocus>
          {refused.message}
        </Alert>
      )}
      {sent.state === 'failed' && <Alert tone="error">{say('unanswered')}</Alert>}
      {uploads > 0 && <Alert tone="info">{sayPurchase('ajax_file_upload')}</Alert>}
      <Button type="submit" tone="accent" size="large" busy={sent.state === 'sending'}>
        {say('save')}
      </Button>
    </form>
  );
}
