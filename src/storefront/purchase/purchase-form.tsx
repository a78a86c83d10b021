import { type ReactElement, use, useEffect, useEffectEvent, useId, useRef } from 'react';
import { Link, useLocation } from 'react-router';
import type { Offer } from '~/core/catalog/offer';
import { productPath } from '~/core/catalog/paths';
import type { Choices, Picture } from '~/core/catalog/product';
import { availableUnits } from '~/core/catalog/stock';
import { type Area, type Scope, takesFiles } from '~/core/fields/model';
import type { Money } from '~/core/money/money';
import type { Notice } from '~/core/notices/notice';
import type { Quote } from '~/core/pricing/model';
import { rosterPath, speaksOfTeam, takesRoster } from '~/core/roster/offered';
import { purchaseText } from '~/core/text/purchase';
import { defaultChoices, findVariation } from '~/core/variations/choose';
import { LINE_KEY_INPUT, UPDATE_FORM_INPUT } from '~/protocol/cart';
import { attributeInput, PRODUCT_INPUTS } from '~/protocol/product-form';
import { Alert } from '~/ui/alert';
import { Button, buttonClass } from '~/ui/button';
import { Icon } from '~/ui/icon';
import { useHydrated } from '~/ui/use-hydrated';
import { AddOutcome } from '../cart/add-outcome';
import { Price } from '../product/price';
import { useSettings, useText } from '../shop-settings';
import { BulkTable } from './bulk-table';
import { chosenPicture } from './chosen-picture';
import { FieldArea } from './field-area';
import { areaOf, unitsLead } from './placement';
import { PriceByTerm } from './price-by-term';
import styles from './purchase.module.css';
import { Quantity } from './quantity';
import { showFirstError } from './show-first-error';
import { shownPrice } from './shown-price';
import { Receipt } from './summary';
import { PartsAvailability } from './swatches';
import { unchosenErrors } from './unchosen-errors';
import { useChecks } from './use-checks';
import { hasPricingRules, useConfirmedPrice } from './use-confirmed-price';
import { useDraft } from './use-draft';
import { useFieldHost } from './use-field-host';
import { useQuote } from './use-quote';
import { useSubmit } from './use-submit';
import { VariationChoice } from './variation-choice';

/** What the page around a purchase form follows. */
export interface Selection {
  /** The chosen variation's or option's picture; null leaves the product's own. */
  picture: Picture | null;
  /** Null until a variation is chosen. */
  variationId: number | null;
  choices: Choices;
  total: Money;
  /** Only for a product with a live preview. */
  quote?: Quote | undefined;
}

export interface PurchaseFormProps {
  offer: Offer;
  place: 'page' | 'quick-view' | 'review';
  /** The form element's id, so that a button outside it can submit it. */
  id?: string;
  /** Why the last add was refused, with what was typed; or a cart line's entries, to edit. */
  refusal?: Notice | null | undefined;
  /** Away from the product's page: a query, such as `attribute_pa_color=red`, that names what to preselect. */
  preselected?: string;
  /** Stands beside the size swatches. */
  sizeChart?: ReactElement | null;
  onSelection?: (selection: Selection) => void;
  onAdded?: () => void;
}

/** Price, variation choice, fields, quantity, bulk table and the add button of a simple or variable product. */
export function PurchaseForm(props: PurchaseFormProps): ReactElement {
  return <ProductForm key={props.offer.product.id} {...props} />;
}

function ProductForm(props: PurchaseFormProps): ReactElement {
  const { offer, place, id, refusal, preselected = '', sizeChart, onSelection, onAdded } = props;
  const { product, booking } = offer;
  const say = useText(purchaseText);
  const settings = useSettings();
  const { ajax_pricing_rules_price_container_is: container, location } = settings;
  const { search } = useLocation();
  const hydrated = useHydrated();
  const element = useRef<HTMLFormElement>(null);

  const { draft, setDraft, keep } = useDraft(offer, refusal, element, place === 'page' ? search : preselected);
  const { choices } = draft;
  const variation = findVariation(product, choices);
  const variationId = variation?.id ?? null;
  const { form, quote, unitsElsewhere } = useQuote(offer, draft, variationId);
  const confirmed = useConfirmedPrice(product.id, form, quote, draft.lineKey);
  const { priced } = confirmed;
  const pricePending = confirmed.state === 'pending';

  const unchosen = unchosenErrors(product, choices, say);
  const isChosen = Object.keys(unchosen).length === 0;
  const errors = { ...quote.errors, ...unchosen };
  const { errorOf, note, setSubmitted } = useChecks(errors, refusal);
  const [host, uploads] = useFieldHost(offer, form, setDraft, note);

  const inStock = isChosen ? availableUnits((variation ?? product).stock) : Infinity;
  const ofParts = use(PartsAvailability)?.(choices) ?? 'offered';
  const unavailable = isChosen && (inStock === 0 || !quote.lines[0]?.purchasable || ofParts !== 'offered');
  const { onSubmit, state, heldByUpload } = useSubmit({
    form: element,
    itemId: variationId ?? product.id,
    inReview: place === 'review',
    unavailable,
    invalid: Object.keys(errors).length > 0,
    uploading: uploads > 0,
    pricePending,
    showErrors: setSubmitted,
    keepDraft: keep,
    onAdded: () => {
      if (draft.lineKey) setDraft((earlier) => ({ ...earlier, lineKey: null }));
      onAdded?.();
    },
  });

  const picture = chosenPicture(product, form, quote);
  const report = useEffectEvent((selection: Selection) => onSelection?.(selection));
  const previewed = offer.lettering ? quote : undefined;
  useEffect(
    () => report({ picture, variationId, choices, total: priced.total, quote: previewed }),
    [picture, variationId, choices, priced.total, previewed],
  );
  useEffect(() => {
    if (refusal?.tone === 'error') showFirstError(element.current);
  }, [refusal]);

  const filling = { form, quote, draft, errorOf, host };
  const fields = (area: Area, scope: Scope) => <FieldArea {...{ area, scope, ...filling }} />;

  const hasRules = hasPricingRules(form);
  const hasUnits = form.fields.some(({ scope }) => scope === 'unit');
  const unitsAbove = form.fields.some((field) => field.scope === 'unit' && areaOf(field, location) === 'before-button');
  const leading = unitsAbove && unitsLead(form, !!booking);
  const price = shownPrice(offer, priced, hasRules ? container !== 'custom' : form.override !== null);
  const ofPlayers = speaksOfTeam(form, settings);
  const anchor = useId();
  const quantity = (
    <Quantity
      value={form.quantityFormula === null ? draft.quantity : String(quote.quantity)}
      fixed={form.quantityFormula !== null}
      onlyOne={product.soldIndividually}
      inStock={inStock}
      labelled={unitsAbove}
      error={errorOf(PRODUCT_INPUTS.quantity)}
      onChange={(typed) => {
        if (typed === draft.quantity) return;
        setDraft((earlier) => ({ ...earlier, quantity: typed }));
        note('changed', PRODUCT_INPUTS.quantity);
      }}
    />
  );
  // "Try again" goes away when it is pressed, and would take the focus with it.
  const addButton = useRef<HTMLButtonElement>(null);
  const retrying = (retry: () => void) => () => {
    addButton.current?.focus({ preventScroll: true });
    retry();
  };
  const units = unitsAbove && <FieldArea area="before-button" scope="unit" {...filling} quantity={quantity} />;

  return (
    <form
      ref={element}
      id={id}
      className={`cart ${styles.form}`}
      method="post"
      action={productPath(product)}
      encType={form.fields.some(takesFiles) ? 'multipart/form-data' : undefined}
      noValidate
      onSubmit={onSubmit}
    >
      <input type="hidden" name={PRODUCT_INPUTS.addToCart} value={product.id} />
      {/* Without scripts it could not follow the swatches, so the server goes by those alone. */}
      {hydrated && variation && <input type="hidden" name={PRODUCT_INPUTS.variationId} value={variation.id} />}
      {hasUnits && <input type="hidden" name={PRODUCT_INPUTS.cloneCount} value={quote.quantity} />}
      {draft.lineKey && <input type="hidden" name={LINE_KEY_INPUT} value={draft.lineKey} />}

      {price && (
        <p className={styles.price}>
          <Price range={price} />
          <noscript>
            {import.meta.env.SSR && <PriceByTerm {...{ offer, choices }} shown={price} quantity={quote.quantity} />}
          </noscript>
        </p>
      )}
      {refusal?.message && refusal.tone !== 'error' && draft.lineKey && <Alert tone="info">{refusal.message}</Alert>}
      {fields('before-variations', 'shared')}
      {fields('before-variations', 'unit')}
      {!(booking && product.type === 'simple') && (
        <VariationChoice
          {...{ product, errorOf, sizeChart }}
          choices={draft.choices}
          onChange={(choices) => setDraft((earlier) => ({ ...earlier, choices }))}
          onOwnPage={place === 'page'}
        />
      )}
      {leading && units}
      <FieldArea
        area="before-button"
        scope="shared"
        {...filling}
        title={leading ? say(offer.lettering ? 'teamOptions' : 'moreOptions') : undefined}
      />
      {!leading && units}
      <BulkTable
        {...{ product, variation, form }}
        now={offer.madeAt}
        quantity={quote.quantity}
        inCart={unitsElsewhere}
      />
      {place === 'page' && !draft.lineKey && takesRoster(offer) && (
        <Link
          to={{ pathname: rosterPath(productPath(product)), search: chosenQuery(offer, choices) }}
          className={buttonClass({ tone: 'outline' })}
        >
          {ofPlayers && <Icon name="team" />}
          {say(ofPlayers ? 'forTeam' : 'forList')}
        </Link>
      )}

      <div id={anchor} className={styles.finish}>
        {form.fields.length > 0 && <Receipt form={form} price={{ ...confirmed, retry: retrying(confirmed.retry) }} />}
        <noscript>
          {import.meta.env.SSR && form.fields.length > 0 && <p className={styles.stale}>{say('staleTotal')}</p>}
        </noscript>
        {refusal?.tone === 'error' && state !== 'added' && (
          <Alert tone="error" tabIndex={-1} autoFocus>
            {refusal.message}
          </Alert>
        )}
        {heldByUpload && <Alert tone="error">{say('ajax_file_upload')}</Alert>}
        <div className={styles.buy}>
          {!unitsAbove && quantity}
          <Button
            ref={addButton}
            type="submit"
            tone="accent"
            size="large"
            busy={state === 'loading'}
            aria-disabled={(unavailable && (hydrated || !variation)) || uploads > 0 || pricePending || undefined}
            data-pending={(pricePending && !unavailable && uploads === 0) || undefined}
          >
            {say(draft.lineKey ? 'save' : 'add')}
          </Button>
        </div>
        {/* After the add button, which is then the one that Enter presses. */}
        {!hydrated && (form.fields.length > 0 || product.type === 'variable') && (
          <Button
            type="submit"
            tone="outline"
            className="without-script"
            name={UPDATE_FORM_INPUT}
            value="1"
            formAction={`${productPath(product)}#${anchor}`}
          >
            {say('update')}
          </Button>
        )}
        <AddOutcome state={state} onRetry={retrying(() => element.current?.requestSubmit())} />
      </div>
      {fields('after-button', 'shared')}
      {fields('after-button', 'unit')}
    </form>
  );
}

/** A default is left out, since it would overrule the colour of a roster's draft without the coach having chosen it. */
function chosenQuery({ product }: Offer, choices: Choices): string {
  const defaults = defaultChoices(product);
  const chosen = Object.entries(choices).filter(([key, value]) => value && value !== defaults[key]);
  return `${new URLSearchParams(chosen.map(([key, value]) => [attributeInput(key), value]))}`;
}
