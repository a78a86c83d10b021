import { type ComponentType, lazy, type ReactElement } from 'react';
import { behaviourOf, type FieldType } from '~/core/fields/field-types';
import { takesInput } from '~/core/fields/model';
import { whenConnected } from '../layout/when-connected';
import { useSettings } from '../shop-settings';
import { OnDemand } from './on-demand';
import { HeadingField, HiddenField, OwnerError, ParagraphField, ValueField } from './owner-field';
import { TextField } from './text-field';
import { TickField } from './tick-field';
import type { WidgetProps } from './widget';

type Widget = ComponentType<WidgetProps>;

const lazyWidget = (load: () => Promise<{ default: Widget }>): Widget => lazy(() => whenConnected(load));

const MomentField = lazyWidget(() => import('./moment-field'));
const SelectField = lazyWidget(() => import('./select-field'));
const SwatchField = lazyWidget(() => import('./swatch-field'));
const MultiSelectField = lazyWidget(() => import('./multi-select-field'));

const WIDGETS: Record<FieldType, Widget> = {
  text: TextField,
  email: TextField,
  number: TextField,
  textarea: TextField,
  select: SelectField,
  'checkbox-group': TickField,
  'radio-group': TickField,
  'image-group': SwatchField,
  'color-group': SwatchField,
  productGroup: lazyWidget(() => import('./product-group-field')),
  file: lazyWidget(() => import('./file-field')),
  color: lazyWidget(() => import('./color-field')),
  placeselector: lazyWidget(() => import('./address-field')),
  date: MomentField,
  time: MomentField,
  'datetime-local': MomentField,
  hidden: HiddenField,
  statictext: ValueField,
  paragraph: ParagraphField,
  header: HeadingField,
};

function widgetFor({ field, error }: WidgetProps, enhancedSelect: boolean): Widget {
  const widget = WIDGETS[field.type];
  if (takesInput(field)) return widget === SelectField && field.multiple && enhancedSelect ? MultiSelectField : widget;
  if (error) return OwnerError;
  return behaviourOf(field).setByOwner ? widget : ValueField;
}

/** Draws any field, of either kind. A page loads only the widgets that it shows. */
export function FieldInput(props: WidgetProps): ReactElement {
  const { field, unit, answer } = props;
  const Widget = widgetFor(props, useSettings().use_sumo);
  return (
    <OnDemand id={field.type} {...{ field, unit, answer }}>
      <Widget {...props} />
    </OnDemand>
  );
}
