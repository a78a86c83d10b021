import { type ReactElement, useState } from 'react';
import { MOST_VARIATIONS, type ProductEntries } from '~/core/catalog/editing';
import type { Choices } from '~/core/catalog/product';
import {
  choiceOf,
  combinationCount,
  newVariation,
  varyingAttributes,
  withAllCombinations,
} from '~/core/catalog/variation-plan';
import { Button } from '~/ui/button';
import { FieldError } from '~/ui/field';
import type { Bound } from '../forms/bound';
import { Buttons, Card, Quiet } from '../shell/layout';
import styles from './catalog.module.css';
import { SeveralVariations } from './several-variations';
import { VariationDialog } from './variation-dialog';
import { FIGURES, type Figure, VariationGrid } from './variation-grid';
import { counted } from './wording';

export function VariationsCard({
  form,
  taxClasses,
}: {
  form: Bound<ProductEntries>;
  taxClasses: string[];
}): ReactElement {
  const [chosen, setFigure] = useState<Figure>('Price');
  const [open, setOpen] = useState<number | 'several' | null>(null);
  const product = form.value;
  const list = form.at('variations');
  const varying = varyingAttributes(product.attributes);
  if (varying.length === 0) {
    return (
      <Card
        title="Variations"
        about="Add an attribute with options above. Each combination can then have its own price and stock."
      />
    );
  }

  const { kit } = product;
  // A kit's stock, and a summed kit's prices, are worked out from its parts.
  const figures = FIGURES.filter((each) => !kit || each === 'SKU' || (each !== 'Stock' && !kit.summed));
  const figure = figures.includes(chosen) ? chosen : 'SKU';
  const refused = list.errorWithin();
  // A new kit's variations are for any colour. A column for each colour would be empty, and push the prices out of sight.
  const named = varying.filter(({ key }) => list.value.some(({ choices }) => choiceOf(choices, key) !== null));
  const shown = kit && named.length > 0 ? named : varying;
  const unsplit = varying.filter((each) => !shown.includes(each)).map(({ name }) => name.toLowerCase());
  const possible = combinationCount(shown);
  const missing = possible - list.value.filter(({ choices }) => Object.keys(choices).length === shown.length).length;
  const unpriced = list.value.filter(
    ({ enabled, prices }) => enabled && prices.regular === null && !kit?.summed,
  ).length;
  const add = (choices: Choices) => list.set([...list.value, newVariation(product, choices)]);
  const shared = { kit, varying, taxClasses, pictureIds: product.pictureIds, onClose: () => setOpen(null) };

  return (
    <Card
      title="Variations"
      about={
        counted(list.value.length, 'variation') +
        (unsplit.length > 0 ? `, for any ${unsplit.join(' and ')}` : '') +
        (unpriced > 0 ? `. ${unpriced} cannot be bought without a price.` : '')
      }
      actions={
        <>
          {missing > 0 && possible <= MOST_VARIATIONS && (
            <Button
              size="small"
              tone={kit ? 'outline' : undefined}
              onClick={() => list.set(withAllCombinations({ ...product, attributes: shown }))}
            >
              Create {counted(missing, list.value.length > 0 ? 'missing variation' : 'variation')}
            </Button>
          )}
          {unsplit.length > 0 && combinationCount(varying) <= MOST_VARIATIONS && (
            <Button tone="outline" size="small" onClick={() => list.set(withAllCombinations(product))}>
              Split by {unsplit.join(' and ')}
            </Button>
          )}
          {list.value.length > 0 && (
            <Button tone="outline" size="small" onClick={() => setOpen('several')}>
              Change several…
            </Button>
          )}
        </>
      }
    >
      {list.value.length > 0 && figures.length > 1 && (
        <div role="radiogroup" aria-label="Shown in the grid" className={styles.segments}>
          {figures.map((each) => (
            <label key={each}>
              <input type="radio" name="figure" checked={each === figure} onChange={() => setFigure(each)} />
              {each}
            </label>
          ))}
        </div>
      )}
      <VariationGrid varying={shown} bind={list} figure={figure} onOpen={setOpen} onAdd={add} />
      {refused && <FieldError>{refused}</FieldError>}
      {possible > MOST_VARIATIONS && (
        <>
          <Quiet>
            These options make more than {counted(MOST_VARIATIONS, 'combination')}. Let one variation cover any option
            of an attribute.
          </Quiet>
          <Buttons>
            <Button
              tone="outline"
              size="small"
              onClick={() => {
                add({});
                setOpen(list.value.length);
              }}
            >
              Add a variation
            </Button>
          </Buttons>
        </>
      )}
      {open === 'several' && <SeveralVariations {...shared} bind={list} figure={figure} />}
      {typeof open === 'number' && list.value[open] && (
        <VariationDialog
          {...shared}
          product={product}
          bind={list.at(open)}
          onRemove={() => list.set(list.value.toSpliced(open, 1))}
        />
      )}
    </Card>
  );
}
