import { type Context, createContext, type ReactElement, use, useId } from 'react';
import { categoryPath, SHOP_PATH } from '~/core/catalog/paths';
import { STORES_PATH } from '~/core/clubs/store-front';
import { pagePath } from '~/core/content/paths';
import type { Targets } from '~/server/views/content/link-targets';
import { type ControlProps, SelectField, TextField } from '../forms/controls';

export const TargetsContext: Context<Targets> = createContext<Targets>({
  categories: [],
  pages: [],
  menus: [],
  stores: [],
});

export function menuTitle(name: string): string {
  if (name === 'main') return 'Header';
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll('-', ' ');
}

type TargetProps = ControlProps<string> & { kind: Exclude<keyof Targets, 'stores'>; none?: string };

/** Binds a category's path, a page's slug or a menu's name. */
export function TargetField({ kind, none = 'Choose…', ...control }: TargetProps): ReactElement {
  const { categories, pages, menus } = use(TargetsContext);
  const offered = {
    categories: categories.map(({ path, name }) => [path, name] as const),
    pages: pages.map(({ slug, title }) => [slug, title] as const),
    menus: menus.map(({ name }) => [name, menuTitle(name)] as const),
  }[kind];
  const { value } = control.bind;
  const gone = value && !offered.some(([each]) => each === value) ? [[value, `${value} (deleted)`] as const] : [];
  return <SelectField<string> {...control} options={[['', none], ...gone, ...offered]} />;
}

/** Binds any address, and suggests the shop's own. */
export function AddressField(control: ControlProps<string>): ReactElement {
  const { categories, pages, stores } = use(TargetsContext);
  const listId = useId();
  const { value, set } = control.bind;
  const suggestions = [
    [SHOP_PATH, 'All products'],
    ...pages.map(({ slug, title }) => [pagePath(slug), title]),
    ...categories.map((category) => [categoryPath(category), category.name]),
    ...(stores.length > 0 ? [[STORES_PATH, 'Club stores']] : []),
    ...stores.map(({ path, title }) => [path, title]),
  ];
  // People leave out what a browser's address bar leaves out.
  const complete = () => {
    const typed = value.trim();
    if (/^[^\s/:@]+@[^\s/@]+$/.test(typed)) set(`mailto:${typed}`);
    else if (/^[\p{L}\d-]+\.[^\s:]+$/u.test(typed)) set(`https://${typed}`);
  };
  return (
    <>
      <TextField {...control} list={listId} placeholder="/shop/ or example.com" autoComplete="off" onBlur={complete} />
      <datalist id={listId}>
        {suggestions.map(([address, name]) => (
          <option key={address} value={address}>
            {name}
          </option>
        ))}
      </datalist>
    </>
  );
}
