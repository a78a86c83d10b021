import type { ReactElement } from 'react';
import type { SettingsForm } from '~/server/views/settings/settings-form';
import { FontField } from '../appearance/font-field';
import { PairField } from '../appearance/pair-field';
import type { Bound } from '../forms/bound';
import { ChipsField } from '../forms/chips-field';
import { LongTextField, NumberField, SelectField, TextField, Toggle } from '../forms/controls';
import { ProductsField } from '../library/pickers';
import { PictureField } from '../library/picture-field';
import { ChoicesField } from './choices-field';
import { PlaceField } from './place-fields';
import { ShippingZonesField } from './shipping-zones';
import { BankDetailsField, ColorField, SecretField, WeekdaysField } from './small-fields';

interface SettingControlProps {
  setting: SettingsForm['settings'][number];
  bind: Bound<unknown>;
  /** Whether a secret has a value. */
  saved: boolean;
}

export function SettingControl({ setting, bind, saved }: SettingControlProps): ReactElement | null {
  const { label, help: hint, control, options } = setting;
  // The schema pairs each kind of control with one type of value.
  const field = <Value,>() => ({ label, hint, bind: bind as Bound<Value> });
  switch (control.kind) {
    case 'flag':
      return <Toggle {...field<boolean>()} />;
    case 'whole':
      return (
        <NumberField
          {...field<number>()}
          hint={`${hint} From ${control.min} to ${control.max.toLocaleString('en')}.`}
        />
      );
    case 'text':
      return <TextField {...field<string>()} />;
    case 'long-text':
      return <LongTextField {...field<string>()} rows={5} />;
    case 'choice':
    case 'one-of': {
      const value = String(bind.value);
      // The command line can store what the list does not offer, such as a date format of one's own.
      const offered = options.some(([each]) => each === value) ? options : [[value, value] as const, ...options];
      return <SelectField<string> {...field()} options={offered} bind={{ ...bind, value }} />;
    }
    case 'some-of':
      return <ChoicesField {...field<string[]>()} options={options} prompt={`Add to ${label.toLowerCase()}`} />;
    case 'words':
      return <ChipsField {...field<string[]>()} prompt="Add a name" />;
    case 'color':
      return <ColorField {...field<string>()} />;
    case 'pair':
      return <PairField {...field<string>()} />;
    case 'font':
      return <FontField {...field<string>()} options={options} />;
    case 'secret':
      return <SecretField {...field<string | null>()} saved={saved} />;
    case 'picture':
      return (
        <PictureField
          {...field()}
          bind={{ ...bind, value: Number(bind.value) || null, set: (id) => bind.set(id ?? 0) }}
        />
      );
    case 'product':
      return <ProductsField {...field<number[]>()} most={1} />;
    case 'weekdays':
      return <WeekdaysField {...field<number[]>()} />;
    case 'place':
      return <PlaceField {...field()} countries={options} />;
    case 'bank-details':
      return <BankDetailsField {...field()} />;
    case 'shipping-zones':
      return <ShippingZonesField {...field()} countries={options} />;
    case 'none':
      return null;
  }
}
