import { decodeHTML } from 'entities';

const attribute = (tag: string, name: string) => {
  const value = new RegExp(` ${name}="([^"]*)"`).exec(tag)?.[1];
  return value === undefined ? undefined : decodeHTML(value);
};

/** What a browser would post from the form in a page's `main`, before a button is pressed. */
export function formIn(html: string): Record<string, string> {
  const [form = ''] = /<form.*?<\/form>/s.exec(html.slice(html.indexOf('<main'))) ?? [];
  const controls = [...form.matchAll(/<input\b[^>]*>|(<(select|textarea)\b[^>]*>)(.*?)<\/\2>/gs)];
  return Object.fromEntries(
    controls.flatMap(([whole, tag = whole, kind, content = '']) => {
      const name = attribute(tag, 'name');
      if (!name || (/type="(checkbox|radio)"/.test(tag) && !/ checked/.test(tag))) return [];
      if (kind === 'textarea') return [[name, decodeHTML(content)]];
      const options = content.match(/<option\b[^>]*>/g) ?? [];
      const chosen = options.find((option) => / selected/.test(option)) ?? options[0];
      return [[name, attribute(chosen ?? tag, 'value') ?? (/type="checkbox"/.test(tag) ? 'on' : '')]];
    }),
  );
}

/** The place in the form of the row that holds this name. */
export function placeOf(form: Record<string, string>, player: string): string {
  const input = Object.keys(form).find((name) => name.startsWith('player_name_') && form[name] === player);
  if (!input) throw new Error(`The form has no row for ${player}.`);
  return input.slice('player_name_'.length);
}

/** The address of the link with these words, if the page has one. */
export function linkTo(html: string, words: string): string | undefined {
  const link = html.match(/<a\b.*?<\/a>/gs)?.find((each) => each.endsWith(`${words}</a>`));
  return link && attribute(link, 'href');
}
