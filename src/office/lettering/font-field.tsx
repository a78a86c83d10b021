import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { BUILT_IN_FONTS } from '~/core/lettering/fonts';
import { FONT_IDS, type FontId, type OwnFont } from '~/core/lettering/model';
import { type Binding, SelectField } from '../forms/controls';
import { gapsOf } from './font-gaps';

interface FontFieldProps {
  bind: Binding<FontId>;
  fonts: OwnFont[];
  capitals: boolean;
}

export function FontField({ bind, fonts, capitals }: FontFieldProps): ReactElement {
  const options = [
    ...FONT_IDS.map((id): [FontId, string] => [id, `${BUILT_IN_FONTS[id].name}: ${BUILT_IN_FONTS[id].look}`]),
    ...fonts.map(({ id, name }): [FontId, string] => [id, name]),
  ];
  if (!options.some(([id]) => id === bind.value)) options.push([bind.value, 'A font that was deleted']);
  const own = fonts.find(({ id }) => id === bind.value);
  const gaps = own ? gapsOf(own).filter((gap) => gap.capitals.length > 0 || (!capitals && gap.small.length > 0)) : [];
  const hint = (
    <>
      {gaps.length > 0 && `Lacks characters of: ${gaps.map(({ name }) => name).join(', ')}. `}
      <Link to="/fonts">{own ? 'Your fonts' : 'Upload a font'}</Link>
    </>
  );
  return <SelectField label="Font" {...{ options, bind, hint }} />;
}
